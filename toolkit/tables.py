"""Tables as people save them."""

import csv
import io
import sqlite3
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from dialoom.batch import Array
from dialoom.files import read_text


@dataclass(frozen=True)
class Sheet:
    """A table's cells as stripped text. A cell that says nothing is empty."""

    path: Path
    columns: dict[str, list[str]]

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def find(self, name: str) -> str | None:
        """The column that a name in a domain file means."""
        return next((column for column in self.columns if column.casefold() == name.casefold()), None)

    def measure(self, column: str, type: Literal["number", "time", "date"]) -> Array:
        """A column as floats: numbers, minutes after midnight, or date ordinals. Empty cells are NaN."""
        cells = self.columns[column]
        if type == "time":
            return np.array([int(c[:-3]) * 60 + int(c[-2:]) if c else np.nan for c in cells], float)
        return np.array([float(c or "nan") for c in cells])


def read_table(path: Path, sheet: str | None = None) -> Sheet:
    if path.suffix == ".db":
        database = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
        (name,) = database.execute("select name from sqlite_master").fetchone()
        cursor = database.execute(f'select * from "{name}"')
        header, rows = [c[0] for c in cursor.description], cursor.fetchall()
    else:
        header, *rows = csv.reader(io.StringIO(read_text(path, 200)))
    cells = ([("" if c in (None, "not available") else str(c).strip()) for c in col] for col in zip(*rows))
    return Sheet(path, dict(zip(header, cells, strict=True)))
