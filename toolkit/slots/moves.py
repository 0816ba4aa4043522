"""Dialogue acts as arrays. Values are codes; -1 stands for no slot, field or row."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import numpy as np

from dialoom.batch import Array, Batch


class User(IntEnum):
    """The types of user act, by their names in PyDial's notation."""

    NULL = 0
    HELLO = 1
    INFORM = 2
    REQUEST = 3
    CONFIRM = 4  # "Is it cheap?": its values are a question, not a wish
    AFFIRM = 5
    NEGATE = 6
    DENY = 7
    REQALTS = 8
    REQMORE = 9
    THANKYOU = 10
    ACK = 11
    REPEAT = 12
    BYE = 13


class System(IntEnum):
    HELLO = 0
    REQUEST = 1  # asks for `slot`
    APOLOGISE = 2  # asks for `slot` again
    CONFIRM = 3  # asks whether `values` are right
    IMPLICIT = 4  # states `values`, then asks for `slot`
    SELECT = 5  # asks whether `slot` is its entry in `values`, or `other`
    OFFER = 6  # presents `row` by its `shown` columns and `told` fields; in a booking, asks to book it
    REVIEW = 7  # reads back a form's `values`, or a booking's `row` too, for a last yes
    NO_MATCH = 8  # no row meets `values`
    NO_OTHERS = 9  # only the `listed` rows meet `values`; in a booking, `row` is offered again
    REQMORE = 10
    PARDON = 11  # asks the user to say it again
    BYE = 12  # with `agreed` and `booked` as the result


@dataclass
class UserMoves(Batch):
    type: Array  # [move]
    values: Array  # [move, slot] wishes
    asks: Array  # [move, question] fields asked about
    denied: Array  # [move] a code that is said to be wrong
    row: Array  # [move] a row named outright
    indifferent: Array  # [move] bool: "any", with no slot named
    names_entity: Array  # [move] bool: "I want a restaurant"

    @classmethod
    def blank(cls, size: int, slots: int, questions: int = 3) -> Self:
        return cls(
            np.zeros(size, np.int8),
            np.zeros((size, slots), np.int32),
            np.full((size, questions), -1, np.int16),
            np.zeros(size, np.int32),
            np.full(size, -1, np.int32),
            np.zeros(size, bool),
            np.zeros(size, bool),
        )


@dataclass
class Heard:
    """An n-best list for each dialogue, flat and sorted by rank. What scores leave short of 1 is unheard."""

    moves: UserMoves  # [entry]
    dialogue: Array  # [entry]
    rank: Array  # [entry]
    score: Array  # [entry]


@dataclass
class SystemMoves(Batch):
    type: Array  # [dialogue]
    part: Array  # [dialogue]
    values: Array  # [dialogue, slot] the wishes that it states
    slot: Array  # [dialogue]
    other: Array  # [dialogue]
    row: Array  # [dialogue]
    shown: Array  # [dialogue, slot] bool
    told: Array  # [dialogue, field] bool
    listed: Array  # [dialogue, LISTED]
    senseless: Array  # [dialogue] bool: the action had nothing to act on, so it came to a PARDON
    agreed: Array  # [dialogue, slot] the wishes of finished parts
    booked: Array  # [dialogue, part] their rows

    LISTED = 4

    @classmethod
    def blank(cls, part: Array, agreed: Array, booked: Array, fields: int) -> Self:
        size = len(part)
        return cls(
            np.zeros(size, np.int8),
            part.copy(),
            np.zeros(agreed.shape, np.int32),
            np.full(size, -1),
            np.zeros(size, np.int32),
            np.full(size, -1),
            np.zeros(agreed.shape, bool),
            np.zeros((size, fields), bool),
            np.full((size, cls.LISTED), -1, np.int32),
            np.zeros(size, bool),
            agreed.copy(),
            booked.copy(),
        )

    def fingerprint(self) -> Array:
        """[dialogue]: equal where two acts say the same."""
        type = np.where(self.type == System.APOLOGISE, System.REQUEST, self.type)
        content = digest(np.where(self.shown, -1, self.values)) * 31 + digest(self.told)
        return (((content * 131 + self.row) * 131 + self.slot) * 131 + self.other) * 131 + type


def digest(columns: Array) -> Array:
    """[row] int64: a hash of each row of a matrix."""
    return columns @ (np.int64(1_000_003) ** np.arange(1, columns.shape[1] + 1))


def among(types: Array, *wanted: int) -> Array:
    """Like `np.isin` for act types, and many times faster."""
    table = np.zeros(16, bool)
    table[list(wanted)] = True
    return table.take(types)
