"""Each dialogue's place in its table: what matches, what is on offer, and what was turned down."""

import numpy as np

from dialoom.batch import Array, Batch
from dialoom.slots.codebook import ANY, UNKNOWN, Codebook
from dialoom.slots.index import count_rows, drop_row, first_row, has_row
from dialoom.slots.layout import Layout

REMEMBERED = 24  # rows turned down; after that the oldest may come up again


class Search(Batch):
    def __init__(self, layout: Layout, codebook: Codebook, size: int) -> None:
        self.layout = layout
        self.codebook = codebook
        self.row = np.full(size, -1)  # the row under discussion
        self.rejected = np.full((size, REMEMBERED), -1, np.int32)  # latest first
        self.matches = np.ones(size, np.int32)  # 1 where there is no table
        self.candidate = np.full(size, -1)  # what an offer would present: `row` for as long as it fits
        self.exhausted = np.zeros(size, bool)  # every match has been turned down

    def refresh(self, at: Array, part: Array, wishes: Array) -> None:
        """Search again for the dialogues `at`."""
        for table, within in self.layout.by_table(part[at]):
            rows = at[within]
            found = table.matching(wishes[rows], self.codebook)
            self.matches[rows], first = count_rows(found), first_row(found)
            picky = np.flatnonzero(self.rejected[rows, 0] >= 0)
            self.exhausted[rows] = False
            if len(picky):
                fresh, rejected = found[picky], self.rejected[rows[picky]]
                for column in rejected.T[: (rejected >= 0).any(axis=0).sum()]:
                    drop_row(fresh, column)
                found[picky], next_row = fresh, first_row(fresh)
                self.exhausted[rows[picky]] = (next_row < 0) & (first[picky] >= 0)
                first[picky] = np.where(next_row < 0, first[picky], next_row)
            self.candidate[rows] = np.where(has_row(found, self.row[rows]), self.row[rows], first)

    def reject(self, at: Array) -> None:
        at = at[(self.row[at] >= 0) & (self.row[at] != self.rejected[at, 0])]
        self.rejected[at] = np.column_stack([self.row[at], self.rejected[at, :-1]])

    def focus(self, at: Array, rows: Array) -> None:
        """Turn to rows that the user singled out, whether or not they match."""
        self.row[at] = self.candidate[at] = rows
        self.exhausted[at] = False
        rejected = self.rejected[at]
        rejected[rejected == rows[:, None]] = -1
        gaps_last = (rejected < 0).argsort(axis=1, kind="stable")
        self.rejected[at] = np.take_along_axis(rejected, gaps_last, axis=1)

    def reset(self, at: Array) -> None:
        self.row[at] = self.candidate[at] = self.rejected[at] = -1
        self.matches[at], self.exhausted[at] = 1, False

    def conflict(self, part: Array, wishes: Array) -> Array:
        """Of wishes that no row meets, just enough for that to hold: these are the ones to relax."""
        wishes = np.where(self.layout.has_column & (wishes != ANY), wishes, UNKNOWN)
        for table, at in self.layout.by_table(part):
            for slot in table.slots:
                rows = at[wishes[at, slot.index] != UNKNOWN]
                if len(rows):
                    fewer = wishes[rows]
                    fewer[:, slot.index] = UNKNOWN
                    wishes[rows[~table.matching(fewer, self.codebook).any(axis=1)], slot.index] = UNKNOWN
        return wishes
