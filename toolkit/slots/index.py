"""A table as one bitset of rows for each wish, so that a search is a few ANDs."""

from itertools import chain

import numpy as np

from dialoom.batch import Array
from dialoom.slots.codebook import ANY, Codebook
from dialoom.slots.ontology import Part, Slot, fold
from dialoom.slots.wishes import Wish

NEAR_MINUTES = 90  # "at nine" asks for what is near nine
ONE = np.uint64(1)


class RowIndex:
    """Bitsets are [dialogue, word] uint64. Wishes are [dialogue, slot] codes over all of a domain's slots."""

    def __init__(self, part: Part, codebook: Codebook) -> None:
        assert part.sheet is not None
        self.rows = len(part.sheet)
        self.slots = [slot for slot in part.slots if slot.column]
        self.everything = _pack(np.ones(self.rows, bool))
        self.bits = np.zeros((codebook.size, len(self.everything)), np.uint64)  # [code, word]
        self.bits[: ANY + 1] = self.everything
        # [row, slot]: a common wish that the row meets; for a choice, its value. ANY where there is none.
        self.codes = np.full((self.rows, len(codebook.first)), ANY, np.int32)
        self.filled = np.zeros(self.codes.shape, bool)  # [row, slot]: the cell says something
        for slot in self.slots:
            (self._add_choice if slot.type == "choice" else self._add_ordered)(slot, codebook)

    def matching(self, wishes: Array, codebook: Codebook) -> Array:
        matches = np.tile(self.everything, (len(wishes), 1))
        for slot in self.slots:
            codes = wishes[:, slot.index]
            choosy = np.flatnonzero(codes > ANY)
            if 2 * len(choosy) > len(codes):
                matches &= self._bitsets(codes, codebook)
            elif len(choosy):
                matches[choosy] &= self._bitsets(codes[choosy], codebook)
        return matches

    def meets(self, rows: Array, wishes: Array, codebook: Codebook) -> Array:
        """[dialogue, slot]: whether each dialogue's row meets its wish. True for slots without a column."""
        met = np.ones(wishes.shape, bool)
        word, bit = rows >> 6, (rows & 63).astype(np.uint64)
        for slot in self.slots:
            codes = wishes[:, slot.index]
            if codebook.added:
                words = self._bitsets(codes, codebook)[np.arange(len(rows)), word]
            else:
                words = self.bits[codes, word]
            met[:, slot.index] = words >> bit & ONE
        return met

    def _bitsets(self, codes: Array, codebook: Codebook) -> Array:
        bitsets = self.bits.take(codes, axis=0, mode="clip")
        for at in np.flatnonzero(codes >= codebook.size) if codebook.added else ():
            slot, wish = codebook.added[int(codes[at]) - codebook.size]
            bitsets[at] = _pack(self._test(slot, wish, codebook))
        return bitsets

    def _test(self, slot: Slot, wish: Wish, codebook: Codebook) -> Array:
        """[row]: whether it meets the wish."""
        if slot.measures is not None:
            slack = NEAR_MINUTES if slot.type == "time" and wish.exact else 0
            return (slot.measures >= wish.low - slack) & (slot.measures <= wish.high + slack)

        def is_among(values: tuple[str, ...]) -> Array:
            codes = [code for v in values if (code := codebook.code(slot, Wish((v,)))) < codebook.size]
            return _unpack(np.bitwise_or.reduce(self.bits[codes]))[: self.rows]

        return (is_among(wish.among) if wish.among else True) & ~is_among(wish.without)

    def _add_choice(self, slot: Slot, codebook: Codebook) -> None:
        by_value = dict(zip(slot.spellings, codebook.codes(slot), strict=True))
        numbers = {cell: number for number, cell in enumerate(dict.fromkeys(slot.cells))}
        cells = np.fromiter(map(numbers.__getitem__, slot.cells), np.int32, self.rows)
        held = [[by_value.get(fold(value), ANY) for value in slot.held(cell)] or [ANY] for cell in numbers]
        sizes, values = np.array(list(map(len, held))), np.fromiter(chain.from_iterable(held), np.int32)
        # One entry for each value of each row. Most cells hold just one.
        counts = sizes[cells]
        ends, rows = counts.cumsum(), np.arange(self.rows).repeat(counts)
        codes = values[np.arange(len(rows)) + (sizes.cumsum()[cells] - ends)[rows]]
        np.bitwise_or.at(self.bits, (codes, rows >> 6), ONE << (rows & 63).astype(np.uint64))
        one_each = codes[ends - 1 - np.arange(self.rows) % counts]
        self.codes[:, slot.index], self.filled[:, slot.index] = one_each, one_each != ANY

    def _add_ordered(self, slot: Slot, codebook: Codebook) -> None:
        assert slot.measures is not None
        self.filled[:, slot.index] = ~np.isnan(slot.measures)
        rng, seen = np.random.default_rng(0), np.zeros(self.rows)
        for code in codebook.codes(slot):
            met = self._test(slot, codebook.as_in_table(code), codebook)
            self.bits[code] = _pack(met)
            seen += met
            self.codes[met & (rng.random(self.rows) * seen < 1), slot.index] = code  # reservoir sampling


def count_rows(bitsets: Array) -> Array:
    return np.bitwise_count(bitsets).sum(axis=-1, dtype=np.int32)


def first_row(bitsets: Array) -> Array:
    """-1 for an empty set."""
    word = (bitsets != 0).argmax(axis=1)
    bits = bitsets[np.arange(len(word)), word]
    return np.where(bits, word * 64 + np.bitwise_count(~bits & (bits - ONE)), -1)


def list_rows(bitset: Array) -> Array:
    return np.flatnonzero(_unpack(bitset))


def has_row(bitsets: Array, rows: Array) -> Array:
    words = bitsets[np.arange(len(rows)), rows >> 6]
    return (rows >= 0) & (words >> (rows & 63).astype(np.uint64) & ONE).astype(bool)


def drop_row(bitsets: Array, rows: Array) -> None:
    """Clear one row in each set, except where it is -1."""
    at = np.flatnonzero(rows >= 0)
    bitsets[at, rows[at] >> 6] &= ~(ONE << (rows[at] & 63).astype(np.uint64))


def _unpack(bitset: Array) -> Array:
    return np.unpackbits(bitset.astype("<u8").view(np.uint8), bitorder="little").view(bool)


def _pack(flags: Array) -> Array:
    return np.packbits(np.pad(flags, (0, -len(flags) % 64)), bitorder="little").view("<u8")
