"""Writing tables in which text stays text: CSV for spreadsheets, and Markdown."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from math import isnan
from pathlib import Path
from typing import Any

from dialoom.files import write_atomically


def write_csv(path: Path, rows: Sequence[Mapping[str, Any]]) -> None:
    columns = list(dict.fromkeys(name for row in rows for name in row))
    text = io.StringIO()
    lines: list[list[Any]] = [columns, *([row.get(name) for name in columns] for row in rows)]
    csv.writer(text, lineterminator="\n").writerows(map(_cell, line) for line in lines)
    write_atomically(path, text.getvalue())


def markdown_table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join("| " + " | ".join(markdown_text(str(cell)) for cell in line) + " |" for line in lines)


def markdown_text(text: str) -> str:
    return re.sub(r"([\\`*_\[\]|]|<(?!\d))", r"\\\1", " ".join(text.split()))


def _cell(value: Any) -> Any:
    if isinstance(value, float):
        return "" if isnan(value) else round(value, 6)
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"  # or a spreadsheet would run it as a formula
    return value
