"""The shape of noisy n-best lists. Each kind's simulator fills them with its own confusions."""

from dataclasses import dataclass

import numpy as np

from dialoom.batch import Array, Rng
from dialoom.profiles import Noise


@dataclass(frozen=True)
class Lists:
    """The entries of one list a dialogue: all first entries, then all second ones, and so on.

    What a list's scores leave short of 1 is the score of null().
    """

    dialogue: Array  # [entry]
    rank: Array  # [entry]
    true: Array  # [entry] bool: the real act stands here; elsewhere a confusion of it does
    score: Array  # [entry]


def draw_lists(noise: Noise, size: int, rng: Rng) -> Lists:
    if noise.error_rate == 0:
        return Lists(np.arange(size), np.zeros(size, int), np.ones(size, bool), np.ones(size, np.float32))
    wrong = rng.random(size) < noise.error_rate
    length = 1 + np.where(
        wrong, _ranks(noise.wrong.lengths, size, rng), _ranks(noise.right.lengths, size, rng)
    )
    truth = np.where(wrong, _ranks(noise.truth_ranks, size, rng), 0)

    # As in PyDial, a list that lacks the truth is scored like a right one, so scores reveal errors poorly.
    sort = (wrong & (truth < length)).astype(int)
    means = np.array([noise.right.score_means, noise.wrong.score_means], np.float32).T
    spreads = np.sqrt(np.array([noise.right.score_variances, noise.wrong.score_variances], np.float32)).T
    scores = rng.standard_normal((len(means), size), dtype=np.float32)
    scores = (scores * spreads.take(sort, axis=1) + means.take(sort, axis=1)).clip(0.01, 0.99)
    scores /= scores.sum(axis=0)

    rank, dialogue = np.nonzero(np.arange(len(means) - 1)[:, None] < length)
    return Lists(dialogue, rank, rank == truth[dialogue], scores[rank, dialogue])


def _ranks(weights: list[float], size: int, rng: Rng) -> Array:
    running = np.cumsum(weights)
    return running.searchsorted(rng.random(size) * running[-1], side="right")
