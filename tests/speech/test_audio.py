"""Sound files and end-pointing, which need the speech extra but no download."""

import numpy as np
import pytest

from dialoom.errors import DialoomError
from dialoom.speech.audio import Resampler, joined, read_audio, resample, write_wav
from dialoom.speech.endpointing import Endpointer, speech_in
from dialoom.speech.hearing import Ear
from dialoom.speech.piper import Piper
from dialoom.speech.protocols import RATE, Transcript

pytestmark = pytest.mark.speech


def tone(rate, seconds=1):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(rate * seconds) / rate)).astype(np.float32)


@pytest.mark.parametrize(
    ("suffix", "codec", "rate", "layout"),
    [
        ("wav", "pcm_s16le", 16_000, "mono"),
        ("wav", "pcm_mulaw", 8_000, "mono"),
        ("wav", "pcm_u8", 11_025, "stereo"),
        ("wav", "pcm_s24le", 96_000, "5.1"),
        ("wav", "pcm_f32le", 48_000, "7.1"),
        ("flac", "flac", 22_050, "quad"),
        ("aiff", "pcm_s16be", 44_100, "stereo"),
        ("mp3", "mp3", 44_100, "stereo"),
        ("m4a", "aac", 44_100, "mono"),
        ("ogg", "libopus", 48_000, "mono"),
        ("webm", "libopus", 48_000, "stereo"),
    ],
)
def test_any_usual_file_gives_the_same_sound(tmp_path, suffix, codec, rate, layout):
    import av

    path = tmp_path / f"tone.{suffix}"
    channels = av.AudioLayout(layout).nb_channels
    frame = av.AudioFrame.from_ndarray(tone(rate).repeat(channels)[None], "flt", layout)
    frame.sample_rate = rate
    with av.open(path, "w") as file:
        stream = file.add_stream(codec, rate, layout=layout)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    sound = read_audio(path)
    assert len(sound) == pytest.approx(RATE, rel=0.05)
    assert np.abs(np.fft.rfft(sound, RATE)).argmax() == 440
    assert sound.std() == pytest.approx(tone(RATE).std(), rel=0.1)


@pytest.mark.parametrize(
    "content", [b"", b"hello", b"RIFF\0\0\0\0WAVE", b"ffconcat version 1.0\nfile tone.wav\n"]
)
def test_what_is_not_sound_is_refused(tmp_path, monkeypatch, content):
    monkeypatch.chdir(tmp_path)
    write_wav(tmp_path / "tone.wav", [tone(RATE)], RATE)
    (path := tmp_path / "turn.wav").write_bytes(content)
    with pytest.raises(DialoomError, match=r"turn\.wav: is not a sound file"):
        read_audio(path)


def test_a_recording_of_no_length_is_silence(tmp_path):
    write_wav(path := tmp_path / "empty.wav", [], 44_100)
    assert not len(speech_in(read_audio(path)))


def test_a_long_recording_is_refused(tmp_path):
    write_wav(path := tmp_path / "long.wav", [tone(8000, 121)], 8000)
    with pytest.raises(DialoomError, match="120 seconds"):
        read_audio(path)


def test_a_stream_is_resampled_like_a_whole():
    sound, resampler = tone(44_100), Resampler(44_100, RATE)
    pieces = [resampler(piece) for piece in np.array_split(sound, 31)]
    assert np.allclose(joined([*pieces, resampler(sound[:0], last=True)]), resample(sound, 44_100), atol=1e-5)


@pytest.fixture(scope="module")
def words():
    voice = Piper("en_US-john-medium")
    return resample(joined(voice.say("I would like a ticket")), voice.rate)


@pytest.mark.parametrize("block", [100, 512, 5000])
def test_only_a_long_pause_ends_a_turn(words, block):
    breath, pause = np.zeros(RATE // 10), np.zeros(2 * RATE)
    stream, endpointer = joined([pause, words, breath, words, pause, words, pause]), Endpointer()
    first, second = (
        u for at in range(0, len(stream), block) for u in endpointer.feed(stream[at : at + block])
    )
    assert len(first) == pytest.approx(2 * len(words), abs=RATE)
    assert len(second) == pytest.approx(len(words), abs=RATE)


@pytest.mark.parametrize("sentences", [1, 2])
def test_recognition_starts_before_the_turn_ends_and_covers_all_of_it(words, sentences):
    words = words[: np.flatnonzero(np.abs(words) > 0.02)[-1]]
    stream = joined([np.zeros(RATE), *[words, np.zeros(RATE // 2)] * sentences, np.zeros(2 * RATE)])
    blocks, unread = np.array_split(stream, len(stream) // 512), []

    class Stopwatch:
        def recognise(self, speech, phrases, question):
            unread.append(len(blocks))
            return [Transcript(str(len(speech)), 0)]

    (heard,) = Ear(Stopwatch(), []).listen(blocks.pop(0) for _ in range(len(blocks)))
    assert int(heard.said) >= sentences * len(words)
    assert len(unread) <= sentences
    assert unread[-1] - len(blocks) >= 8  # a quarter of a second


def test_a_seed_repeats_a_voice(words):
    voice = Piper("en_US-john-medium", seed=0)
    assert np.array_equal(words, resample(joined(voice.say("I would like a ticket")), voice.rate))
