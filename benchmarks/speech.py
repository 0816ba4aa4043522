"""Spoken dialogue with the real recogniser and voices. Needs the speech extra.

python benchmarks/speech.py [--data FOLDER] [--dialogues N] [--only delay|noise|digits|DOMAIN]...
"""

import statistics
import tempfile
import time
from collections.abc import Iterator
from datetime import date
from pathlib import Path

import numpy as np

from dialoom import (
    Array,
    Conversation,
    Domain,
    Occasion,
    Rng,
    load_domain,
    load_policy,
    load_profile,
)
from dialoom.conversation.standins import as_text, converse, dialogue_seeds, score_episodes
from dialoom.speech.audio import joined, read_audio, resample
from dialoom.speech.confidence import Confidence
from dialoom.speech.endpointing import FRAME, speech_in
from dialoom.speech.hearing import Ear
from dialoom.speech.measures import measure
from dialoom.speech.piper import Piper
from dialoom.speech.pronunciation import read_aloud
from dialoom.speech.protocols import RATE
from dialoom.speech.studio import VOICES, SpokenChannel, Studio, with_noise
from dialoom.speech.whisper import THREADS, Whisper
from measuring import command_line, print_table

OCCASION = Occasion(date(2027, 10, 1))
SEED = 2  # the shipped confidence was fitted on another
AS_RECOGNISED = Confidence(sharpness=1, doubt=-100, doubt_per_word=0)
REQUESTS = [  # about three seconds each; the last three get an offer, the longest reply
    "I want to fly from Edinburgh to London tomorrow.",
    "I need a flight to Vienna on the third of October.",
    "From Madrid to Glasgow on Friday morning, please.",
    "Lisbon to London next Monday in the morning.",
    "From Leeds to Vienna on Saturday at six a.m.",
]
NUMBER_QUESTION = """
slots:
  tickets: {type: number, min: 0, max: 9, ask: "How many tickets would you like?"}
templates: {hello: Hello.}
"""


def tickets() -> Domain:
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch) / "tickets.yaml").write_text(NUMBER_QUESTION)
        return load_domain(path)


def chat(domain: Domain) -> Conversation:
    return Conversation(domain, load_policy(domain), OCCASION)


def in_real_time(sound: Array, start: float) -> Iterator[Array]:
    """As a microphone would send it: each block once it has been spoken, and silence afterwards."""
    sound = np.pad(sound, (0, 5 * RATE))
    for end in range(FRAME, len(sound), FRAME):
        time.sleep(max(0, start + end / RATE - time.perf_counter()))
        yield sound[end - FRAME : end]


def delay(whisper: Whisper) -> None:
    from faster_whisper import WhisperModel

    domain, caller, voice = load_domain("flights"), Piper(VOICES[1]), Piper()
    ear = Ear(whisper, domain.vocabulary())
    stock = WhisperModel(str(whisper.folder), "cpu", compute_type="int8", cpu_threads=THREADS)
    rows = []
    for request in REQUESTS:
        sound = resample(joined(caller.say(request)), caller.rate)
        last_audible = np.flatnonzero(np.abs(sound) > 0.02)[-1]  # where the clock starts
        sound = sound[:last_audible]
        conversation, start = chat(domain), time.perf_counter()
        heard = ear.listen(in_real_time(sound, start), conversation.last.text)
        next(read_aloud(voice, conversation.hear(heard).text))
        live = time.perf_counter() - start - len(sound) / RATE

        conversation, times = chat(domain), [time.process_time()]
        heard = ear.hear(sound, conversation.last.text)
        times.append(time.process_time())
        next(read_aloud(voice, conversation.hear(heard).text))
        times.append(time.process_time())
        list(stock.transcribe(sound, "en", hotwords=", ".join(ear.phrases), vad_filter=True)[0])
        times.append(time.process_time())
        rows.append([len(sound) / RATE, live, *np.diff(times)])
    print_table(
        ["seconds", "utterance", "delay", "CPU: recognise", "CPU: first sound", "CPU: stock faster-whisper"],
        [[f.__name__, *(f"{f(c):.2f}" for c in zip(*rows, strict=True))] for f in (statistics.median, max)],
    )


def noises(talk: list[Array], rng: Rng) -> Iterator[tuple[str, Array]]:
    clock, pitch = np.arange(3 * RATE) / RATE, rng.uniform(100, 400)
    white = rng.standard_normal(len(clock))
    notes = np.repeat(pitch * 2 ** (rng.integers(12, size=12) / 12), RATE // 4)
    yield "silence", white * rng.choice([0, 1e-4])
    yield "hiss", white
    yield "rumble", np.convolve(white, np.ones(100), "same")
    yield "hum", sum(np.sin(2 * np.pi * pitch * k * clock) / k for k in range(1, 12))
    yield "bangs", np.convolve(white, np.hanning(20), "same") * np.exp(-12 * (clock % rng.uniform(0.3, 1.5)))
    yield "siren", np.sin(2 * np.pi * pitch * (clock + clock**2))
    yield "music", np.sin(2 * np.pi * notes.cumsum() / RATE) * np.exp(-6 * (clock % 0.25))
    yield "babble", sum(np.roll(np.resize(each, len(clock)), rng.integers(len(clock))) for each in talk * 2)


def noise(whisper: Whisper, trials: int = 20) -> None:
    """Each sound answers a question about a city, and one about a number."""
    domains, rng, caller = [load_domain("flights"), tickets()], np.random.default_rng(SEED), Piper(VOICES[1])
    talk = [resample(joined(caller.say(request)), caller.rate)[::-1] for request in REQUESTS]  # no real words
    counts: dict[str, Array] = {}
    for domain in domains * trials:
        ear = Ear(whisper, domain.vocabulary())
        for name, sound in noises(talk, rng):
            conversation = chat(domain)
            heard = ear.hear(sound, conversation.say("hello").text)
            found = [1, len(speech_in(sound)) > 0, bool(heard), bool(conversation.hear(heard).status.state)]
            counts[name] = counts.get(name, 0) + np.array(found, int)
    print_table(
        ["sound", "recordings", "taken for speech", "gave words", "filled a slot"],
        [[name, *row] for name, row in counts.items()],
    )


def digits(whisper: Whisper, folder: Path) -> None:
    domain = tickets()
    ear, rng, rows = Ear(whisper, domain.vocabulary()), np.random.default_rng(SEED), []
    for snr in (None, 10):
        for path in sorted(folder.glob("*.wav")):
            conversation = chat(domain)
            question = conversation.say("hello")
            assert question.act == "request(tickets)"
            heard = ear.hear(with_noise(read_audio(path), snr, rng), question.text)
            value = conversation.hear(heard).status.state.get("tickets")
            outcome = "no number" if value is None else "right" if value == int(path.name[0]) else "wrong"
            rows.append((snr, path.stem.split("_")[1], outcome))
    speakers, outcomes = sorted({row[1] for row in rows}), ["right", "no number", "wrong"]
    print_table(
        ["digits", *outcomes, *speakers],
        [
            [
                _condition(snr),
                *(sum((row[0], row[2]) == (snr, outcome) for row in rows) for outcome in outcomes),
                *(rows.count((snr, speaker, "right")) for speaker in speakers),
            ]
            for snr in (None, 10)
        ],
    )


def dialogues(whisper: Whisper, name: str, count: int) -> None:
    domain = load_domain(name)
    policy, profile = load_policy(domain), load_profile(domain)
    studio = Studio(Ear(whisper, domain.vocabulary()), [Piper(voice, SEED) for voice in VOICES])
    channels = {"typed": as_text} | {
        f"{_condition(snr)}, {'1-best' if one_best else 'n-best'}": SpokenChannel(studio, snr, one_best)
        for snr in (None, 10)
        for one_best in (False, True)
    }
    rows = []
    for label, channel in channels.items():
        seeds = dialogue_seeds(SEED, count)
        score = score_episodes([converse(domain, policy, profile, seed, channel, OCCASION) for seed in seeds])
        cells = [
            label,
            f"{round(score.success * count)}/{count}",
            f"{score.reward:.1f} ± {score.reward_ci95:.1f}",
        ]
        cells += [f"{score.turns:.1f}", "", "", "", ""]
        if isinstance(channel, SpokenChannel) and not channel.one_best:
            errors = measure(channel.samples, studio.ear.confidence)
            raw = measure(channel.samples, AS_RECOGNISED)
            cells[-4:-2] = f"{errors['word_error_rate']:.1%}", f"{errors['error_rate']:.1%}"
            cells[-2:] = f"{errors['calibration_error']:.3f}", f"{raw['calibration_error']:.3f}"
        rows.append(cells)
    print_table([name, "success", "reward", "turns", "word errors", "turn errors", "ECE", "raw ECE"], rows)


def _condition(snr: int | None) -> str:
    return "clean" if snr is None else f"{snr} dB"


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--data", type=Path, help="the folder that holds digits/")
    parser.add_argument("--dialogues", type=int, default=40, help="for each condition")
    parser.add_argument("--only", action="append", help="a part, or a domain to hold dialogues in")
    parser.add_argument("--recogniser", help="a Whisper model in place of the default")
    arguments = parser.parse_args()
    whisper = Whisper(arguments.recogniser)
    for part in arguments.only or ["delay", "noise", "digits", "flights", "wheelchair"]:
        if part == "delay":
            delay(whisper)
        elif part == "noise":
            noise(whisper)
        elif part != "digits":
            dialogues(whisper, part, arguments.dialogues)
        elif arguments.data:
            digits(whisper, arguments.data / "digits")
        else:
            print("Real voices need --data FOLDER.\n")


if __name__ == "__main__":
    main()
