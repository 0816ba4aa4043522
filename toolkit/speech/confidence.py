"""From a recogniser's log probabilities, which are too sure of themselves, to chances of being right."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from pydantic import Field

from dialoom.batch import Array
from dialoom.documents import Document, Schema
from dialoom.speech.protocols import Transcript

SHIPPED = Path(__file__).with_name("confidence.yaml")
BANDS = 10


class Judged(NamedTuple):
    """An n-best list, and whether each entry means what was said."""

    transcripts: list[Transcript]
    right: list[bool]


class Confidence(Schema):
    """A softmax over the transcripts and one more rival: that none of them is right."""

    format: Literal["1"] = Field("1", description="The version of the file format.")
    sharpness: float = Field(gt=0, le=100, description="The factor on each transcript's log probability.")
    doubt: float = Field(ge=-100, le=100, description="The rival's logit, before the words are counted.")
    doubt_per_word: float = Field(
        ge=-100, le=100, description="Added for each word, since a long sentence is unlikely however clear."
    )

    @classmethod
    def read(cls, path: Path | None = None) -> "Confidence":
        return Document.read(path or SHIPPED).parse(cls)

    def chances(self, transcripts: Sequence[Transcript]) -> Array:
        """[transcript]. What they leave short of 1 is the chance that none is right."""
        weights = np.array([self.sharpness, self.doubt, self.doubt_per_word])
        return np.exp(_log_chances(transcripts, weights))[:-1]

    def fitted(self, lists: Sequence[Judged]) -> "Confidence":
        """The likeliest weights, held near the present ones so that a run without errors proves little."""
        from scipy.optimize import minimize

        start = np.array([self.sharpness, self.doubt, self.doubt_per_word])

        def surprise(weights: Array) -> float:
            truths = (_log_chances(each, weights)[[*right, not any(right)]] for each, right in lists if each)
            return float(((weights - start) ** 2).sum() / 2 - sum(map(np.logaddexp.reduce, truths)))

        best = minimize(surprise, start, bounds=[(0.05, 100), (-100, 100), (-100, 100)]).x.round(3)
        return Confidence(format="1", sharpness=best[0], doubt=best[1], doubt_per_word=best[2])


def _log_chances(transcripts: Sequence[Transcript], weights: Array) -> Array:
    sharpness, doubt, doubt_per_word = weights
    words = len(transcripts[0].text.split()) if transcripts else 0
    logits = [sharpness * transcript.log_probability for transcript in transcripts]
    logits.append(doubt + doubt_per_word * words)
    return np.array(logits) - np.logaddexp.reduce(logits)


def calibration_error(chances: Array, right: Array) -> float:
    """The mean gap between the chance given and the share that was right, over bands of chance."""
    band = np.minimum(chances * BANDS, BANDS - 1).astype(int)
    return float(np.abs(np.bincount(band, chances - right)).sum() / max(len(chances), 1))
