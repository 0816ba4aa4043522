"""Finds the table in a grid: its header, its rows, and what each cell says."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from dialoom.errors import Mistake, Mistakes, refuse
from dialoom.tables.grid import Grid, check_size, table_words
from dialoom.tables.sheet import MOST_REPORTED, Sheet

HEADER_WITHIN = 50  # rows
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u2060\ufeff\ud800-\udfff]")
_WORD_HYPHEN = re.compile(r"-(?<=[^\W\d]{2}-)(?=[^\W\d]{2})")
_GUARDED = ("'=", "'+", "'-", "'@")  # how exports, ours too, keep text from being run as a formula
_WIDE_LETTERS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


def tidy(grid: Grid) -> Sheet:
    filled = [at for at, row in enumerate(grid.rows) if any(map(str.strip, row))]
    if not filled:
        refuse(grid.path, None, "is empty. It needs a row of column names, then a row for each thing.")
    check_size(grid.path, len(filled) - 1, max(map(len, map(grid.rows.__getitem__, filled))))
    start = _header_among([grid.rows[at] for at in filled[:HEADER_WITHIN]]) if grid.lines else 0
    top, *body = filled[start:]
    header = grid.rows[top]
    skipped = _beside_the_data(grid, header, body) if grid.lines else []
    body = sorted(set(body).difference(skipped)) if skipped else body
    lines: Sequence[int | None] = grid.lines or [None] * len(grid.rows)
    if not body:
        refuse(grid.path, lines[top], "has no rows below its column names.")
    if grid.separator:
        _refuse_spilt_rows(grid, len(header), body)
    notes = [
        Mistake(grid.path, lines[at], f"is not read as a row: '{clean(' '.join(grid.rows[at]))[:60]}'.")
        for at in (filled[:start] + skipped)[:MOST_REPORTED]
    ]
    columns = _columns(grid, header, [grid.rows[at] for at in body], lines[top])
    return Sheet(grid.path, columns, [lines[at] for at in body], grid.separator, grid.sheet, notes)


def clean(cell: str) -> str:
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell).translate(_WIDE_LETTERS))
    if cell.startswith(_GUARDED):
        cell = cell[1:]
    return " ".join(cell.split())


def _header_among(rows: list[Sequence[str]]) -> int:
    """Titles, export details and group names leave some columns unnamed; the header does not."""
    filled = [{at for at, cell in enumerate(row) if cell.strip()} for row in rows]
    uses = Counter(at for columns in filled for at in columns)
    wide = [at for at, columns in enumerate(filled) if 2 * len(columns) > max(map(len, filled))]
    usual = {column for column in uses if 2 * sum(column in filled[at] for at in wide) > len(wide)}
    full = next((at for at in wide[:5] if usual <= filled[at]), wide[0])
    nearly = [at for at in wide if at < full and not _has_figures(rows[at])]
    if nearly and _has_figures(rows[full]):
        return nearly[-1]  # a column has no name
    if nearly and not any(map(_has_figures, rows)) and usual - filled[nearly[-1]] == {min(usual)}:
        return nearly[-1]  # the corner is left empty
    return full


def _has_figures(row: Sequence[str]) -> bool:
    return any(re.fullmatch(r"\W*\d[\W\d]*", cell) for cell in row)


def _beside_the_data(grid: Grid, header: Sequence[str], body: list[int]) -> list[int]:
    """Rows that are no data: the header again, units under it, and totals and footnotes at the end."""
    said = {at: [cell for cell in map(clean, grid.rows[at]) if cell] for at in body[-20:]}
    found = [at for at in body if grid.rows[at] == header]
    if len(body) > 1 and _are_units(grid.rows[body[0]], grid.rows[body[1]]):
        found.append(body[0])
    lone: list[int] = []
    for at in reversed(body[1:][-20:]):
        first, alone = "".join(said[at][:1]).casefold(), len(said[at]) == 1 < len(header)
        sums = len(said[at]) < len(header) or all(_has_figures([cell]) for cell in said[at][1:])
        if first.rstrip(":") in table_words("totals") and sums:
            found.append(at)
        elif alone:
            lone.append(at)
            after_gap = not any(map(str.strip, grid.rows[at - 1]))
            if after_gap or first.startswith(tuple(table_words("footnotes"))):
                found += lone
        else:
            break
    return sorted(set(found))


def _are_units(row: Sequence[str], below: Sequence[str]) -> bool:
    """Each cell is in brackets, is a rule, or is a word above a figure."""
    return all(
        re.fullmatch(r"|[(\[]\D*[)\]]|[-=:]+", cell)
        or (re.fullmatch(r"\D{1,12}", cell) and _has_figures([under]))
        for cell, under in zip_longest(map(clean, row), below, fillvalue="")
    )


def _refuse_spilt_rows(grid: Grid, width: int, body: list[int]) -> None:
    """A separator inside an unquoted cell moves every later cell to the wrong column."""
    spilt = [at for at in body if len(grid.rows[at]) > width and any(map(str.strip, grid.rows[at][width:]))]
    message = f"has more cells than the {width} column names. Quote a cell that has {grid.separator!r} in it."
    if spilt and grid.lines:
        raise Mistakes(Mistake(grid.path, grid.lines[at], message) for at in spilt[:MOST_REPORTED])


def _columns(
    grid: Grid, header: Sequence[str], rows: list[Sequence[str]], line: int | None
) -> dict[str, list[str]]:
    named: dict[str, list[str]] = {}
    unnamed: dict[str, list[str]] = {}  # they go last, since the first column may name the rows
    spelt: dict[str, str] = {}
    for number, (title, *raw) in enumerate(zip_longest(header, *rows, fillvalue=""), 1):
        name, cells = clean(title), _cells(raw)
        if not name:
            unnamed |= {f"column {number}": cells} if any(cells) else {}
            continue
        name = spelt.setdefault(name.casefold(), name)
        if earlier := named.get(name):  # a copy, or JSON rows that spell one key in two ways
            if any(old and new and old != new for old, new in zip(earlier, cells, strict=True)):
                refuse(grid.path, line, f"two columns are called '{name}'. Rename one.")
            cells = [old or new for old, new in zip(earlier, cells, strict=True)]
        named[name] = cells
    if not named:
        refuse(grid.path, line, "has no column names.")
    return named | {name: cells for name, cells in unnamed.items() if name not in named}


def _cells(raw: list[str]) -> list[str]:
    """A column's cells. Each distinct one is looked at once, and most columns prove clean in one go."""
    written = set(raw)
    together = f"|{'|'.join(written)}|"
    is_clean = clean(together) == together and not any(edge in together for edge in ("| ", " |", "|'"))
    cleaned = {} if is_clean else {cell: clean(cell) for cell in written}
    meant = _meanings(set(cleaned.values()) or written)
    changes = {cell: meant.get(text, text) for cell, text in cleaned.items()} or meant
    return list(map(changes.get, raw, raw)) if changes else raw


def _meanings(texts: set[str]) -> dict[str, str]:
    """The cells that stand for something else: for nothing, or for a value that others spell plainly."""
    nothing, doubtful = set(table_words("nothing")), set(table_words("nothing_unless_a_code"))
    empty = {text for text in texts if text.casefold() in nothing}
    if texts & doubtful and not any(re.fullmatch("[A-Z]{2,4}", text) for text in texts - doubtful - empty):
        empty |= doubtful
    has_gaps, texts = bool(texts & {"", *empty}), texts - empty - {""}
    if has_gaps and texts and all(text.casefold() in table_words("ticks") for text in texts):
        return dict.fromkeys(texts, table_words("yes")[0]) | dict.fromkeys({"", *empty}, table_words("no")[0])
    return dict.fromkeys(empty, "") | (_one_yes_and_no(texts) or _plain_spellings(texts))


def _plain_spellings(texts: set[str]) -> dict[str, str]:
    """A full stop, a hyphen or a curly apostrophe makes no new value if another cell does without it."""
    marked = [text for text in texts if text[-1] == "." or "-" in text or "’" in text]
    plain = {text: _WORD_HYPHEN.sub(" ", text.removesuffix(".").replace("’", "'")) for text in marked}
    known = {text.casefold(): text for text in sorted(texts)} if marked else {}
    return {
        text: known[form.casefold()]
        for text, form in plain.items()
        if form != text and form.casefold() in known
    }


def _one_yes_and_no(texts: set[str]) -> dict[str, str]:
    """A column that mixes `Y`, `yes` and `TRUE` has two values, not three."""
    yes, no = table_words("yes"), table_words("no")
    if not all(text.casefold() in yes + no for text in texts):
        return {}
    spellings = {text.casefold() for text in texts}
    if any(spellings <= {*pair} and pair[0].isalpha() for pair in zip(yes, no, strict=True)):
        return {}
    return {text: yes[0] if text.casefold() in yes else no[0] for text in texts}
