"""The few likeliest values of every slot. The probability that is left over is "never mentioned"."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from dialoom.batch import Array, Batch
from dialoom.slots.codebook import UNKNOWN

KEPT = 4
FAINT = 1e-3  # weaker hypotheses are forgotten


@dataclass
class Belief(Batch):
    """A cell is one slot of one dialogue, numbered `dialogue * slots + slot`."""

    codes: Array  # [dialogue, slot, KEPT] likeliest first
    chances: Array  # [dialogue, slot, KEPT]

    @classmethod
    def blank(cls, size: int, slots: int) -> Self:
        return cls(np.zeros((size, slots, KEPT), np.int32), np.zeros((size, slots, KEPT), np.float32))

    @property
    def best(self) -> Array:
        return self.codes[:, :, 0]

    @property
    def confidence(self) -> Array:
        return self.chances[:, :, 0]

    def lookup(self, cells: Array, codes: Array) -> tuple[Array, Array]:
        """The chance of a code in each cell, and of any value at all."""
        held, chances = self._cells(cells)
        return total(chances * (held == codes[:, None])), total(chances)

    def set(self, rows: Array, slot: int, codes: Array | int, chance: float) -> None:
        self.codes[rows, slot], self.chances[rows, slot] = UNKNOWN, 0
        self.codes[rows, slot, 0], self.chances[rows, slot, 0] = codes, chance

    def doubt(self, cells: Array, codes: Array, weights: Array) -> None:
        """With probability `weights`, each code is wrong, and the others share its chance."""
        held, chances = self._cells(cells)
        hit = held == codes[:, None]
        others = np.maximum(1 - total(chances * hit), FAINT)
        gain = 1 - weights + weights / others
        self._store(cells, held, chances * np.where(hit, (1 - weights)[:, None], gain[:, None]))

    def fade(self, weights: Array) -> None:
        """Make room for evidence of this much weight in each [dialogue, slot]."""
        self.chances *= (1 - weights).clip(0, 1)[:, :, None]

    def add(self, cells: Array, codes: Array, weights: Array) -> None:
        """Add weight to one code in each of some distinct cells, in place of the weakest if it is new."""
        held, chances = self._cells(cells)
        hit = held == codes[:, None]
        hit[:, -1] |= (total(hit) == 0) & (weights > chances[:, -1])
        chances = np.where(hit, chances * (held == codes[:, None]) + weights[:, None], chances)
        self._store(cells, np.where(hit, codes[:, None], held), chances)

    def _cells(self, cells: Array) -> tuple[Array, Array]:
        codes, chances = self.codes.reshape(-1, KEPT), self.chances.reshape(-1, KEPT)
        return codes.take(cells, axis=0), chances.take(cells, axis=0)

    def _store(self, cells: Array, codes: Array, chances: Array) -> None:
        order = (-chances).argsort(axis=1, kind="stable") + KEPT * np.arange(len(cells))[:, None]
        codes, chances = codes.take(order), chances.take(order)
        kept = chances >= FAINT
        self.codes.reshape(-1, KEPT)[cells] = codes * kept
        self.chances.reshape(-1, KEPT)[cells] = np.minimum(chances, 1) * kept


def total(matrix: Array) -> Array:
    """Row sums as float32. On short rows a product is several times faster than `sum`."""
    return matrix.astype(np.float32, copy=False) @ np.ones(matrix.shape[-1], np.float32)
