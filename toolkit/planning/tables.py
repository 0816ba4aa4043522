"""The sparse tables of a `.pomdp` file, in which later entries override earlier ones."""

from array import array
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from dialoom.batch import Array

MOST_ENTRIES = 10_000_000  # of a table, with wildcards expanded and overridden entries counted
MOST_REWARD_ENTRIES = 20 * MOST_ENTRIES  # they are written over one another, so they cost only time

Index: TypeAlias = int | slice  # the slice is a wildcard


class TooLarge(Exception):
    def __init__(self, limit: int) -> None:
        super().__init__(f"a table is over the limit of {limit:,} entries, with wildcards expanded.")


class Chances:
    """A distribution for each action and state, kept as a log of the entries that were written."""

    def __init__(self, actions: int, states: int, columns: int) -> None:
        self.rows, self.columns = np.arange(actions * states).reshape(actions, states), columns
        self.lines = np.zeros(actions * states, int)  # where each row was last written to
        self._cleared = np.zeros(actions * states, int)  # the length of the log when it was last replaced
        self._cells, self._values = array("q"), array("d")
        self._spent = 0

    def set_cell(self, at: Sequence[Index], value: float, line: int | None) -> None:
        action, state, column = at
        if isinstance(column, slice):
            self.set_rows([action, state], np.full(self.columns, value), line)
            return
        rows = self.rows[action, state]
        self._spend(rows.size)
        self._log(rows * self.columns + column, np.full(rows.size, value))
        self.lines[rows] = line

    def set_rows(self, at: Sequence[Index], values: Array, line: int | None) -> None:
        """`values` is one row for all of them, or one for each state."""
        rows = self._clear(self.rows[tuple(at)], line)
        cells = np.flatnonzero(values)
        firsts = rows if values.ndim == 1 else rows[:: len(values)]
        self._spend(len(firsts) * len(cells))
        self._log(firsts[:, None] * self.columns + cells, np.tile(values.ravel()[cells], len(firsts)))

    def set_identity(self, action: Index, line: int | None) -> None:
        rows = self._clear(self.rows[action], line)
        self._log(rows * self.columns + rows % self.columns, np.ones(len(rows)))

    def matrix(self) -> Any:
        from scipy.sparse import csr_array

        cells, from_end = np.unique(np.array(self._cells, np.int64)[::-1], return_index=True)
        last = len(self._cells) - 1 - from_end
        (rows, columns), values = np.divmod(cells, self.columns), np.array(self._values)[last]
        kept = (last >= self._cleared[rows]) & (values > 0)
        return csr_array((values[kept], (rows[kept], columns[kept])), shape=(self.rows.size, self.columns))

    def _clear(self, rows: Any, line: int | None) -> Array:
        self._spend(rows.size)
        self._cleared[rows], self.lines[rows] = len(self._cells), line
        return rows.ravel()

    def _log(self, cells: Any, values: Array) -> None:
        self._cells.frombytes(cells.astype(np.int64).tobytes())
        self._values.frombytes(values.tobytes())

    def _spend(self, entries: int) -> None:
        self._spent += entries
        if self._spent > MOST_ENTRIES:
            raise TooLarge(MOST_ENTRIES)


def expected_rewards(entries: Sequence[tuple[list[Index], Array]], moving: Any, seeing: Array) -> Array:
    """[action, state], from entries by action, state, next state and observation.

    `moving` has a sparse row for each action and state. Only the moves that it allows get a reward.
    """
    actions, states, observations = seeing.shape
    by_observation = any(len(at) < 4 or not isinstance(at[3], slice) for at, _ in entries)
    if moving.nnz * (observations if by_observation else 1) > 2 * MOST_ENTRIES:
        raise TooLarge(2 * MOST_ENTRIES)
    paid, spent = np.zeros((moving.nnz, observations if by_observation else 1)), 0
    for at, values in entries:
        action, state, following, seen = [*at, slice(None), slice(None)][:4]
        for each in range(actions) if isinstance(action, slice) else [action]:
            first, last = (0, states) if isinstance(state, slice) else (state, state + 1)
            moves = np.arange(moving.indptr[each * states + first], moving.indptr[each * states + last])
            if (spent := spent + moves.size * paid.shape[1] + 100) > MOST_REWARD_ENTRIES:
                raise TooLarge(MOST_REWARD_ENTRIES)
            if not isinstance(following, slice):
                moves = moves[moving.indices[moves] == following]
            paid[moves, seen] = values[moving.indices[moves]] if values.ndim == 2 else values
    rows = np.arange(actions * states).repeat(np.diff(moving.indptr))
    means = np.vecdot(paid, seeing[rows // states, moving.indices]) if by_observation else paid[:, 0]
    return np.bincount(rows, means * moving.data, actions * states).reshape(actions, states)
