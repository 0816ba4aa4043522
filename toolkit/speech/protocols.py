"""What a recogniser and a voice must do. Sound is one channel of float32 samples between -1 and 1."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from dialoom.batch import Array

RATE = 16_000  # samples a second, of everything that is heard


class Transcript(NamedTuple):
    text: str
    log_probability: float  # of the whole text


class Recogniser(Protocol):
    def recognise(self, speech: Array, phrases: Sequence[str], question: str) -> list[Transcript]:
        """What may have been said in answer to `question`. The domain's `phrases` come most useful first."""


class Voice(Protocol):
    rate: int

    def say(self, text: str) -> Iterable[Array]:
        """Sound in pieces, so that the first can play while the next is made."""
