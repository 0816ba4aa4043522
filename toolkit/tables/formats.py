"""Delimited text, JSON and SQLite."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from dialoom.errors import refuse
from dialoom.files import read_text
from dialoom.tables.grid import MOST_MEGABYTES, MOST_ROWS, Grid, check_size, choose_sheet, table_words

SEPARATORS = "\t;,|"  # in a tie the earlier wins: commas also stand inside the cells of the first two
SAMPLE_ROWS = 50
MOST_JSON_PARTS = 1_000_000  # a file is parsed whole before its rows can be counted


def read_delimited(path: Path, sheet: str | None) -> Grid:
    text = read_text(path, MOST_MEGABYTES)
    declared = re.match(r'"?sep=(.)"?[\r\n]', text)  # Excel's hint
    separator = declared[1] if declared else max(SEPARATORS, key=lambda each: _fit(text[:100_000], each))
    check_size(path, rows=max(text.count("\n"), text.count("\r")) - 1, cells=text.count(separator))
    rows: list[Sequence[str]] = []
    ends = [0]
    # Tab-separated files are often written with no quoting at all.
    quoted = separator != "\t" or not re.search(r'(?:^|[\t\n])"[^"\t\n]*+"[^"\t\r\n]', text)
    reader = _reader(text, separator, strict=True, quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE)
    shared: dict[str, str] = {}  # most cells repeat, and one copy of each takes a fifth of the memory
    try:
        for row in reader:
            rows.append(tuple(map(shared.setdefault, row, row)))
            ends.append(reader.line_num)
    except csv.Error as error:
        fix = 'Close the quote, and write a quote inside a quoted cell twice: "5"" wide".'
        refuse(path, ends[-1] + 1, f"the row cannot be read ({error}). {fix}")
    skipped = 1 if declared else 0
    return Grid(path, rows[skipped:], [end + 1 for end in ends[skipped:-1]], separator)


def _reader(text: str, separator: str, **dialect: Any) -> Any:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, **dialect)


def _fit(text: str, separator: str) -> int:
    """How many of the first rows the separator cuts into the same number of cells."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(len(row) for row in islice(_reader(text, separator), SAMPLE_ROWS) if len(row) > 1)
    return max(widths.values(), default=0) or -(separator != ",")


def read_json(path: Path, sheet: str | None) -> Grid:
    text = read_text(path, MOST_MEGABYTES)
    if text.count("{") + text.count("[") > MOST_JSON_PARTS:
        refuse(path, None, f"has more than the limit of {MOST_JSON_PARTS:,} objects and lists.")
    check_size(path, cells=text.count(","))

    def unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(entries := dict(pairs)) < len(pairs):
            ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
            refuse(path, None, f"'{key}' is written twice in one object. Remove or rename one.")
        return entries

    # Numbers stay as they are written.
    decoder = json.JSONDecoder(
        object_pairs_hook=unrepeated, parse_float=str, parse_int=str, parse_constant=str, strict=False
    )
    try:
        values = list(islice(_json_values(text, decoder), MOST_ROWS + 1))
        return _json_grid(path, values[0] if len(values) == 1 and path.suffix != ".jsonl" else values, sheet)
    except json.JSONDecodeError as error:
        refuse(path, error.lineno, f"is not JSON: {error.msg}. JSON allows no comments and no last comma.")
    except RecursionError:
        refuse(path, None, "is nested too deeply to be a table.")


def _json_values(text: str, decoder: json.JSONDecoder) -> Iterator[Any]:
    """The one value of a JSON file, or each of JSON Lines."""
    position, anything = 0, re.compile(r"\S")
    while start := anything.search(text, position):
        value, position = decoder.raw_decode(text, start.start())
        yield value


def _json_grid(path: Path, data: Any, sheet: str | None) -> Grid:
    chosen = None
    if isinstance(data, dict):
        tables = [key for key, rows in data.items() if rows and _all_are(rows, dict)]
        if tables:
            name = choose_sheet(path, tables, sheet)
            data, chosen = data[name], name if len(tables) > 1 else None
        elif _all_are(list(data.values()), dict):  # rows by name
            data = [{"name": name, **row} for name, row in data.items()]
        elif _all_are(list(data.values()), list) and len(set(map(len, data.values()))) == 1:  # columns
            data = [list(data), *map(list, zip(*data.values(), strict=True))]
    if _all_are(data, dict):
        check_size(path, rows=len(data))
        records = [_flat(record) for record in data]
        header = list(dict.fromkeys(chain.from_iterable(records)))
        check_size(path, len(records), len(header))
        rows = [header, *([record.get(key, "") for key in header] for record in records)]
    elif _all_are(data, list):
        rows = [list(map(_json_text, row)) for row in data]
    else:
        refuse(path, None, 'should be a list of rows, such as [{"name": "Blue Kettle", "area": "north"}].')
    return Grid(path, list(rows), sheet=chosen)


def _all_are(items: Any, kind: type) -> bool:
    return isinstance(items, list) and all(type(item) is kind for item in items)


def _flat(record: dict[str, Any], prefix: str = "") -> dict[str, str]:
    """`{"address": {"city": ...}}` gives the column `address city`."""
    if not prefix and set(map(type, record.values())) <= {str}:
        return record
    cells: dict[str, str] = {}
    for key, value in record.items():
        cells |= _flat(value, f"{prefix}{key} ") if type(value) is dict else {prefix + key: _json_text(value)}
    return cells


def _json_text(value: Any) -> str:
    if isinstance(value, bool):
        return table_words("yes" if value else "no")[0]
    if isinstance(value, list | dict):
        return ", ".join(map(_json_text, value.values() if isinstance(value, dict) else value))
    return value or ""


def read_database(path: Path, sheet: str | None) -> Grid:
    import sqlite3

    if path.stat().st_size > MOST_MEGABYTES * 2**20:
        refuse(path, None, f"is larger than the limit of {MOST_MEGABYTES} MB.")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            # Views are left out: they are programs, and may never end.
            listed = "select name from sqlite_master where type = 'table' and name not glob 'sqlite_*'"
            names = [name for (name,) in database.execute(listed)]
            name = choose_sheet(path, names, sheet)
            table = _identifier(name)
            header = [column[0] for column in database.execute(f"select * from {table} limit 0").description]
            check_size(path, database.execute(f"select count(*) from {table}").fetchone()[0], len(header))
            cells = ", ".join(
                f"case when typeof({column}) in ('null', 'blob') then '' else cast({column} as text) end"
                for column in map(_identifier, header)
            )
            rows = database.execute(f"select {cells} from {table}").fetchall()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        refuse(path, None, f"cannot be read as a SQLite database: {error}.")
    return Grid(path, [header, *rows], sheet=name if len(names) > 1 else None)


def _identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
