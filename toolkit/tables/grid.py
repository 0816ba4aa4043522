"""What every format is read into, and the limits that they share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from dialoom.errors import refuse, suggest
from dialoom.language.english import word_lists

MOST_MEGABYTES = 100
MOST_ROWS = 500_000
MOST_COLUMNS = 500
MOST_CELLS = 10_000_000


@dataclass
class Grid:
    """Rows of text as the file has them, with any titles, gaps and footnotes."""

    path: Path
    rows: list[Sequence[str]]
    lines: Sequence[int] | None = None  # of each row; a format without lines has its header first
    separator: str = ""
    sheet: str | None = None  # which table this is, if the file has several


@cache
def table_words(key: str) -> Any:
    return word_lists(Path(__file__).with_name("words.yaml"))[key]


def check_size(path: Path, rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    for count, limit, what in (
        (rows, MOST_ROWS, "rows"),
        (columns, MOST_COLUMNS, "columns"),
        (max(cells, rows * columns), MOST_CELLS, "cells"),
    ):
        if count > limit:
            refuse(path, None, f"has more than the limit of {limit:,} {what}.")


def choose_sheet(path: Path, names: Iterable[str], wanted: str | None) -> str:
    """The table that was asked for, or else the only one."""
    known = {name.strip().casefold(): name for name in names}
    if wanted is not None:
        if (name := known.get(wanted.strip().casefold())) is None:
            refuse(path, None, f"has no table called '{wanted}'. {suggest(wanted, known.values())}")
        return name
    if not known:
        refuse(path, None, "holds no table.")
    if len(known) > 1:
        listed = ", ".join(list(known.values())[:20])
        refuse(path, None, f"holds several tables: {listed}. Pick one with 'sheet: NAME', or --sheet NAME.")
    return next(iter(known.values()))
