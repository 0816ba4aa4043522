"""Excel workbooks, with each cell as Excel shows it."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from dialoom.errors import DialoomError, refuse
from dialoom.files import read_bytes
from dialoom.tables.grid import MOST_MEGABYTES, Grid, check_size, choose_sheet, table_words

MOST_UNPACKED_MEGABYTES = 200
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


def read_workbook(path: Path, sheet: str | None) -> Grid:
    import zipfile

    import openpyxl

    content = io.BytesIO(read_bytes(path, MOST_MEGABYTES))
    try:
        archive = zipfile.ZipFile(content)
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 2**20:
            refuse(path, None, f"unpacks to more than the limit of {MOST_UNPACKED_MEGABYTES} MB.")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that do not matter here
            book = openpyxl.load_workbook(content, read_only=True, data_only=True, keep_links=False)
            pages = book.worksheets
            for page in pages:
                page.reset_dimensions()  # many programs write them wrong
            shown = [page for page in pages if page.sheet_state == "visible"]
            likely = [page for page in shown if _holds_table(page)] or shown[:1]
            name = choose_sheet(path, [page.title for page in (pages if sheet else likely)], sheet)
            page = next(page for page in pages if page.title == name)
            rows = _cells(path, page, archive.read(page._worksheet_path))
    except DialoomError:
        raise
    except Exception as error:  # a damaged file fails anywhere in zipfile, zlib, the XML parser or openpyxl
        refuse(
            path, None, f"cannot be read as a workbook ({error}). Save it again as .xlsx, with no password."
        )
    return Grid(path, list(rows), range(1, len(rows) + 1), sheet=name if len(likely) > 1 or sheet else None)


def _holds_table(page: Any) -> bool:
    """Empty sheets and sheets of notes do not."""
    filled = [sum(cell is not None for cell in row) for row in islice(page.values, 50)]
    return sum(count > 1 for count in filled) > 1


def _cells(path: Path, page: Any, source: bytes) -> list[list[str]]:
    """Read-only openpyxl tells nothing of merged cells or missing results, so those come from the XML."""
    from openpyxl.utils import range_boundaries

    check_size(path, rows=source.count(b"</row>") - 1, cells=source.count(b"</c>"))
    for end in _UNCALCULATED.finditer(source):
        tag = source[source.rfind(b"<c ", 0, end.start()) : end.start()].partition(b">")[0]
        if b't="str"' not in tag and (cell := re.search(rb'r="([A-Z]+(\d+))"', tag)):  # not an empty text
            message = (
                f"the formula in {cell[1].decode()} has no result yet. Open the file in Excel and save it."
            )
            refuse(path, int(cell[2]), message)
    rows = list(_filled_rows(path, page))
    covered = 0
    for merged in _MERGED.findall(source):
        left, top, right, bottom = range_boundaries(merged.decode())
        if left == right and top <= len(rows) and left <= len(rows[top - 1]):  # a label beside several rows
            check_size(path, cells=(covered := covered + (bottom - top) * left))
            for row in rows[top:bottom]:
                row += [""] * (left - len(row))
                row[left - 1] = rows[top - 1][left - 1]
    return rows


def _filled_rows(path: Path, page: Any) -> Iterator[list[str]]:
    """Rows up to the last that holds something. Formatting often runs on to the sheet's edge."""
    gap = 0
    for number, cells in enumerate(page.iter_rows()):
        row = ["" if cell.value is None else _shown(cell) for cell in cells]
        while row and not row[-1]:
            row.pop()
        if row:
            check_size(path, number, len(row))
            yield from ([] for _ in range(gap))
            yield row
        elif number > 2**20:  # Excel's own last row
            check_size(path, number)
        gap = 0 if row else gap + 1


def _shown(cell: Any) -> str:
    match value := cell.value:
        case str():
            return value
        case bool():
            return table_words("yes" if value else "no")[0]
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case date():
            return value.isoformat()
        case time():
            return f"{value:%H:%M:%S}".removesuffix(":00")
        case timedelta():
            return "{:02}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return _formatted(value, cell.number_format)


@lru_cache(maxsize=4096)
def _formatted(number: float, pattern: str) -> str:
    """Leading and trailing zeros, per cent and currency follow the cell's format. Digits are never lost."""
    pattern = re.sub(r"\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].", r"\1", pattern.split(";")[0])
    percent = "%" if "%" in pattern and '"%' not in pattern and "\\%" not in pattern else ""
    number *= 100 if percent else 1
    text = str(number) if isinstance(number, int) else f"{number:.15g}"
    if number >= 0 and text.isdigit() and re.fullmatch(r"0[0 \\-]*0", pattern):  # a postcode or phone number
        digits = iter(text.zfill(pattern.count("0")))
        laid_out = "".join(next(digits) if mark == "0" else mark for mark in pattern.replace("\\", ""))
        return text if next(digits, None) else laid_out
    if decimals := re.search(r"\.(0+)", pattern):
        padded = f"{number:.{len(decimals[1])}f}"
        text = padded if float(padded) == float(text) else text
    currency = re.search(r"[$£€¥₹]", pattern)
    return f"{currency[0] if currency else ''}{text}{percent}"
