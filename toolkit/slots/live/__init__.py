"""A manager's batch of one, read and written as slots, wishes and rows rather than as arrays."""

from collections.abc import Sequence

import numpy as np

from dialoom.acts import Item
from dialoom.batch import Array
from dialoom.slots.codebook import UNKNOWN
from dialoom.slots.live.notation import Notation
from dialoom.slots.live.shortlist import ONLY, Shortlist
from dialoom.slots.manager import SlotsManager
from dialoom.slots.moves import System
from dialoom.slots.ontology import Field, Part, Slot
from dialoom.slots.wishes import Wish

OFFERS = (System.OFFER, System.REVIEW, System.NO_OTHERS)


class Live:
    def __init__(self, manager: SlotsManager) -> None:
        self.manager = manager
        self.layout = manager.layout
        self.slots = manager.layout.ontology.slots
        self.codebook = manager.codebook
        self.notation = Notation(self.layout, self.codebook)
        manager.search = self.shortlist = Shortlist(self.layout, self.codebook)
        self.refresh()

    @property
    def part(self) -> Part:
        return self.layout.parts[self.manager.part[0]]

    @property
    def last_move(self) -> System:
        """What the person is answering."""
        return System(self.manager.said.type[0])

    @property
    def asked(self) -> Slot | None:
        index = self.manager.said.slot[0]
        return self.layout.slots[index] if index >= 0 else None

    @property
    def row(self) -> int:
        """The row under discussion, or -1."""
        return int(self.shortlist.row[0])

    @property
    def wishes(self) -> dict[Slot, Wish]:
        """Those of the present part."""
        return self.notation.wishes(self.manager.wishes[0])

    def field(self, name: str) -> Field | None:
        return self.notation.field(name, self.part)

    def slots_in(self, items: Sequence[Item]) -> list[Slot]:
        return [slot for item in items if isinstance(slot := self.field(item.slot), Slot)]

    def held(self, slot: Slot) -> Wish | None:
        """What the person most likely wants of a slot in any part, if they have said."""
        belief = self.manager.tracker.belief
        chances = belief.chances[0, slot.index].tolist()
        if chances[0] <= 1 - sum(chances):
            return None
        wish = self.codebook.wish(slot, int(belief.best[0, slot.index]))
        return wish if slot.spec.any or wish != Wish() else None

    def earliest(self, slot: Slot) -> Wish | None:
        """The date that a slot may not precede."""
        return self.held(self.slots[slot.spec.after]) if slot.spec.after else None

    def is_open(self, slot: Slot) -> bool:
        """Whether the present part has yet to learn it."""
        return slot in self.part.asked and not self.manager.wishes[0, slot.index]

    def is_settled(self, part: Part) -> bool:
        return bool(self.manager.agreed[0, part.asked[0].index])

    def is_declined(self, part: Part) -> bool:
        return any(self.held(gate) == Wish(("no",)) for gate in part.gates)

    def booked(self, part: Part) -> int:
        return int(self.manager.booked[0, part.index])

    def matches(self, without: Sequence[Field] = ()) -> Array:
        """The rows that meet the wishes, or would `without` some of them, best first."""
        wishes = self.shortlist.in_force(self.manager.wishes[0])
        wishes[[field.index for field in without if isinstance(field, Slot)]] = UNKNOWN
        return self.shortlist.rows(self.part.index, wishes, filtered=not without)

    def believe(self, slot: Slot, wish: Wish | None) -> None:
        """Be sure of a wish, or with None forget it. Either way, nothing is accepted any more."""
        code = UNKNOWN if wish is None else self.codebook.code(slot, wish)
        self.manager.tracker.belief.set(ONLY, slot.index, code, wish is not None)
        self.manager.accepted[0] = 0
        self.refresh()

    def focus(self, row: int) -> None:
        self.shortlist.focus(ONLY, np.array([row]))

    def refresh(self) -> None:
        """Bring the manager's wishes and search up to date with its belief."""
        self.manager.read_wishes()
        self.shortlist.refresh(ONLY, self.manager.part, self.manager.wishes)
