"""What each column of a table is good for: naming the rows, searching them, or telling about them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

import numpy as np

from dialoom.authoring.names import column_words, name_words
from dialoom.errors import Mistake, Mistakes
from dialoom.slots.schema import ValueType
from dialoom.tables import Sheet
from dialoom.tables.grid import table_words
from dialoom.tables.lists import list_separator
from dialoom.tables.sheet import Measure

FEW_VALUES = 30  # so few are worth searching even if none repeats
SHORT_WORDS = 4  # nobody says a longer value from memory
MOSTLY = 0.7  # of a column's cells differ if they are names

_LOOKS_LIKE: dict[Measure, re.Pattern[str]] = {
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
    separator: str | None = None
    doubt: Mistake | None = None  # why it is text, though it looks like amounts

    @property
    def shown_type(self) -> str:
        return "text" if self.type == "choice" and not self.searched else self.type


def naming_column(sheet: Sheet, things: Collection[str]) -> str:
    """One called name, or after the `things` that the rows are; else one whose cells differ and are words."""

    def fitness(heading: str) -> tuple[bool, ...]:
        cells, words = sheet.columns[heading][:1000], name_words(heading)
        wordy = sum(any(map(str.isalpha, cell)) for cell in cells) > len(cells) / 2
        told = not set(words).isdisjoint(column_words("told"))
        named = wordy and not told and "".join(words[-1:]) in (*column_words("naming"), *things)
        varied = is_varied(cells)
        return varied and named, varied and wordy and not told and is_short(cells, 3), named, varied and told

    return sheet.find("name") or max(sheet.columns, key=fitness)


def is_varied(cells: list[str]) -> bool:
    return len(set(cells) - {""}) > MOSTLY * len(cells)


def is_short(cells: list[str], times: int = 1) -> bool:
    return sum(len(cell.split()) for cell in cells) <= times * SHORT_WORDS * len(cells)


def study(sheet: Sheet, heading: str, name: str, today: date) -> Column:
    column, words = Column(heading, name), name_words(name)
    filled = list(filter(None, sheet.columns[heading]))
    distinct = list(dict.fromkeys(filled))
    counts_rows = len(filled) > 3 and all(cell == str(number) for number, cell in enumerate(filled, 1))
    if counts_rows or words[-1] in column_words("told") or words[0] in column_words("told_first"):
        return column
    if type := _likely_type(distinct[:200], words):
        try:
            measures = sheet.measure(heading, type)
        except Mistakes as found:
            column.doubt = found.mistakes[0]
        else:
            past = type == "date" and np.nanmax(measures) < today.toordinal()  # people book days to come
            return Column(heading, name, type, searched=len(distinct) > 1 and not past)
    if mark := list_separator(distinct):
        column.separator = mark
        filled = [piece.strip() for cell in filled for piece in cell.split(mark)]
        distinct = list(dict.fromkeys(filled))
    repeats = len(distinct) <= len(filled) / 2
    coded = sum(bool(re.search(r"\d{3}|[@/]\w+\.", cell)) for cell in distinct) > len(distinct) / 2
    differs = len(distinct) > 1 or (len(filled) < len(sheet) and distinct[0].casefold() in table_words("yes"))
    column.values = len(distinct)
    column.searched = (
        differs and is_short(distinct) and (repeats or (len(distinct) <= FEW_VALUES and not coded))
    )
    return column


def _likely_type(sample: list[str], words: list[str]) -> Measure | None:
    if set(sample) <= {"0", "1"}:  # no and yes
        return None
    headed_as_time = not set(words).isdisjoint(column_words("times"))
    if headed_as_time and all(re.fullmatch(r"[012]?\d\.?[0-5]\d", cell) for cell in sample):
        return "time" if any(cell[0] == "0" or "." in cell for cell in sample) else "number"
    for type, look in _LOOKS_LIKE.items():
        if 2 * sum(bool(look.fullmatch(cell)) for cell in sample) > len(sample):
            return None if type == "number" and any(map(_CODE.fullmatch, sample)) else type
    return None
