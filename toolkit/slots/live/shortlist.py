"""The search of one live dialogue, with the preferences that only people have."""

import math
from functools import cache

import numpy as np

from dialoom.batch import Array
from dialoom.slots.codebook import Codebook
from dialoom.slots.index import list_rows
from dialoom.slots.layout import Layout
from dialoom.slots.ontology import Field, Slot, fold
from dialoom.slots.search import Search
from dialoom.slots.wishes import Wish

ONLY = np.arange(1)  # the rows of a batch of one


class Shortlist(Search):
    """While it has no preferences, it finds just what a batched search does."""

    def __init__(self, layout: Layout, codebook: Codebook) -> None:
        super().__init__(layout, codebook, 1)
        self.fallbacks: dict[Slot, list[Wish]] = {}
        self.fallen_back: dict[Slot, Wish] = {}  # those in use, since the first choice finds nothing
        self.unbooked: dict[int, int] = {}  # by part: a row that has to be agreed again, and so comes first
        self.reset(ONLY)

    def reset(self, at: Array) -> None:
        super().reset(at)
        self.filters: dict[Field, Wish] = {}  # wishes about info columns
        self.order: Array | None = None  # [row] lowest first, as in "the cheapest"
        self.mentioned: list[int] = []  # rows that the person has heard of, in that order
        self.listed_from = 0  # where those for the present wishes begin
        self.presented: list[int] = []  # the rows that were under discussion, latest last
        self._nearness: Array | None = None  # [row] minutes from the time that was asked for
        self._searched: list[int] = []

    def refresh(self, at: Array, part: Array, wishes: Array) -> None:
        if not len(at) or part[0] not in self.layout.tables:
            return
        searched = (wishes[0] * self.layout.has_column).tolist()
        changed, self._searched = searched != self._searched, searched
        if changed:
            self.listed_from, self._nearness = len(self.mentioned), self._near(part[0], wishes[0])
        wishes = self._with_fallbacks(part[0], wishes[0])
        super().refresh(at, part, wishes[None])
        ordered = self.order is not None or self._nearness is not None
        if (ordered or self.filters or self.unbooked) and len(rows := self.rows(part[0], wishes)):
            fresh = rows[~np.isin(rows, self.rejected[0])]
            stays = self.row[0] in fresh and not (changed and ordered)
            self.matches[0], self.exhausted[0] = len(rows), not len(fresh)
            self.candidate[0] = self.row[0] if stays else (fresh if len(fresh) else rows)[0]

    def rows(self, part: int, wishes: Array, filtered: bool = True) -> Array:
        """The rows that meet [slot] wishes, best first."""
        rows = list_rows(self.layout.tables[part].matching(wishes[None], self.codebook)[0])
        for field, wish in self.filters.items() if filtered else ():
            rows = rows[self.meets(field, wish, rows)]
        if part in self.unbooked:
            rows = rows[(rows != self.unbooked[part]).argsort(kind="stable")]
        for key in (self._nearness, self.order):
            rows = rows if key is None else rows[key[rows].argsort(kind="stable")]
        return rows

    def in_force(self, wishes: Array) -> Array:
        """[slot] wishes, with the fallbacks that are in use."""
        wishes = wishes.copy()
        for slot, wish in self.fallen_back.items():
            wishes[slot.index] = self.codebook.code(slot, wish)
        return wishes

    def meets(self, field: Field, wish: Wish, rows: Array) -> Array:
        if field.measures is not None:
            measures = self._measures(field, rows)
            return (measures >= wish.low) & (measures <= wish.high)
        among, without = set(map(fold, wish.among)), set(map(fold, wish.without))

        @cache
        def fits(cell: str) -> bool:
            values = set(map(fold, field.held(cell)))
            return bool(values & among) if among else not values & without

        return np.fromiter(map(fits, map(field.cells.__getitem__, rows.tolist())), bool, len(rows))

    def nearest(self, field: Field, wish: Wish, rows: Array) -> int:
        """The row whose amount, date or time misses a wish by least."""
        measures = self._measures(field, rows)
        return int(
            rows[np.nan_to_num(np.maximum(wish.low - measures, measures - wish.high), nan=np.inf).argmin()]
        )

    def mention(self, rows: list[int], afresh: bool = False) -> None:
        """Note rows that were named, so that "the second one" finds them."""
        if afresh:
            self.listed_from = len(self.mentioned)
        self.mentioned += [row for row in rows if row not in self.mentioned[self.listed_from :]]

    def at_position(self, position: str) -> int:
        """The row that `1`, `2`, `last` or `previous` refers to, or -1."""
        if position == "previous":
            heard_of = [*self.presented[::-1], *self.mentioned[self.listed_from :]]
            return next((row for row in heard_of if row != self.row[0]), -1)
        index = int(position[:6]) - 1 if position.isdecimal() else -1
        for rows in (self.mentioned[self.listed_from :], list(dict.fromkeys(self.mentioned))):
            if len(rows) > max(index, 1):
                return rows[index]
        return self.mentioned[0] if self.mentioned and index <= 0 else -1

    def _measures(self, field: Field, rows: Array) -> Array:
        """In a wish's units, where dates count from today."""
        assert field.measures is not None
        return field.measures[rows] - self.codebook.today.toordinal() * (field.type == "date")

    def _with_fallbacks(self, part: int, wishes: Array) -> Array:
        self.fallen_back = {}
        options = [(slot, wish) for slot, each in self.fallbacks.items() for wish in each]
        options = [(slot, wish) for slot, wish in options if slot.part.index == part]
        if options and not len(self.rows(part, wishes, filtered=False)):
            for slot, wish in options:
                self.fallen_back = {slot: wish}
                if len(self.rows(part, self.in_force(wishes), filtered=False)):
                    return self.in_force(wishes)
            self.fallen_back = {}
        return wishes

    def _near(self, part: int, wishes: Array) -> Array | None:
        """A point in time asks for the nearest row, and "earlier" for the one just before."""
        for slot in self.layout.tables[part].slots:
            if slot.type == "time" and slot.measures is not None and wishes[slot.index] >= self.codebook.size:
                wish = self.codebook.wish(slot, int(wishes[slot.index]))
                earlier = self.row[0] >= 0 and slot.measures[self.row[0]] > wish.high > -math.inf
                if wish.exact or earlier:
                    return abs(slot.measures - wish.high)
        return None
