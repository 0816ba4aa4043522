"""Summary actions, and the confidence levels on which the reduced space of Cuayahuitl et al. is built.

An action is a verb and a position: one of the part's slots, or after them the closing slot. Offering rows
and reading a form back happen inside the closing slot. Four actions without a position come last.
"""

from enum import IntEnum

import numpy as np

from dialoom.batch import Array


class Verb(IntEnum):
    REQUEST = 0  # of the closing slot: offer, or read the form back
    APOLOGISE = 1
    CONFIRM = 2
    CONFIRM_ALL = 3
    IMPLICIT = 4  # state the least certain value, then ask for this position
    IMPLICIT_ALL = 5
    SELECT = 6
    ANSWER = 7
    ALTERNATIVES = 8
    REQMORE = 9
    CLOSE = 10


PAPER_VERBS = 6
POSITIONED = 7


class Level(IntEnum):
    UNKNOWN = 0
    LOW = 1
    MEDIUM = 2
    HIGH = 3
    CONFIRMED = 4


HEARD, SURE = 0.15, 0.97  # the least probability of LOW and of CONFIRMED


def level(chance: Array) -> Array:
    return (chance >= HEARD).astype(np.int8) + (chance >= 0.5) + (chance >= 0.8) + (chance >= SURE)


def is_filled(levels: Array) -> Array:
    """Heard, but not confirmed."""
    return (levels != Level.UNKNOWN) & (levels != Level.CONFIRMED)


class Actions:
    """The numbering of actions for parts of at most `width` slots."""

    def __init__(self, width: int) -> None:
        self.closing = width
        self.positioned = (width + 1) * POSITIONED
        self.verb = np.r_[np.tile(np.arange(POSITIONED), width + 1), POSITIONED : len(Verb)]  # [action]
        self.position = np.minimum(np.arange(len(self.verb)) // POSITIONED, width)  # [action]
        self.offer = self.of(Verb.REQUEST, self.closing)

    def __len__(self) -> int:
        return len(self.verb)

    def of(self, verb: Verb, position: int = 0) -> int:
        return position * POSITIONED + verb if verb < POSITIONED else self.positioned + verb - POSITIONED

    def blank_mask(self, size: int) -> tuple[Array, Array]:
        """A [dialogue, action] mask, and a [dialogue, position, verb] view of its positioned actions."""
        mask = np.zeros((size, len(self)), bool)
        return mask, mask[:, : self.positioned].reshape(size, -1, POSITIONED)
