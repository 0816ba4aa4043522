"""Changes to a live dialogue that only people ask for: picking and ranking rows, and changing their minds."""

from collections.abc import Callable, Sequence

import numpy as np

from dialoom.acts import Item
from dialoom.batch import Array
from dialoom.slots.codebook import UNKNOWN
from dialoom.slots.live import Live
from dialoom.slots.live.shortlist import ONLY
from dialoom.slots.ontology import Field, Mode, Part, Slot, fold
from dialoom.slots.talk.meaning import Meaning, Objection
from dialoom.slots.wishes import Wish


class Steering:
    def __init__(self, live: Live, grades: Callable[[Field], list[str]]) -> None:
        self.live = live
        self.manager = live.manager
        self.shortlist = live.shortlist
        self.grades = grades  # a choice's values from least to most, if they have an order
        self._waiting: list[Item] = []  # preferences about the rows of a later part

    def go_back(self, meaning: Meaning) -> None:
        """Return to a part that is over, if the person has agreed to or if nothing is lost by it."""
        live = self.live
        agreed = [slot.part for slot in live.slots_in(meaning.asides.get("reopen", ()))]
        late = (slot.part for slot in meaning.late if not slot.spec.fixed)
        free = [part for part in late if not self._undoes_booking(part) and not live.is_declined(part)]
        if parts := [part for part in (*agreed, *free) if part.index < live.part.index]:
            self._reopen(min(parts, key=lambda part: part.index))

    def before(self, meaning: Meaning) -> None:
        """What must be in place when the manager hears the turn."""
        live, fallbacks = self.live, self.shortlist.fallbacks
        for slot, wish in meaning.wishes.items():
            if wish != live.held(slot):
                fallbacks.pop(slot, None)
        for field, value in self.columns(meaning.asides.get("fallback", ())):
            if isinstance(field, Slot) and (second := live.notation.wish(field, value)):
                fallbacks.setdefault(field, []).append(second)
        for slot in live.slots_in(meaning.asides.get("change", ())):
            if slot in live.part.asked and slot not in meaning.wishes:
                live.believe(slot, None)

    def after(self, meaning: Meaning) -> None:
        """What follows from the wishes as they now stand."""
        live, shortlist = self.live, self.shortlist
        for slot in live.part.asked:  # a date that has been overtaken by the one it must follow
            if (earlier := live.earliest(slot)) and (wish := live.held(slot)) and wish.high < earlier.low:
                meaning.objections.append(Objection("too_early", slot, wish))
                live.believe(slot, None)
        # "Which times are there?" is answered by rows, and to ask for rows is not to mind about the rest.
        options = live.slots_in(meaning.asides.get("options", ()))
        spans = any(slot.measures is not None for slot in options)
        missing = [*filter(live.is_open, live.part.asked)]
        browsing = live.part.mode == Mode.BOOKING and (spans or meaning.asides.keys() & {"rank", "list"})
        if browsing and all(slot.spec.any for slot in missing):
            for slot in missing:
                live.believe(slot, Wish())
            if spans:
                meaning.asides["list"] = meaning.asides.pop("options")
        preferences = [*self._waiting, *meaning.asides.get("prefer", ())]
        self._waiting = [item for item in preferences if not self.columns([item])]
        preferred = self.conditions(preferences)
        if live.part.key and (preferred or meaning.asides.keys() & {"rank", "fallback"}):
            filters = shortlist.filters | preferred
            shortlist.filters = {field: wish for field, wish in filters.items() if wish != Wish()}
            for field, value in self.columns(meaning.asides.get("rank", ())):
                shortlist.order = self._order(field, value)
                shortlist.row[0] = shortlist.rejected[0] = -1
            shortlist.mention([], afresh=True)
            live.refresh()

    def columns(self, items: Sequence[Item]) -> list[tuple[Field, str]]:
        """The items that give a value for a column of the present table."""
        named = ((self.live.field(item.slot), item.value) for item in items)
        return [(each, value) for each, value in named if each and each.column and value and self._here(each)]

    def conditions(self, items: Sequence[Item]) -> dict[Field, Wish]:
        """Those items as wishes."""
        found: dict[Field, Wish] = {}
        for item in items:
            for field, value in self.columns([item]):
                held, wish = found.get(field, Wish()), self.live.notation.wish(field, value)
                if wish is not None and item.negated:
                    found[field] = held._replace(without=held.without + wish.among)
                elif wish is not None:
                    found[field] = wish._replace(among=held.among + wish.among)
        return found

    def drop_unmet_filters(self) -> dict[Field, Wish]:
        """Give up wishes about info columns if they alone rule out every row. Returns those."""
        shortlist, filters = self.shortlist, self.shortlist.filters
        if not filters or len(self.live.matches()):
            return {}
        shortlist.filters = {}
        return filters if shortlist.candidate[0] >= 0 else {}

    def drop_spent_filters(self) -> bool:
        """Give up wishes about info columns, but for exclusions, once all their rows are turned down."""
        shortlist, filters = self.shortlist, self.shortlist.filters
        exclusions = {field: wish for field, wish in filters.items() if wish.without}
        if filters == exclusions or not shortlist.exhausted[0] or self.manager.wants_other[0] <= 0.5:
            return False
        shortlist.filters = exclusions
        self.live.refresh()
        return not shortlist.exhausted[0]

    def find(self, items: Sequence[Item]) -> int:
        """The row that a person picks by its position, name or cells, or -1. It may be at another time."""
        live, shortlist, conditions = self.live, self.shortlist, self.conditions(items)
        for name, value, _ in items:
            if name == "position" and value and not conditions:
                row = shortlist.at_position("previous" if value == "other" else value)
                if value != "other" or row in live.matches():
                    return row
            if name == "name" and value:
                return live.notation.row(value, live.part, shortlist.mentioned[::-1])
        matches, known = live.matches(), np.array([live.row, *shortlist.mentioned])
        times = [slot for slot in live.part.asked if slot.type == "time"]
        wider = (live.matches([*conditions]), live.matches([*conditions, *times]))
        rows = np.concatenate([known[np.isin(known, matches)], matches, *wider])
        for field, wish in sorted(conditions.items(), key=lambda pair: pair[0].type == "time"):
            met = shortlist.meets(field, wish, rows)
            nearly = field.type == "time" and wish.exact and len(rows) and not met.any()
            rows = np.array([shortlist.nearest(field, wish, rows)]) if nearly else rows[met]
        if Item("position", "other") in items:
            rows = np.concatenate([rows[rows != live.row], rows])
        return int(rows[0]) if len(rows) else -1

    def turn_to(self, row: int, conditions: dict[Field, Wish]) -> None:
        """Discuss a row that was picked by `conditions`. To book it is to change the wishes it breaks."""
        live, manager = self.live, self.manager
        if live.part.mode == Mode.BOOKING:
            met = live.layout.tables[live.part.index].meets(np.array([row]), manager.wishes, live.codebook)
            for slot in live.part.asked:
                if slot.column and (live.is_open(slot) or not met[0, slot.index]):
                    live.believe(slot, self._admitting(slot, row, slot in conditions))
        # "One with breakfast" still holds for "the cheapest". A row picked outright sets no such wish.
        shortlist, rows = self.shortlist, np.array([row])
        filters = shortlist.filters | (conditions if conditions.keys() <= {*live.part.info} else {})
        shortlist.filters = {
            each: wish for each, wish in filters.items() if shortlist.meets(each, wish, rows)[0]
        }
        live.refresh()
        live.focus(row)
        manager.news[0], manager.accepted[0] = True, 0

    def _admitting(self, slot: Slot, row: int, stated: bool) -> Wish:
        """A wish that the row meets. Unless the person `stated` a new one, an old range only stretches."""
        old, cell = self.live.held(slot), self.live.notation.cell(slot, row)
        if cell and old and slot.measures is not None and not stated:
            return Wish(low=min(old.low, cell.low), high=max(old.high, cell.high))
        return cell or Wish()

    def _here(self, field: Field) -> bool:
        return field.part is self.live.part

    def _undoes_booking(self, part: Part) -> bool:
        """Whether going back to a part would take back something that the person has agreed to."""
        later = self.live.layout.parts[part.index :]
        return any(each.mode != Mode.QUESTION and self.live.is_settled(each) for each in later)

    def _reopen(self, part: Part) -> None:
        """Go back to a part. What was wished for later ones is kept, but has to be agreed again."""
        live, manager, row = self.live, self.manager, self.live.booked(part)
        for slot in live.layout.slots:
            if slot.part.index > part.index and slot.spec.default:
                live.believe(slot, None)
        manager.agreed[0, live.layout.part_of >= part.index] = UNKNOWN
        self.shortlist.unbooked |= {
            later.index: live.booked(later)
            for later in live.layout.parts[part.index :]
            if live.booked(later) >= 0
        }
        manager.booked[0, part.index :] = -1
        manager.enter(part, ONLY)
        if row >= 0:
            live.focus(row)
        manager.said = manager.blank()

    def _order(self, field: Field, value: str) -> Array:
        if field.measures is not None:
            return np.nan_to_num(-field.measures if value == "most" else field.measures, nan=np.inf)
        grades = self.grades(field)
        grades = grades[::-1] if value in grades[1:] else grades if value in grades else [value]
        places = {fold(grade): place for place, grade in enumerate(grades)}
        by_cell = {cell: places.get(fold(cell), len(places)) for cell in field.distinct}
        return np.array([by_cell.get(cell, len(places)) for cell in field.cells])
