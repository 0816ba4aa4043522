"""`dialoom new`"""

from datetime import date
from pathlib import Path
from shlex import quote

import click

from dialoom.authoring.proposal import propose
from dialoom.authoring.starting import starter
from dialoom.cli import options, stdio
from dialoom.errors import DialoomError
from dialoom.files import YAML_SUFFIXES, refuse_to_overwrite, write_atomically
from dialoom.tables import read_table


@click.command()
@click.argument("name")
@click.option("--kind", default="slots", show_default=True, help="slots, intent, trading or story.")
@click.option(
    "--from",
    "table",
    metavar="TABLE",
    type=click.Path(path_type=Path),
    help="A CSV, TSV, xlsx, JSON or SQLite table to search.",
)
@click.option("--sheet", metavar="NAME", help="The sheet or SQL table, if the file has several.")
@options.force
@options.as_json
def command(name: str, kind: str, table: Path | None, sheet: str | None, force: bool, as_json: bool) -> None:
    """Write NAME.yaml, a domain that is ready to chat with."""
    out = Path(name if name.lower().endswith(YAML_SUFFIXES) else f"{name}.yaml")
    if out.name == ".yaml":
        raise DialoomError("The domain needs a name, as in: dialoom new cafes")
    if table is not None and kind != "slots":
        raise DialoomError(f"A table makes a domain of kind slots. Leave out --from or --kind {kind}.")
    if table is None and sheet is not None:
        raise DialoomError("--sheet picks a part of a table. Name the table with --from.")
    refuse_to_overwrite(out, force)
    parts: list[dict[str, str]] = []
    if table is None:
        write_atomically(out, starter(kind, out))
    else:
        parts = _write_proposal(table, sheet, out)
    if as_json:
        stdio.emit({"out": str(out), "kind": kind, "columns": parts})
        return
    if parts:
        stdio.print_table(list(parts[0]), [list(part.values()) for part in parts])
    stdio.show(f"Wrote {out}. Next: dialoom chat {quote(str(out))}")


def _write_proposal(table: Path, sheet: str | None, out: Path) -> list[dict[str, str]]:
    proposal = propose(read_table(table, sheet), out, date.today())
    for note in proposal.notes:
        stdio.note(str(note))
    write_atomically(out, proposal.as_yaml())
    return [{"column": proposal.key, "part": "name", "type": "text"}] + [
        {
            "column": column.heading,
            "part": "searched" if column.searched else "told",
            "type": column.shown_type,
        }
        for column in proposal.columns
    ]
