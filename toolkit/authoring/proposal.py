"""Proposes a search domain for a table: which columns are searched, which are told, and their types."""

import os
import re
import sys
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from dialoom.authoring.columns import Column, is_varied, naming_column, study
from dialoom.authoring.names import called, singular
from dialoom.errors import Mistake, refuse
from dialoom.slots.schema import MOST_VALUES
from dialoom.tables.sheet import Sheet, without_unit

LINES = 15  # of the proposed file, at most
WIDTH = 90
SEARCHED = 20  # columns at most; the rest are told


@dataclass
class Proposal:
    sheet: Sheet
    out: Path
    entity: str | None
    key: str
    columns: list[Column]

    @property
    def notes(self) -> list[Mistake]:
        doubts = filter(None, (column.doubt for column in self.columns))
        until = "Until then the column is plain text."
        return [*self.sheet.notes, *(replace(doubt, message=f"{doubt.message} {until}") for doubt in doubts)]

    def as_yaml(self) -> str:
        table, out = self.sheet.path, self.out
        keys = {
            "kind": "slots",
            "entity": self.entity,
            "table": Path(os.path.relpath(table.resolve(), out.resolve().parent)).as_posix(),
            "sheet": self.sheet.name,
            "key": None if self.key == self.sheet.find("name") else self.key,
        }
        lines = ["# People search by `slots` and ask about `info`. Move a column to change its part."]
        lines += [f"{key}: {_flow(value)}" for key, value in keys.items() if value]
        slots = {column.name: self._keys(column) for column in self.columns if column.searched}
        info = {column.name: self._keys(column) for column in self.columns if not column.searched}
        lines += _section("slots", slots, room=LINES - len(lines) - bool(info))
        lines += _section("info", info, room=LINES - len(lines)) if info else []
        return "\n".join(lines) + "\n"

    def _keys(self, column: Column) -> dict[str, Any]:
        keys = {
            "type": column.type != "choice" and column.type,
            "column": self.sheet.find(column.name) != column.heading and column.heading,
            "separator": column.searched and column.separator,
            "called": called(column.name, [other.name for other in self.columns]),
        }
        return {key: value for key, value in keys.items() if value}


def propose(sheet: Sheet, out: Path, today: date) -> Proposal:
    things = list(filter(None, map(singular, (out.stem, sheet.name or sheet.path.stem))))
    key = naming_column(sheet, things)
    columns: dict[str, Column] = {}
    for heading, cells in sheet.columns.items():
        # Names that recur, such as a timetable's classes, are worth searching too.
        if any(cells) and (heading != key or (heading != sheet.find("name") and not is_varied(cells))):
            name = _slot_name(heading, taken={"name", *columns})
            columns[name] = study(sheet, heading, name, today)
    if not columns:
        message = "needs a column to search by, beside the one that names the rows."
        refuse(sheet.path, None, f"{message} It has only: {', '.join(sheet.columns)}.")
    fewest_first = sorted(columns.values(), key=lambda column: (not column.searched, column.values))
    fewest_first[0].searched = True
    values = 0
    for rank, column in enumerate(fewest_first):
        values += column.values
        column.searched &= rank < SEARCHED and values <= MOST_VALUES
    return Proposal(sheet, out, next(iter(things), None), key, list(columns.values()))


def _slot_name(heading: str, taken: set[str]) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]{2})", " ", re.sub("['’]s\\b", "", without_unit(heading)))
    name = "_".join(re.findall(r"[^\W_]+", spaced.lower())) or "column"
    while name in taken:
        name += f"_{len(taken)}"
    return name


def _section(key: str, entries: dict[str, dict[str, Any]], room: int) -> list[str]:
    """An entry a line where there is room, and otherwise several."""
    if not any(entries.values()):
        return [f"{key}: {_flow(list(entries))}"]
    written = [f"{_flow(name)}: {_flow(keys)}" for name, keys in entries.items()]
    if len(written) < room:
        return [f"{key}:", *(f"  {entry}" for entry in written)]
    together = -(-len(written) // min(room, 1 + len(", ".join(written)) // WIDTH))
    runs = [", ".join(written[at : at + together]) for at in range(0, len(written), together)]
    return (f"{key}: {{" + ",\n  ".join(runs) + "}").split("\n")


def _flow(value: Any) -> str:
    """YAML on one line."""
    as_list = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, width=sys.maxsize)
    return as_list.strip()[1:-1]
