"""Audio files and sample rates, through FFmpeg."""

import io
import wave
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from dialoom.batch import Array
from dialoom.errors import DialoomError
from dialoom.extras import library
from dialoom.files import read_bytes, write_atomically
from dialoom.speech.protocols import RATE

MOST_MEGABYTES = 200
MOST_SECONDS = 120
# Only formats that hold sound themselves: a playlist would make FFmpeg open whatever it names.
FORMATS = "wav,w64,flac,ogg,mp3,aac,mov,matroska,aiff,au,caf,amr,asf,nistsphere"


class Resampler:
    """Changes the rate of a stream, without clicks between its pieces."""

    def __init__(self, rate: int, new_rate: int) -> None:
        self.av, self.rate = library("av", "speech"), rate
        self.resampler = self.av.AudioResampler("flt", "mono", new_rate)

    def __call__(self, samples: Array, last: bool = False) -> Array:
        frames = []
        if len(samples):
            frame = self.av.AudioFrame.from_ndarray(samples.astype(np.float32)[None], "flt", "mono")
            frame.sample_rate = self.rate
            frames += self.resampler.resample(frame)
        if last:
            frames += self.resampler.resample(None)
        return joined(frame.to_ndarray()[0] for frame in frames)


def resample(samples: Array, rate: int, new_rate: int = RATE) -> Array:
    return Resampler(rate, new_rate)(samples, last=True)


def joined(pieces: Iterable[Array]) -> Array:
    return np.concatenate([np.zeros(0, np.float32), *pieces])


def read_audio(path: Path) -> Array:
    """The mean of a file's channels, at `RATE`."""
    av, content = library("av", "speech"), io.BytesIO(read_bytes(path, MOST_MEGABYTES))
    interleaver, pieces, seconds, rate = av.AudioResampler("flt"), [], 0.0, RATE
    try:
        with av.open(content, options={"format_whitelist": FORMATS}, metadata_errors="ignore") as file:
            for frame in file.decode(audio=0):
                rate = frame.sample_rate
                if (seconds := seconds + frame.samples / rate) > MOST_SECONDS:
                    raise DialoomError(f"{path}: is longer than the limit of {MOST_SECONDS} seconds a turn.")
                for packed in interleaver.resample(frame):
                    pieces.append(packed.to_ndarray().reshape(packed.samples, -1).mean(axis=1))
    except (av.FFmpegError, IndexError, OSError, ValueError):
        raise DialoomError(f"{path}: is not a sound file. Use WAV, FLAC, Ogg, MP3, M4A or WebM.") from None
    return resample(np.nan_to_num(joined(pieces), posinf=0, neginf=0), rate)


def write_wav(path: Path, pieces: Iterable[Array], rate: int) -> None:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes((joined(pieces).clip(-1, 1) * 32767).round().astype(np.int16).tobytes())
    write_atomically(path, content.getvalue())
