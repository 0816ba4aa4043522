"""Tables as people save them: a format gives a grid of text, and the table is found within it."""

from pathlib import Path

from dialoom.errors import DialoomError, suggest
from dialoom.tables.formats import read_database, read_delimited, read_json
from dialoom.tables.sheet import Sheet, Unit
from dialoom.tables.tidying import tidy
from dialoom.tables.workbooks import read_workbook

__all__ = ["Sheet", "Unit", "read_table"]

_READERS = {
    **dict.fromkeys((".csv", ".tsv", ".tab", ".txt"), read_delimited),
    **dict.fromkeys((".xlsx", ".xlsm"), read_workbook),
    **dict.fromkeys((".json", ".jsonl"), read_json),
    **dict.fromkeys((".db", ".sqlite", ".sqlite3"), read_database),
}


def read_table(path: Path, sheet: str | None = None) -> Sheet:
    """`sheet` picks one table of several. Faults in the file raise `Mistakes`."""
    try:
        neighbours = [] if path.is_file() else sorted(each.name for each in path.parent.iterdir())
    except (OSError, ValueError):
        raise DialoomError(f"The folder of the table {path} cannot be read.") from None
    if not path.is_file():
        tables = [name for name in neighbours if Path(name).suffix.lower() in _READERS]
        raise DialoomError(
            f"There is no table {path}. {suggest(path.name, tables) if tables else ''}".strip()
        )
    if (read := _READERS.get(path.suffix.lower())) is None:
        raise DialoomError(
            f"{path}: is not a table that Dialoom reads. Save it as .csv, .xlsx, .json or .db."
        )
    return tidy(read(path, sheet))
