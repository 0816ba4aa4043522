"""From sound to a scored n-best list."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from dialoom.batch import Array
from dialoom.conversation import Alternative
from dialoom.errors import DialoomError
from dialoom.language.text import words
from dialoom.speech.confidence import Confidence
from dialoom.speech.endpointing import FRAME, MOST_FRAMES, Endpointer, levelled, speech_in
from dialoom.speech.protocols import RATE, Recogniser, Transcript

LEAST_SCORE = 0.01
# A word alone is the hardest thing to recognise, and these are answers in every domain.
SHORT_ANSWERS = ("yes", "no", "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# Music and babble can pass for speech, and a primed recogniser then guesses at the domain's words.
# Its best guess is far less likely than a true transcript of the same length.
GUESS_BELOW, GUESS_PER_WORD = -2.0, -0.7
ECHO_WORDS = 4  # another guess is the question itself; people repeat only shorter ones, such as "Boston?"


@dataclass(frozen=True)
class Ear:
    recogniser: Recogniser
    phrases: Sequence[str]  # the domain's vocabulary
    confidence: Confidence = field(default_factory=Confidence.read)

    def hear(self, recording: Array, question: str = "") -> list[Alternative]:
        """What a recording may say, likeliest first. Silence and noise give an empty list."""
        return self.alternatives(self.transcribe(speech_in(recording), question))

    def listen(
        self, blocks: Iterable[Array], question: str = "", show: Callable[[str], object] = str
    ) -> list[Alternative] | None:
        """The first thing said in a live stream, or None if that runs out. Coughs and bangs are waited out.

        Recognition starts as soon as the speaker pauses, so it overlaps the wait to see if they go on.
        """
        endpointer, waiting, shown = Endpointer(), "listening", ""
        recognised, heard = np.zeros(0), list[Alternative]()
        for block in blocks:
            ended = endpointer.feed(block)
            speech = ended[0] if ended else endpointer.paused
            if speech is not None and not np.array_equal(speech, recognised):
                show(shown := "recognising")
                recognised, heard = speech, self.alternatives(self.transcribe(speech, question))
            if ended and heard:
                return heard
            if ended:
                waiting = "missed that, listening"
            state = "hearing you" if endpointer.in_speech else waiting
            if state != shown and endpointer.paused is None:
                show(shown := state)
        return None

    def transcribe(self, speech: Array, question: str = "") -> list[Transcript]:
        """The transcripts of end-pointed speech. Those that differ only in punctuation or case are one."""
        if len(speech) > MOST_FRAMES * FRAME:
            raise DialoomError(
                f"A turn may hold 30 seconds of speech, and this has {len(speech) / RATE:.0f}."
            )
        if not len(speech):  # given no speech, a recogniser makes some up
            return []
        merged: dict[tuple[str, ...], Transcript] = {}
        phrases = [*SHORT_ANSWERS, *self.phrases]
        for text, log in _best_first(self.recogniser.recognise(levelled(speech), phrases, question)):
            text, before = merged.get(key := tuple(words(text)), (text, -np.inf))
            merged[key] = Transcript(text, float(np.logaddexp(before, log)))
        merged.pop((), None)
        if len(asked := tuple(words(question))) >= ECHO_WORDS:
            merged.pop(asked, None)
        ranked = _best_first(list(merged.values()))
        return [] if not ranked or _is_a_guess(ranked[0]) else ranked

    def alternatives(self, transcripts: Sequence[Transcript]) -> list[Alternative]:
        scores = np.floor(self.confidence.chances(transcripts) * 1e4) / 1e4  # rounded down, to stay within 1
        scored = zip(transcripts, scores.tolist(), strict=True)
        return [Alternative(transcript.text, score) for transcript, score in scored if score >= LEAST_SCORE]


def _is_a_guess(best: Transcript) -> bool:
    return best.log_probability < GUESS_BELOW + GUESS_PER_WORD * len(best.text.split())


def _best_first(transcripts: Sequence[Transcript]) -> list[Transcript]:
    return sorted(transcripts, key=lambda transcript: -transcript.log_probability)
