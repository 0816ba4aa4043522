"""Proposes a search domain for a table: which columns are searched, which are told, and their types."""

import os
import re
import sys
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from dialoom.authoring.names import called, column_words, name_words, singular
from dialoom.errors import Mistake, Mistakes
from dialoom.slots.ontology import MOST_VALUES
from dialoom.slots.schema import ValueType
from dialoom.tables.sheet import Sheet, without_unit

LINES = 15  # of the proposed file, at most
WIDTH = 90
SEARCHED = 20  # columns at most; the rest are told
FEW_VALUES = 30  # so few are worth searching even if none repeats
SHORT_WORDS = 4  # nobody says a longer value from memory

_LOOKS_LIKE: dict[ValueType, re.Pattern[str]] = {
    "time": re.compile(r"\d\d?([:h]\d\d(:\d\d)?|([:.]\d\d)?(?= ?[ap])) ?([ap]\.?m\.?)?", re.IGNORECASE),
    "date": re.compile(
        r"\d+([-/.])\d\d?\1\d+([ T].*)?|(\d\w*[ -][A-Za-z]{3,9}|[A-Za-z]{3,9} \d\w*),?[ -]\d{2,4}"
    ),
    "number": re.compile(r"\W{0,3}\d[\d.,' ]*([eE][-+]?\d+)? ?[^\d\s]{0,8}"),
}
_CODE = re.compile(r"0\d.*|\+\d.{6,}|\d{10,}")  # digits that are no amount


@dataclass
class Column:
    heading: str
    name: str
    type: ValueType = "choice"
    searched: bool = False
    values: int = 0

    @property
    def shown_type(self) -> str:
        return "text" if self.type == "choice" and not self.searched else self.type


@dataclass
class Proposal:
    sheet: Sheet
    key: str
    columns: list[Column] = field(default_factory=list)
    notes: list[Mistake] = field(default_factory=list)

    def as_yaml(self, out: Path) -> str:
        table = self.sheet.path
        keys = {
            "name": out.stem,
            "kind": "slots",
            "entity": singular(out.stem) or singular(self.sheet.name or table.stem),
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
            "called": called(column.name, [other.name for other in self.columns]),
        }
        return {key: value for key, value in keys.items() if value}


def propose(sheet: Sheet, today: date) -> Proposal:
    proposal = Proposal(sheet, _naming_column(sheet), notes=list(sheet.notes))
    names = {"name"}
    for heading, cells in sheet.columns.items():
        if heading != proposal.key and any(cells):
            spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]{2})", " ", without_unit(heading))
            name = "_".join(re.findall(r"[^\W_]+", spaced.lower())) or "column"
            while name in names:
                name += f"_{len(names)}"
            names.add(name)
            proposal.columns.append(_study(Column(heading, name), sheet, today, proposal.notes))
    if not proposal.columns:
        message = "needs a column to search by, beside the one that names the rows."
        raise Mistakes([Mistake(sheet.path, None, f"{message} It has only: {', '.join(sheet.columns)}.")])
    fewest_first = sorted(proposal.columns, key=lambda column: (not column.searched, column.values))
    fewest_first[0].searched = True
    values = 0
    for rank, column in enumerate(fewest_first):
        values += column.values
        column.searched &= rank < SEARCHED and values <= MOST_VALUES
    return proposal


def _naming_column(sheet: Sheet) -> str:
    """One called name; else one whose cells differ and are words; else the first."""

    def fitness(heading: str) -> tuple[bool, ...]:
        cells, words = sheet.columns[heading][:1000], set(name_words(heading))
        distinct = len(set(cells) - {""}) > 0.7 * len(cells)
        wordy = sum(any(map(str.isalpha, cell)) for cell in cells) > len(cells) / 2
        named, told = bool(words & set(column_words("naming"))), bool(words & set(column_words("told")))
        return distinct and wordy and not told, distinct and named, distinct and told

    return sheet.find("name") or max(sheet.columns, key=fitness)


def _study(column: Column, sheet: Sheet, today: date, notes: list[Mistake]) -> Column:
    filled = list(filter(None, sheet.columns[column.heading]))
    distinct, words = list(dict.fromkeys(filled)), name_words(column.name)
    if words[-1] in column_words("told") or words[0] in column_words("told_first"):
        return column
    if type := _likely_type(distinct[:200], words):
        try:
            measures = sheet.measure(column.heading, type)
        except Mistakes as found:
            first = found.mistakes[0]
            notes.append(
                Mistake(first.path, first.line, f"{first.message} Until then the column is plain text.")
            )
        else:
            column.type = type  # people book days that are still to come
            column.searched = len(distinct) > 1 and (
                type != "date" or np.nanmax(measures) >= today.toordinal()
            )
            return column
    repeats = len(distinct) <= len(filled) / 2
    short = sum(len(cell.split()) for cell in distinct) <= SHORT_WORDS * len(distinct)
    coded = sum(bool(re.search(r"\d{3}|[@/]\w+\.", cell)) for cell in distinct) > len(distinct) / 2
    column.values = len(distinct)
    column.searched = len(distinct) > 1 and short and (repeats or (len(distinct) <= FEW_VALUES and not coded))
    return column


def _likely_type(sample: list[str], words: list[str]) -> ValueType | None:
    if set(sample) <= {"0", "1"}:  # no and yes
        return None
    if set(words) & set(column_words("times")) and all(
        re.fullmatch(r"[012]?\d\.?[0-5]\d", c) for c in sample
    ):
        return "time" if any(cell[0] == "0" or "." in cell for cell in sample) else "number"
    for type, look in _LOOKS_LIKE.items():
        if 2 * sum(bool(look.fullmatch(cell)) for cell in sample) > len(sample):
            return None if type == "number" and any(map(_CODE.fullmatch, sample)) else type
    return None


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
    return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, width=sys.maxsize).strip()[
        1:-1
    ]
