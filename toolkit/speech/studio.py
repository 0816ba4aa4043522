"""Simulated users who speak: their sentences are synthesised, mixed with noise and recognised."""

import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from dialoom.batch import Array, Rng
from dialoom.contracts.simulator import Line
from dialoom.contracts.talk import Talk
from dialoom.conversation import Alternative, Conversation, understand
from dialoom.speech.audio import joined, resample
from dialoom.speech.confidence import Judged
from dialoom.speech.endpointing import speech_in
from dialoom.speech.hearing import Ear
from dialoom.speech.pronunciation import pronounceable
from dialoom.speech.protocols import RATE, Transcript, Voice

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
LEAD_IN = RATE // 2  # the noise alone, before and after a sentence

# Acts, whatever their order. It is empty if nothing is understood.
Meaning = frozenset[tuple[str, frozenset[object]]]


class Take(NamedTuple):
    """One saying of a sentence. Someone who has to repeat it sounds a little different."""

    dialogue: int  # its seed
    text: str
    repeat: int


class Sample(NamedTuple):
    """What became of one spoken turn."""

    text: str
    transcripts: list[Transcript]
    meant: Meaning  # what the sentence would have meant if typed
    meanings: list[Meaning]  # of each transcript

    @property
    def judged(self) -> Judged:
        return Judged(self.transcripts, [meaning == self.meant for meaning in self.meanings])


@dataclass
class Studio:
    """Remembers its takes and their transcripts, so that conditions are compared on the very same sound."""

    ear: Ear
    voices: Sequence[Voice]
    _takes: dict[Take, Array] = field(default_factory=dict)
    _transcripts: dict[tuple[Take, float | None, str], list[Transcript]] = field(default_factory=dict)

    def recording(self, take: Take, snr: float | None) -> Array:
        if take not in self._takes:
            voice = self.voices[take.dialogue % len(self.voices)]
            self._takes[take] = resample(joined(voice.say(pronounceable(take.text))), voice.rate)
        rng = np.random.default_rng([take.dialogue, zlib.crc32(take.text.encode()), take.repeat])
        return with_noise(self._takes[take], snr, rng)

    def transcribe(self, take: Take, snr: float | None, question: str) -> list[Transcript]:
        if (key := (take, snr, question)) not in self._transcripts:
            self._transcripts[key] = self.ear.transcribe(speech_in(self.recording(take, snr)), question)
        return self._transcripts[key]


@dataclass
class SpokenChannel:
    """Carries a stand-in's lines through a studio, and keeps a sample of each."""

    studio: Studio
    snr: float | None = None  # decibels of speech above noise
    one_best: bool = False  # pass on the top transcript alone, as if it were certain
    samples: list[Sample] = field(default_factory=list)
    _said: Counter[tuple[int, str]] = field(default_factory=Counter)

    def __call__(self, line: Line, conversation: Conversation) -> list[Alternative]:
        saying = (conversation.seed, line.text)
        self._said[saying] += 1
        take = Take(*saying, self._said[saying])
        transcripts = self.studio.transcribe(take, self.snr, conversation.last.text)
        meanings = [_meaning(conversation.talk, transcript.text) for transcript in transcripts]
        self.samples.append(Sample(line.text, transcripts, _meaning(conversation.talk, line.text), meanings))
        if self.one_best:
            return [Alternative(transcript.text) for transcript in transcripts[:1]]
        return self.studio.ear.alternatives(transcripts)


def with_noise(speech: Array, snr: float | None, rng: Rng) -> Array:
    """With white noise, `snr` decibels below the power of the whole sentence."""
    sound = np.pad(speech, LEAD_IN)
    if snr is None or not len(speech):
        return sound
    level = np.sqrt(np.mean(speech**2) / 10 ** (snr / 10))
    return (sound + level * rng.standard_normal(len(sound))).astype(np.float32)


def _meaning(talk: Talk, text: str) -> Meaning:
    best = understand(talk, [Alternative(text)])[:1]
    acts = [act for hypothesis in best for act in hypothesis.acts if act.type != "null"]
    return frozenset((act.type, frozenset(act.items)) for act in acts)
