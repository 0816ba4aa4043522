"""A table that has been read."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from dialoom.batch import Array
from dialoom.errors import Mistake, Mistakes
from dialoom.tables import measures

MOST_REPORTED = 50  # of one sort of mistake
Measure = Literal["number", "time", "date"]


class Unit(NamedTuple):
    """What is written on each side of a number, with its spaces."""

    before: str = ""
    after: str = ""


@dataclass(frozen=True)
class Sheet:
    """A table's cells as stripped text. A cell that says nothing is empty."""

    path: Path
    columns: dict[str, list[str]]
    lines: Sequence[int | None] = ()  # of each row, in formats that have lines
    separator: str = ""
    name: str | None = None  # which table this is, if the file has several
    notes: Sequence[Mistake] = field(default=(), repr=False)  # titles and totals that were passed over

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def find(self, name: str) -> str | None:
        """The column that a name in a domain file means: `price_range` finds `Price Range (£)`."""
        for form in (str.casefold, _letters, lambda text: _letters(without_unit(text))):
            fitting = [column for column in self.columns if form(column) == form(name) != ""]
            if fitting:
                return fitting[0] if len(fitting) == 1 else None
        return None

    def measure(self, column: str, type: Measure) -> Array:
        """A column as floats: numbers, minutes after midnight, or date ordinals. Empty cells are NaN."""
        cells = self.columns[column]
        distinct = [cell for cell in dict.fromkeys(cells) if not measures.is_blank(cell)]
        read = measures.reader(type, distinct, lambda: self._decimal_marks)
        amounts, wrong = dict.fromkeys(cells, np.nan), []
        for cell in distinct:
            try:
                amounts[cell] = read(cell)
            except ValueError as error:
                wrong.append(self.mistake(cells.index(cell), f"{column}: '{cell[:60]}' {error}"))
                if len(wrong) == MOST_REPORTED:
                    break
        if wrong:
            raise Mistakes(wrong)
        return np.fromiter(map(amounts.__getitem__, cells), float, len(cells))

    def unit(self, column: str) -> Unit:
        """As a column of numbers writes it, or else as its heading does: `Age (years)`."""
        written = (
            re.fullmatch(r"[-+−]?(\D*?)[-+−]?\.?\d.*?\.?(\D*)", cell) for cell in self.columns[column][:50]
        )
        units = Counter(Unit(*found.groups()) for found in written if found and any(found.groups()))
        if units:
            return units.most_common(1)[0][0]
        if not (headed := re.search(r"[(\[] ?(?:in )?([^\s\d()\[\]][^\s()\[\]]{0,11}) ?[)\]]", column)):
            return Unit()
        unit = headed[1]
        return Unit(before=unit) if unit in measures.CURRENCIES else Unit(after=" " * (unit != "%") + unit)

    def mistake(self, row: int, message: str) -> Mistake:
        line = self.lines[row] if self.lines else None
        return Mistake(self.path, line, message if line else f"row {row + 1}: {message}")

    @cached_property
    def _decimal_marks(self) -> set[str]:
        """The marks that the table as a whole may use, for a column that does not show its own."""
        if self.separator == ",":  # spreadsheets with decimal commas separate with semicolons
            return {"."}
        shown = measures.decimal_marks(cell for cells in self.columns.values() for cell in set(cells[:1000]))
        return shown or ({".", ","} if self.separator == ";" else set())


def without_unit(column: str) -> str:
    return re.sub(r"[(\[][^()\[\]]*[)\]]", "", column).strip() or column


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())
