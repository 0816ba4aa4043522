"""The ontology as arrays that are looked up by part, slot or code."""

from collections.abc import Iterator

import numpy as np

from dialoom.batch import Array
from dialoom.slots.codebook import ANY, Codebook
from dialoom.slots.index import RowIndex, count_rows
from dialoom.slots.ontology import Mode, Ontology

INDIFFERENCE = 0.2  # the expected share of wishes that are "any"
ABSENT = 0.03  # how often people ask for a value that no row has, relative to one that some row has


class Layout:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self.parts = parts = ontology.parts
        self.slots = slots = list(ontology.slots.values())
        self.codebook = codebook = Codebook(ontology)
        self.tables = {part.index: RowIndex(part, codebook) for part in parts if part.sheet is not None}

        self.mode = np.array([part.mode for part in parts])  # [part]
        self.part_of = np.array([slot.part.index for slot in slots])  # [slot]
        self.owns = self.part_of == np.arange(len(parts))[:, None]  # [part, slot]
        self.asks = self.owns & [not slot.spec.fixed for slot in slots]  # [part, slot]
        self.has_column = np.array([slot.column is not None for slot in slots])  # [slot]
        self.allows_any = np.array([slot.spec.any for slot in slots])  # [slot]

        # Actions name a slot by its position in its part, so their number does not grow with the parts.
        self.width = max(len(part.asked) for part in parts)
        self.occupied = np.arange(self.width) < self.asks.sum(axis=1)[:, None]  # [part, position]
        self.slot_at = np.zeros(self.occupied.shape, int)  # [part, position]
        self.slot_at[self.occupied] = np.nonzero(self.asks)[1]

        self.goals = max(1, int((self.mode != Mode.QUESTION).sum()))
        questions = int(self.asks.sum()) + self.goals
        self.most_turns = 25 if parts[0].mode == Mode.SEARCH else max(25, 4 * questions)
        self._weigh_values()

    def by_table(self, part: Array) -> Iterator[tuple[RowIndex, Array]]:
        """Each table, with the positions in `part` that search it."""
        for index, table in self.tables.items():
            if len(at := np.flatnonzero(part == index)):
                yield table, at

    def by_position(self, per_slot: Array, part: Array) -> Array:
        """From [dialogue, slot] to [dialogue, position]. Positions that a part lacks hold 0."""
        if len(self.parts) == 1:
            return per_slot
        return np.take_along_axis(per_slot, self.slot_at[part], axis=1) * self.occupied[part]

    def _weigh_values(self) -> None:
        """What the table says about what people will ask for."""
        # [code]: the chance of a wish, relative to an even one. The last entry serves codes added later.
        self.commonness = np.ones(self.codebook.size + 1, np.float32)
        self.variety = np.ones(len(self.slots), np.float32)  # [slot]: the chance that two rows differ on it
        for table in self.tables.values():
            for slot in table.slots:
                codes = self.codebook.codes(slot)
                rows = count_rows(table.bits[codes.start : codes.stop])
                weights = np.where(rows, rows**0.25, ABSENT)
                self.commonness[codes.start : codes.stop] = weights / weights.mean()
                self.variety[slot.index] = 1 - ((rows / table.rows) ** 2).sum().clip(0, 1)
        self.commonness[ANY] = 0  # it depends on the slot
        self.any_commonness = np.where(self.allows_any, INDIFFERENCE * self.codebook.count, 0.02).clip(0, 2)
