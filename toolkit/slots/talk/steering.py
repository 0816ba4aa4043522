"""Changes to a live dialogue that only people ask for: picking and ranking rows, and changing their minds."""

from collections.abc import Callable, Sequence

import numpy as np

from dialoom.acts import Item
from dialoom.batch import Array
from dialoom.slots.codebook import UNKNOWN
from dialoom.slots.ontology import Field, Mode, Part, Slot, fold
from dialoom.slots.shortlist import ONLY
from dialoom.slots.talk.meaning import Interpreter, Meaning, Objection
from dialoom.slots.wishes import Wish


class Steering:
    def __init__(self, interpreter: Interpreter, grades: Callable[[Field], list[str]]) -> None:
        self.grades = grades  # a choice's values from least to most, if they have an order
        self.interpreter = interpreter
        self.manager = interpreter.manager
        self.notation = interpreter.notation
        self.shortlist = interpreter.shortlist

    @property
    def part(self) -> Part:
        return self.manager.layout.parts[self.manager.part[0]]

    def conditions(self, items: Sequence[Item]) -> dict[Field, Wish]:
        """The items that say something about a column of the present table."""
        found: dict[Field, Wish] = {}
        for name, value, negated in items:
            field = self.notation.field(name, self.part)
            if field and field.column and field.part is self.part and value:
                if (wish := self.notation.wish(field, value)) is not None:
                    held = found.get(field, Wish())
                    found[field] = (
                        held._replace(without=held.without + wish.among)
                        if negated
                        else wish._replace(among=held.among + wish.among)
                    )
        return found

    def go_back(self, meaning: Meaning) -> None:
        """Return to a part that is over, if the person has agreed to or if nothing is lost by it."""
        slots = self.manager.layout.ontology.slots
        agreed = [slots[item.slot].part for item in meaning.asides.get("reopen", ()) if item.slot in slots]
        free = [
            slot.part for slot in meaning.late if not slot.spec.fixed and not self._undoes_booking(slot.part)
        ]
        if parts := [part for part in (*agreed, *free) if part.index < self.part.index]:
            self._reopen(min(parts, key=lambda part: part.index))

    def before(self, meaning: Meaning) -> None:
        """What must be in place when the manager hears the turn."""
        slots, asides = self.manager.layout.ontology.slots, meaning.asides
        for slot in meaning.wishes:
            self.shortlist.fallbacks.pop(slot, None)
        for name, value, _ in asides.get("fallback", ()):
            if (
                name in slots
                and slots[name].column
                and (wish := self.notation.wish(slots[name], value or ""))
            ):
                self.shortlist.fallbacks.setdefault(slots[name], []).append(wish)
        for item in asides.get("change", ()):
            slot = self.notation.field(item.slot, self.part)
            if isinstance(slot, Slot) and slot in self.part.asked and slot not in meaning.wishes:
                self.forget(slot)

    def after(self, meaning: Meaning) -> None:
        """What follows from the wishes as they now stand."""
        for slot in self.part.asked:  # a date that has been overtaken by the one it must follow
            source = self.manager.layout.ontology.slots.get(slot.spec.after or "")
            wish, earlier = self.interpreter.held(slot), source and self.interpreter.held(source)
            if wish and earlier and wish.high < earlier.low:
                meaning.objections.append(Objection("too_early", slot, wish))
                self.forget(slot)
                self.settle()
        if self.part.key and meaning.asides.keys() & {"prefer", "rank", "fallback"}:
            preferred = self.conditions(meaning.asides.get("prefer", ()))
            filters = {**self.shortlist.filters, **preferred}
            self.shortlist.filters = {field: wish for field, wish in filters.items() if wish != Wish()}
            for name, value, _ in meaning.asides.get("rank", ()):
                field = self.notation.field(name, self.part)
                if field and field.column and field.part is self.part and value:
                    self.shortlist.order = self._order(field, value)
                    self.shortlist.row[0] = self.shortlist.rejected[0] = -1
            self.shortlist.mention([], afresh=True)
            self.settle()

    def drop_unmet_filters(self) -> dict[Field, Wish]:
        """Give up wishes about info columns if they alone rule out every row. Returns those."""
        shortlist, filters = self.shortlist, self.shortlist.filters
        if not filters or len(shortlist.rows(self.part.index, shortlist.in_force(self.manager.wishes[0]))):
            return {}
        shortlist.filters = {}
        return filters if shortlist.candidate[0] >= 0 else {}

    def find(self, items: Sequence[Item]) -> int:
        """The row that a person picks by its position, name or cells, or -1."""
        shortlist, part, conditions = self.shortlist, self.part, self.conditions(items)
        for name, value, _ in items:
            if name == "position" and value and not conditions:
                return shortlist.at_position(value)
            if name == "name" and value:
                return self.notation.row(value, part, shortlist.mentioned[::-1])
        wishes = shortlist.in_force(self.manager.wishes[0])
        wider = wishes.copy()
        wider[[field.index for field in conditions if isinstance(field, Slot)]] = UNKNOWN
        matches = shortlist.rows(part.index, wishes)
        known = [row for row in [*shortlist.row, *shortlist.mentioned] if row in matches]
        rows = np.concatenate(
            [np.array(known, int), matches, shortlist.rows(part.index, wider, filtered=False)]
        )
        for field, wish in sorted(conditions.items(), key=lambda pair: pair[0].type == "time"):
            met = shortlist.meets(field, wish, rows)
            if (
                not met.any()
                and len(rows)
                and field.type == "time"
                and wish.exact
                and field.measures is not None
            ):
                met = (
                    np.arange(len(rows))
                    == np.nan_to_num(abs(field.measures[rows] - wish.low), nan=np.inf).argmin()
                )
            rows = rows[met]
        return int(rows[0]) if len(rows) else -1

    def turn_to(self, row: int) -> None:
        """Put a row under discussion. To book it is to want what it has."""
        part, manager = self.part, self.manager
        if part.mode == Mode.BOOKING:
            met = manager.layout.tables[part.index].meets(
                np.array([row]), manager.wishes, self.notation.codebook
            )
            for slot in part.asked:
                if slot.column and not (met[0, slot.index] and manager.wishes[0, slot.index]):
                    self._believe(slot, self.notation.cell(slot, row) or Wish())
            self.settle()
        self.shortlist.focus(ONLY, np.array([row]))
        manager.news[0], manager.accepted[0] = True, 0

    def forget(self, slot: Slot) -> None:
        self.manager.tracker.belief.set(ONLY, slot.index, UNKNOWN, 0)
        self.manager.accepted[0] = 0

    def settle(self) -> None:
        """Bring the manager's wishes and search up to date with its belief."""
        self.manager.read_wishes()
        self.shortlist.refresh(ONLY, self.manager.part, self.manager.wishes)

    def _undoes_booking(self, part: Part) -> bool:
        """Whether going back to a part would take back something that the person has agreed to."""
        later = self.manager.layout.parts[part.index :]
        return any(
            each.mode != Mode.QUESTION and self.manager.agreed[0, each.asked[0].index] for each in later
        )

    def _reopen(self, part: Part) -> None:
        """Go back to a part. What was wished for later ones is kept, but has to be agreed again."""
        manager = self.manager
        for slot in manager.layout.slots:
            if slot.part.index > part.index and slot.spec.default:
                self.forget(slot)
        manager.agreed[0, manager.layout.part_of >= part.index] = UNKNOWN
        row, manager.booked[0, part.index :] = manager.booked[0, part.index], -1
        manager.enter(part, ONLY)
        if row >= 0:
            self.shortlist.focus(ONLY, np.array([row]))
        manager.said = manager.blank()

    def _believe(self, slot: Slot, wish: Wish) -> None:
        self.manager.tracker.belief.set(ONLY, slot.index, self.notation.codebook.code(slot, wish), 1)

    def _order(self, field: Field, value: str) -> Array:
        if field.measures is not None:
            return np.nan_to_num(-field.measures if value == "most" else field.measures, nan=np.inf)
        grades = self.grades(field)
        grades = grades[::-1] if value in grades[1:] else grades if value in grades else [value]
        places = {fold(grade): place for place, grade in enumerate(grades)}
        by_cell = {cell: places.get(fold(cell), len(places)) for cell in set(field.cells)}
        return np.array([by_cell[cell] for cell in field.cells])
