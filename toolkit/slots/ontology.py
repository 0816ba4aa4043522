"""The slots, tables and parts of a domain, resolved from its file and checked against each other."""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import chain

from dialoom.acts import DONTCARE
from dialoom.batch import Array
from dialoom.documents import Document, Place
from dialoom.errors import DialoomError, Mistake, Mistakes, suggest
from dialoom.slots.schema import (
    MOST_SLOTS,
    MOST_VALUES,
    Goal,
    InfoSpec,
    PartSpec,
    SlotsFile,
    SlotSpec,
    ValueType,
)
from dialoom.tables import Sheet, Unit, read_table

YES_NO = [("yes", "no"), ("true", "false"), ("y", "n"), ("1", "0")]


class Mode(IntEnum):
    QUESTION = 0  # one slot, which closes the part itself
    FORM = 1  # several slots, read back for a yes
    BOOKING = 2  # slots, then a row to accept
    SEARCH = 3  # rows are offered until goodbye


@dataclass(eq=False)
class Field:
    """Something that can be asked about: a slot, an info column, or the name of a row."""

    name: str
    spec: InfoSpec
    place: Place
    part: "Part" = field(repr=False)
    column: str | None = None
    measures: Array | None = field(default=None, repr=False)  # the column as floats, unless it is a choice
    index: int = -1  # in `Ontology.fields`; slots come first

    @property
    def type(self) -> ValueType:
        return self.spec.type

    @property
    def label(self) -> str:
        return self.spec.called[0] if self.spec.called else self.name.replace("_", " ")

    @property
    def cells(self) -> list[str]:
        return self.part.sheet.columns[self.column] if self.part.sheet and self.column else []

    @cached_property
    def distinct(self) -> list[str]:
        """The values in its column, each once, in the table's order."""
        cells = list(filter(None, dict.fromkeys(self.cells)))
        return list(dict.fromkeys(chain(*map(self.held, cells)))) if self.spec.separator else cells

    def held(self, cell: str) -> list[str]:
        """The values in a cell: none if it is empty, and several only if the field has a separator."""
        pieces = cell.split(self.spec.separator) if self.spec.separator else [cell]
        return list(filter(None, map(str.strip, pieces)))

    @cached_property
    def unit(self) -> Unit:
        sheet = self.part.sheet
        return sheet.unit(self.column) if sheet and self.column and self.type == "number" else Unit()


@dataclass(eq=False)
class Slot(Field):
    spec: SlotSpec
    spellings: dict[str, str] = field(default_factory=dict, repr=False)  # a choice's values, by `fold`

    @cached_property
    def values(self) -> list[str]:
        return list(self.spellings.values())

    @cached_property
    def yes_no(self) -> tuple[str, str] | None:
        """The values that mean yes and no, if that is all the slot holds."""
        for yes, no in YES_NO:
            if self.spellings.keys() == {yes, no}:
                return self.spellings[yes], self.spellings[no]
        return None


@dataclass(eq=False)
class Part:
    """A partition of the dialogue. An optional goal makes two: its yes/no gate, then the goal."""

    name: str
    spec: Goal
    place: Place
    index: int
    mode: Mode = Mode.QUESTION
    sheet: Sheet | None = field(default=None, repr=False)
    slots: list[Slot] = field(default_factory=list)  # fixed ones too
    info: list[Field] = field(default_factory=list)
    key: Field | None = None  # called `name` in acts
    is_gate: bool = False
    gates: list[Slot] = field(default_factory=list)  # it takes place only if all of these are yes

    @property
    def asked(self) -> list[Slot]:
        return [slot for slot in self.slots if not slot.spec.fixed]

    @property
    def fields(self) -> list[Field]:
        return [*self.slots, *self.info, *([self.key] if self.key else [])]


def fold(text: str) -> str:
    """The form in which two spellings of one value are equal."""
    return " ".join(text.casefold().split())


class Ontology:
    def __init__(self, document: Document, file: SlotsFile) -> None:
        self.parts: list[Part] = []
        self.slots: dict[str, Slot] = {}
        self._document = document
        self._mistakes: list[Mistake] = []
        if not file.parts:
            self._add_goal(file.name or document.path.stem, file, (), [])
        else:
            for key in sorted(file.model_fields_set & Goal.model_fields.keys() - {"templates"}):
                self._wrong((key,), f"with 'parts', '{key}' belongs inside one of them.")
        for name, spec in file.parts.items():
            self._add_part(name, spec)
        if self._mistakes:
            raise Mistakes(self._mistakes)
        told = [told for part in self.parts for told in part.fields if not isinstance(told, Slot)]
        self.fields: list[Field] = [*self.slots.values(), *told]
        for index, each in enumerate(self.fields):
            each.index = index

    def _add_part(self, name: str, spec: PartSpec) -> None:
        place = ("parts", name)
        optional = {part.name: part for part in self.parts if not part.is_gate and part.gates}
        gates = list(optional[spec.needs].gates) if spec.needs in optional else []
        if spec.needs and spec.needs not in optional:
            hint = suggest(spec.needs, optional)
            self._wrong((*place, "needs"), f"no optional part above is called '{spec.needs}'. {hint}")
        if spec.table and not spec.book:
            self._wrong((*place, "table"), "a part with a table ends in a booking. Add 'book: true'.")
        if spec.optional:
            question = SlotSpec(values=["yes", "no"], ask=spec.optional, called=spec.called, any=False)
            gate = Part(name, Goal(), place, len(self.parts), is_gate=True, gates=gates)
            self.parts.append(gate)
            self._add_slot(name, question, place, gate)
            gates = [*gates, *gate.slots]
        self._add_goal(name, spec, place, gates)

    def _add_goal(self, name: str, spec: Goal, place: Place, gates: list[Slot]) -> None:
        part = Part(name, spec, place, len(self.parts), gates=gates)
        self.parts.append(part)
        if spec.table:
            try:
                part.sheet = read_table(self._document.path.parent / spec.table, spec.sheet)
            except Mistakes as found:
                self._mistakes += found.mistakes
            except DialoomError as error:
                self._wrong((*place, "table"), str(error))
        for key in ("info", "book", "key", "sheet"):
            if getattr(spec, key) and not spec.table:
                self._wrong((*place, key), f"'{key}' needs a table. Add 'table: FILE.csv'.")
        for slot, slot_spec in spec.slots.items():
            self._add_slot(slot, slot_spec, (*place, "slots", slot), part)
        if not part.asked:
            hint = f" {suggest('', part.sheet.columns)}" if part.sheet else ""
            self._wrong((*place, "slots"), f"there is nothing to ask. List a slot under 'slots'.{hint}")
        if part.sheet is None:
            part.mode = Mode.FORM if len(part.asked) > 1 else Mode.QUESTION
            return
        part.mode = Mode.BOOKING if spec.book else Mode.SEARCH
        key = spec.key or part.sheet.find("name") or next(iter(part.sheet.columns))
        part.key = Field("name", InfoSpec(column=key), (*place, "key"), part)
        part.info = [
            Field(told, told_spec, (*place, "info", told), part)
            for told, told_spec in spec.info.items()
            if told not in spec.slots and told != "name"
        ]
        for told in (part.key, *part.info):
            self._attach_column(told, required=True)

    def _add_slot(self, name: str, spec: SlotSpec, place: Place, part: Part) -> None:
        slot = Slot(name, spec, place, part)
        if name in self.slots:
            self._wrong(place, f"an earlier slot or optional part is also called '{name}'. Rename one.")
        self._attach_column(slot, required=bool(spec.column) or (slot.type == "choice" and not spec.values))
        self._refuse_excess(slot)
        source = self._earlier(slot, "default", spec.default)
        if slot.type == "choice":
            for value in (*spec.values, *slot.distinct, *(source.values if source else [])):
                slot.spellings.setdefault(fold(value), " ".join(value.split()))
            slot.spellings.pop(DONTCARE, None)  # every slot has it already, as indifference
            for yes, no in YES_NO[:3]:  # a column that says yes or nothing is still a question of whether
                if slot.spellings.keys() == {yes}:
                    slot.spellings[no] = no
        self._earlier(slot, "after", spec.after)
        self._check_slot(slot)
        self.slots[name] = slot
        part.slots.append(slot)

    def _refuse_excess(self, slot: Slot) -> None:
        values = sum(len(earlier.spellings) for earlier in self.slots.values())
        values += len({*slot.spec.values, *slot.distinct}) if slot.type == "choice" else 0
        for count, limit, what in (
            (len(self.slots) + 1, MOST_SLOTS, "slots"),
            (values, MOST_VALUES, "values"),
        ):
            if count > limit:
                self._wrong(
                    slot.place, f"with '{slot.name}' the domain passes the limit of {limit:,} {what}."
                )
                raise Mistakes(self._mistakes)

    def _attach_column(self, told: Field, required: bool) -> None:
        sheet, wanted = told.part.sheet, told.spec.column or told.name
        if sheet is None:
            return
        told.column = sheet.find(wanted)
        if told.column is None:
            if required:
                hint = suggest(wanted, sheet.columns)
                self._wrong((*told.place, "column"), f"{sheet.path.name} has no column '{wanted}'. {hint}")
        elif told.spec.type != "choice":
            try:
                told.measures = sheet.measure(told.column, told.spec.type)
            except Mistakes as found:
                if any(character.isdigit() for cell in told.distinct[:100] for character in cell):
                    self._mistakes += found.mistakes
                else:
                    message = f"the column {told.column} has cells such as '{told.distinct[0][:60]}'"
                    self._wrong(
                        (*told.place, "type"), f"{message}, so it is no {told.type}. Remove its type."
                    )

    def _earlier(self, slot: Slot, key: str, name: str | None) -> Slot | None:
        """The slot that `default` or `after` points to."""
        if name is None:
            return None
        fitting = {
            other.name: other
            for other in self.slots.values()
            if other.type == slot.type and (key == "after" or other.part is not slot.part)
        }
        if name not in fitting:
            where = "above" if key == "after" else "of an earlier part"
            hint = suggest(name, fitting)
            self._wrong((*slot.place, key), f"no {slot.type} slot {where} is called '{name}'. {hint}")
        return fitting.get(name)

    def _check_slot(self, slot: Slot) -> None:
        spec, place = slot.spec, slot.place
        types = {"values": "choice", "synonyms": "choice", "min": "number", "max": "number", "after": "date"}
        for key, type in types.items():
            if getattr(spec, key) not in (None, [], {}) and slot.type != type:
                self._wrong((*place, key), f"'{key}' is for slots with 'type: {type}'.")
        if spec.min is not None and spec.max is not None and spec.min > spec.max:
            self._wrong((*place, "min"), f"min ({spec.min:g}) is above max ({spec.max:g}). Swap them.")
        if spec.fixed and not spec.default:
            self._wrong((*place, "fixed"), "a fixed slot needs a 'default' to take its value from.")
        unread = slot.part.spec.table and slot.column is None  # already reported
        if slot.type != "choice" or (unread and not spec.values):
            return
        if not slot.spellings:
            self._wrong(
                place, f"'{slot.name}' has no values. Add 'values: [a, b]', or a type such as number."
            )
        for value in spec.synonyms:
            if fold(value) not in slot.spellings:
                hint = suggest(value, slot.values)
                self._wrong((*place, "synonyms", value), f"'{value}' is not a value of {slot.name}. {hint}")

    def _wrong(self, place: Place, message: str) -> None:
        self._mistakes.append(self._document.mistake(place, message))
