"""Between acts in PyDial's notation and the arrays of one dialogue."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from dialoom.acts import DONTCARE, Act, Item
from dialoom.batch import Array
from dialoom.slots.codebook import ANY, Codebook
from dialoom.slots.layout import Layout
from dialoom.slots.moves import System, SystemMoves, User, UserMoves
from dialoom.slots.ontology import Field, Mode, Part, Slot, fold
from dialoom.slots.wishes import Wish, read_bounds, write_bounds

NONE, NOT_AVAILABLE = "none", "not available"

_PLAIN = {System.HELLO: "hello", System.REQMORE: "reqmore", System.PARDON: "repeat", System.BYE: "bye"}
_OVERHEARD = {  # with the names that DSTC2 gives them; the first that a turn holds decides its type
    "select": System.SELECT,
    "confreq": System.IMPLICIT,
    "confirm": System.CONFIRM,
    "expl_conf": System.CONFIRM,
    "request": System.REQUEST,
    "canthelp": System.NO_MATCH,
    "offer": System.OFFER,
    "inform": System.OFFER,
    "reqmore": System.REQMORE,
}


class Notation:
    def __init__(self, layout: Layout, codebook: Codebook) -> None:
        self.layout = layout
        self.codebook = codebook
        self._names: dict[Part, dict[str, Field]] = {}

    def field(self, name: str, part: Part) -> Field | None:
        """What a name in an act stands for: a field of this part, or else any slot."""
        if part not in self._names:
            fields = [*part.fields, *self.layout.slots][::-1]  # the first to bear a name keeps it
            called = {fold(word): each for each in fields for word in (*each.spec.called, each.name)}
            self._names[part] = called | {each.name: each for each in fields}
        return self._names[part].get(name) or self._names[part].get(fold(name))

    def row(self, name: str, part: Part, recent: Iterable[int] = ()) -> int:
        """The row of that name, or -1. Of namesakes, a recent one is meant."""
        names = part.key.cells if part.key else []
        for row in recent:
            if fold(names[row]) == fold(name):
                return row
        if name in names:
            return names.index(name)
        return next((row for row, each in enumerate(names) if each.casefold() == fold(name)), -1)

    def wish(self, field: Field, value: str) -> Wish | None:
        """None for a value that the field cannot take."""
        if value == DONTCARE:
            return Wish()
        if field.type != "choice":
            return read_bounds(value, field.type, self.codebook.today)
        spelling = field.spellings.get(fold(value)) if isinstance(field, Slot) else value
        return Wish((spelling,)) if spelling else None

    def wishes(self, codes: Array) -> dict[Slot, Wish]:
        """From [slot] codes to the wishes that are known."""
        known = (self.layout.slots[index] for index in np.flatnonzero(codes))
        return {slot: self.codebook.wish(slot, int(codes[slot.index])) for slot in known}

    def cell(self, field: Field, row: int) -> Wish | None:
        """The wish that is just what a row has. None if its cell is empty."""
        if field.measures is None:
            held = (self.wish(field, value) for value in field.held(field.cells[row]))
            values = tuple(value for wish in held if wish for value in wish.among)
            return Wish(values) if values else None
        measure = field.measures[row] - (self.codebook.today.toordinal() if field.type == "date" else 0)
        return None if np.isnan(measure) else Wish.exactly(float(measure))

    def items(self, field: Field, wish: Wish) -> list[Item]:
        if wish == Wish():
            return [Item(field.name, DONTCARE)]
        if field.type != "choice":
            return [Item(field.name, write_bounds(wish, field.type, self.codebook.today))]
        return [Item(field.name, value, not wish.among) for value in wish.among or wish.without]

    def as_json(self, field: Field, wish: Wish) -> Any:
        """A wish as `state` holds it. Of several acceptable values, that is the first."""
        if field.type == "number" and wish.exact:
            return int(wish.low) if float(wish.low).is_integer() else wish.low
        return self.items(field, wish)[0].value

    def system_acts(self, said: SystemMoves) -> tuple[Act, ...]:
        type, part = System(said.type[0]), self.layout.parts[said.part[0]]
        if type in _PLAIN:
            return (Act(_PLAIN[type]),)
        stated = self._stated(said.values[0])
        if said.slot[0] >= 0:
            slot = self.layout.slots[said.slot[0]]
            if type == System.SELECT:
                rival = self.items(slot, self.codebook.wish(slot, int(said.other[0])))
                return (Act("select", (*stated, *rival)),)
            return (Act("confreq" if stated else "request", (*stated, Item(slot.name))),)
        if part.key is None or type == System.CONFIRM:
            return (Act("confirm", stated),)
        if type in (System.OFFER, System.REVIEW):
            return (Act("inform" if type == System.OFFER else "confirm", self._offered(said, part)),)
        listed = (Item("name", part.key.cells[row], True) for row in said.listed[0] if row >= 0)
        lack = Act("inform", (Item("name", NONE), *listed, *stated))
        again = type == System.NO_OTHERS and part.mode == Mode.BOOKING
        return (lack, Act("inform", self._offered(said, part))) if again else (lack,)

    def read_system(self, acts: Sequence[Act], said: SystemMoves, entertained: Array) -> None:
        """Fill a blank move with what logged acts say. `entertained` holds the codes that the belief has."""
        part, types = self.layout.parts[said.part[0]], {act.type for act in acts}
        type = next((type for name, type in _OVERHEARD.items() if name in types), System.HELLO)
        for act, (name, value, negated) in [(each, item) for each in acts for item in each.items]:
            field = self.field(name, part)
            if field is part.key and value and not negated:
                said.row[0] = self.row(value, part)
                type = System.NO_MATCH if value == NONE and type == System.OFFER else type
            if not isinstance(field, Slot) or negated:
                continue
            if said.slot[0] < 0 and (act.type == "select" or (value is None and act.type != "inform")):
                said.slot[0] = field.index
            wish = None if value is None else self.wish(field, value)
            # What an offer says of its row bears only on wishes that the user may have stated.
            offering = _OVERHEARD.get(act.type) == System.OFFER and Item("name", NONE) not in act.items
            if wish is not None and (not offering or self.codebook.code(field, wish) in entertained):
                if said.values[0, field.index]:
                    said.other[0] = self.codebook.code(field, wish)
                else:
                    said.values[0, field.index] = self.codebook.code(field, wish)
        if type in (System.REQUEST, System.IMPLICIT) and said.values.any():
            type = System.IMPLICIT if said.slot[0] >= 0 else System.CONFIRM
        if type == System.CONFIRM and part.mode in (Mode.FORM, Mode.BOOKING):
            whole = said.row[0] >= 0 if part.key else said.values[0, self.layout.asks[part.index]].all()
            type = System.REVIEW if whole else type
        said.type[0] = type

    def user_acts(self, moves: UserMoves, at: int, part: Part) -> tuple[Act, ...]:
        type, stated = User(moves.type[at]), self._stated(moves.values[at])
        items = [Item("type", part.spec.entity or part.name)] if moves.names_entity[at] else []
        if moves.row[at] >= 0 and part.key:
            items.append(Item("name", part.key.cells[moves.row[at]]))
        items += [*stated, *([Item("", DONTCARE)] if moves.indifferent[at] else [])]
        asked = (self.layout.ontology.fields[index] for index in moves.asks[at] if index >= 0)
        items += [Item(field.name) for field in asked if type != User.CONFIRM or not stated]
        if type == User.DENY and items:
            if not (
                stated and moves.denied[at]
            ):  # the first value of a deny() would be taken as the wrong one
                return Act("deny"), Act("inform", tuple(items))
            slot = self.owner(int(moves.denied[at])) or self.layout.ontology.slots[stated[0].slot]
            items[:0] = self.items(slot, self.codebook.wish(slot, int(moves.denied[at])))[:1]
        return (Act(type.name.lower(), tuple(items)),)

    def owner(self, code: int) -> Slot | None:
        """The slot that a code belongs to. `ANY` belongs to all."""
        if code >= self.codebook.size:
            return self.codebook.added[code - self.codebook.size][0]
        return next((slot for slot in self.layout.slots if code in self.codebook.codes(slot)), None)

    def _stated(self, codes: Array) -> tuple[Item, ...]:
        return tuple(item for slot, wish in self.wishes(codes).items() for item in self.items(slot, wish))

    def _offered(self, said: SystemMoves, part: Part) -> tuple[Item, ...]:
        assert part.key
        row, items = int(said.row[0]), []
        for field in (*part.slots, *part.info):
            code = said.values[0, field.index] if isinstance(field, Slot) else 0
            shown = isinstance(field, Slot) and said.shown[0, field.index]
            if field.column and (shown or said.told[0, field.index]):
                cell = self.cell(field, row)
                items += self.items(field, cell) if cell else [Item(field.name, NOT_AVAILABLE)]
            elif isinstance(field, Slot) and code > (ANY if field.column else 0):
                items += self.items(field, self.codebook.wish(field, int(code)))
            elif said.told[0, field.index]:
                items.append(Item(field.name, NOT_AVAILABLE))
        return (Item("name", part.key.cells[row]), *items)
