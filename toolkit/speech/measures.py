"""What a run of spoken turns says about a recogniser, in figures and as the noise of a user profile."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein

from dialoom.batch import Array
from dialoom.language.numbers import read_number
from dialoom.language.text import words
from dialoom.profiles import ListStatistics, Noise
from dialoom.speech.confidence import Confidence, calibration_error
from dialoom.speech.hearing import LEAST_SCORE
from dialoom.speech.pronunciation import pronounceable
from dialoom.speech.studio import Meaning, Sample

RANKS = 5


def measure(samples: Sequence[Sample], confidence: Confidence) -> dict[str, float]:
    """The shares of words misheard and of turns misunderstood, and how far scores are from the truth."""
    said = [_plain_words(sample.text) for sample in samples]
    heard = [_plain_words(sample.transcripts[0].text) if sample.transcripts else [] for sample in samples]
    scores, truth = _ranked(samples, confidence)
    return {
        "word_error_rate": sum(map(Levenshtein.distance, said, heard)) / max(sum(map(len, said)), 1),
        "error_rate": float(np.mean(truth != 0)),
        "calibration_error": calibration_error(scores[:, 0], truth == 0),
    }


def measured_noise(samples: Sequence[Sample], confidence: Confidence) -> Noise:
    """The same n-best lists as statistics, from which a simulator draws more like them."""
    scores, truth = _ranked(samples, confidence)
    wrong, listed = truth != 0, truth < RANKS

    def among(turns: Array) -> Array:
        return scores[turns] if turns.any() else scores

    return Noise(
        error_rate=round(float(wrong.mean()), 4),
        # The simulator scores a list that lacks the truth like a right one.
        right=_statistics(among(~wrong), among(~wrong | ~listed)),
        wrong=_statistics(among(wrong), among(wrong & listed)),
        # A truth at the last rank falls off the end of all but the longest lists.
        truth_ranks=_shares(np.minimum(truth[wrong], RANKS - 1) if wrong.any() else np.array([RANKS - 1])),
    )


def _ranked(samples: Sequence[Sample], confidence: Confidence) -> tuple[Array, Array]:
    """The scores of each turn's distinct meanings, [turn, rank], and the rank of the true one or `RANKS`."""
    scores, truth = np.zeros((len(samples), RANKS)), np.full(len(samples), RANKS)
    for turn, sample in enumerate(samples):
        totals: dict[Meaning, float] = defaultdict(float)
        for meaning, chance in zip(sample.meanings, confidence.chances(sample.transcripts), strict=True):
            if chance >= LEAST_SCORE and (meaning or not sample.meant):
                totals[meaning] += chance
        for rank, meaning in enumerate(sorted(totals, key=lambda meaning: -totals[meaning])[:RANKS]):
            scores[turn, rank] = totals[meaning]
            if meaning == sample.meant:
                truth[turn] = rank
    return scores, truth


def _statistics(for_lengths: Array, for_scores: Array) -> ListStatistics:
    with_rest = np.column_stack([for_scores, (1 - for_scores.sum(axis=1)).clip(0)])
    return ListStatistics(
        lengths=_shares(np.count_nonzero(for_lengths, axis=1).clip(1) - 1),
        score_means=with_rest.mean(axis=0).round(4).tolist(),
        score_variances=with_rest.var(axis=0).round(4).tolist(),
    )


def _shares(ranks: Array) -> list[float]:
    return (np.bincount(ranks, minlength=RANKS) / len(ranks)).round(4).tolist()


def _plain_words(text: str) -> list[str]:
    """Words, with numbers as figures: "two" for "2" is no error."""
    tokens, plain, at = words(pronounceable(text)), [], 0
    while at < len(tokens):
        number = read_number(tokens, at)
        plain.append(f"{number.value:g}" if number else tokens[at])
        at = number.end if number else at + 1
    return plain
