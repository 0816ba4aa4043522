"""Small integers for wishes, so that dialogues can be arrays."""

import copy
from datetime import date

import numpy as np

from dialoom.batch import Array
from dialoom.slots.ontology import Ontology, Slot, fold
from dialoom.slots.wishes import LAST_MINUTE, Wish

UNKNOWN, ANY = 0, 1  # the same for every slot; every other code belongs to one slot

DAYS_AHEAD = 28
MOST_NUMBERS = 20
WINDOWS = [(5, 12), (12, 18), (17, 24), (5, 9), (9, 12), (12, 15), (15, 18), (17, 20), (20, 24), (0, 5)]


class Codebook:
    """Every slot's common wishes, which simulated users choose from. A live dialogue adds to a fork."""

    def __init__(self, ontology: Ontology) -> None:
        self.today = date.today()
        self.added: list[tuple[Slot, Wish]] = []
        pools: dict[str, list[Wish]] = {}
        for slot in ontology.slots.values():
            pools[slot.name] = _common_wishes(slot, pools)
        self._common = [Wish(), Wish(), *(wish for pool in pools.values() for wish in pool)]
        self.size = len(self._common)
        self.count = np.array([len(pool) for pool in pools.values()])  # [slot]
        self.first = 2 + self.count.cumsum() - self.count  # [slot]
        self._codes = [
            {wish: first + offset for offset, wish in enumerate(pool)}
            for first, pool in zip(self.first.tolist(), pools.values(), strict=True)
        ]
        answers = [
            [self.code(slot, Wish.exactly(word)) for word in slot.yes_no] if slot.yes_no else [UNKNOWN] * 2
            for slot in ontology.slots.values()
        ]
        self.yes, self.no = np.array(answers, np.int32).T  # [slot]; UNKNOWN unless it holds just yes and no

    def fork(self, today: date) -> "Codebook":
        fork = copy.copy(self)
        fork.today, fork.added = today, []
        return fork

    def codes(self, slot: Slot) -> range:
        return range(self.first[slot.index], self.first[slot.index] + self.count[slot.index])

    def code(self, slot: Slot, wish: Wish) -> int:
        if wish == Wish():
            return ANY
        wish = self._shifted(slot, wish, 1)
        wish = wish._replace(among=tuple(slot.spellings.get(fold(value), value) for value in wish.among))
        if wish in self._codes[slot.index]:
            return self._codes[slot.index][wish]
        if (slot, wish) not in self.added:
            self.added.append((slot, wish))
        return self.size + self.added.index((slot, wish))

    def wish(self, slot: Slot, code: int) -> Wish:
        return self._shifted(slot, self.as_in_table(code), -1)

    def as_in_table(self, code: int) -> Wish:
        """The wish in a table's units, where dates are ordinals rather than days from today."""
        return self._common[code] if code < self.size else self.added[code - self.size][1]

    def carried(self, source: Slot, target: Slot, codes: Array) -> Array:
        """The same wishes, as codes of another slot."""
        distinct, inverse = np.unique(codes, return_inverse=True)
        mapped = [code and self.code(target, self.wish(source, code)) for code in distinct.tolist()]
        return np.array(mapped, np.int32)[inverse]

    def _shifted(self, slot: Slot, wish: Wish, sign: int) -> Wish:
        days = sign * self.today.toordinal() if slot.type == "date" and slot.column else 0
        return wish._replace(low=wish.low + days, high=wish.high + days)


def _common_wishes(slot: Slot, earlier: dict[str, list[Wish]]) -> list[Wish]:
    if slot.type == "choice":
        return [Wish((value,)) for value in slot.values]
    inherited = earlier[slot.spec.default] if slot.spec.default else []
    known = np.unique(slot.measures[~np.isnan(slot.measures)]) if slot.measures is not None else np.empty(0)
    own = _searches(slot, known) if len(known) else [Wish.exactly(float(x)) for x in _entries(slot, earlier)]
    return list(dict.fromkeys(own + inherited))


def _searches(slot: Slot, known: Array) -> list[Wish]:
    """What people ask of a column that holds these values."""
    if slot.type == "time":
        return [Wish(low=start * 60, high=min(end * 60, LAST_MINUTE)) for start, end in WINDOWS]
    if slot.type == "date" or len(known) <= MOST_NUMBERS:
        return [Wish.exactly(value) for value in known[-366:].tolist()]
    limits = sorted({float(f"{limit:.2g}") for limit in np.quantile(known, [0.2, 0.4, 0.6, 0.8])})
    return [Wish(high=limit) for limit in limits] + [Wish(low=limit) for limit in limits]


def _entries(slot: Slot, earlier: dict[str, list[Wish]]) -> Array:
    """What people enter in a form."""
    spec = slot.spec
    if slot.type == "date":
        start = earlier[spec.after][-1].high if spec.after else 0
        if start > date(1900, 1, 1).toordinal():  # an ordinal from a table
            start = max(start - date.today().toordinal(), 0)
        return start + np.arange(1, DAYS_AHEAD + 1)
    if slot.type == "time":
        return np.arange(8 * 60, 22 * 60, 30)
    low = spec.min if spec.min is not None else min(1, spec.max if spec.max is not None else 1)
    high = spec.max if spec.max is not None else low + 9
    return np.unique(np.linspace(low, high, MOST_NUMBERS).round().clip(low, high))
