"""What a line is read against."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from dialoom.acts import Act, Item
from dialoom.slots.ontology import Field, Part
from dialoom.slots.wishes import Wish


@dataclass(frozen=True)
class Context:
    today: date
    part: Part
    system: tuple[Act, ...] = ()  # what the system has just said
    wishes: Mapping[str, Wish] = field(default_factory=dict)  # the likeliest, by slot name
    offered: tuple[int, ...] = ()  # rows of the part's table that were named lately, the current one first
    embeddings: bool = False
    now: int | None = None  # minutes after midnight, if the time of day is known
    spans: Mapping[str, Wish] = field(default_factory=dict)  # just turned down as too wide, by slot name

    @cached_property
    def asked(self) -> list[str]:
        """The slots whose value the system is waiting for."""
        items = (
            item for act in self.system for item in act.items if item.value is None or act.type == "select"
        )
        return list(dict.fromkeys(item.slot for item in items))

    @cached_property
    def checked(self) -> dict[str, list[str]]:
        """The values that the system has read back or set side by side."""
        values: dict[str, list[str]] = {}
        for act in self.system:
            for item in act.items if act.type in ("confirm", "confreq", "select") else ():
                if item.value is not None:
                    values.setdefault(item.slot, []).append(item.value)
        return values

    @cached_property
    def unmet(self) -> list[str]:
        """The slots of the wishes that the system has just said nothing matches."""
        failures = (act for act in self.system if act.type == "canthelp" or Item("name", "none") in act.items)
        return [item.slot for act in failures for item in act.items]

    @cached_property
    def topics(self) -> list[str]:
        """The slots that a short answer is about."""
        return self.asked or (list(self.checked) if len(self.checked) == 1 else [])

    @cached_property
    def offering(self) -> bool:
        names = [item.value for act in self.system for item in act.items if item.slot == "name"]
        return bool(self.offered) or any(name not in (None, "none") for name in names)

    def system_did(self, *types: str) -> bool:
        return any(act.type in types for act in self.system)

    def holds(self, told: Field, value: str) -> bool:
        """Whether a value is the one that the system believes or has just read back."""
        among = self.wishes.get(told.name, Wish()).among
        return value in among or value in self.checked.get(told.name, ())

    def offered_cells(self, told: Field) -> list[str]:
        return [told.cells[row] for row in self.offered] if told.part is self.part and told.column else []

    def offered_measures(self, told: Field) -> list[float]:
        known = told.measures if told.part is self.part else None
        return [] if known is None else [float(known[row]) for row in self.offered]
