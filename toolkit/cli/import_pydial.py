"""`dialoom import pydial`"""

from pathlib import Path
from shlex import quote

import click

from dialoom.authoring.pydial import import_pydial
from dialoom.cli import options, stdio


@click.command("pydial")
@click.argument("rules", metavar="RULES.json", type=click.Path(path_type=Path))
@click.argument("table", metavar="TABLE.db", type=click.Path(path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path), help="The YAML file to write.")
@options.force
@options.as_json
def command(rules: Path, table: Path, out: Path, force: bool, as_json: bool) -> None:
    """Convert a PyDial ontology and its table to a domain file, with a CSV beside it."""
    import_pydial(rules, table, out, force)
    if as_json:
        stdio.emit({"out": str(out), "table": str(out.with_suffix(".csv"))})
    else:
        stdio.show(f"Wrote {out} and {out.with_suffix('.csv')}. Next: dialoom chat {quote(str(out))}")
