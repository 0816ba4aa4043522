"""What the manager and its users pass each other, as arrays."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from dialoom.batch import Array, Batch

RANKS = 5  # actions aim at this many of the likeliest goals, so their number does not grow with the domain
CONTENDER = 0.25  # the chance from which a goal is worth a guess


class Verb(IntEnum):
    ASK = 0
    CONFIRM = 1
    ACT = 2
    OPEN = 3


@dataclass
class Said(Batch):
    verb: Array  # [dialogue]
    goal: Array  # [dialogue] what is confirmed or acted on


@dataclass
class Heard(Batch):
    """N-best lists of signals: the cues of `Goals`, then yes and no. The score left over is noise."""

    signals: Array  # [dialogue, rank]
    scores: Array  # [dialogue, rank]
    fits: Array | None = None  # [dialogue, rank, goal] a person's words, which then stand in for the cues


def reward_index(verb: Array, right: Array | bool) -> Array:
    """Which of `schema.REWARDS` a turn earns."""
    return np.where(verb == Verb.ASK, 0, 2 * verb - 1 + right)


def verbs_and_ranks(goals: int) -> tuple[Array, Array]:
    """[action] each: ask, then confirm each rank, then act on each rank."""
    ranks = np.arange(min(goals, RANKS))
    verbs = np.repeat([Verb.ASK, Verb.CONFIRM, Verb.ACT], [1, len(ranks), len(ranks)])
    return verbs, np.concatenate([[0], ranks, ranks])
