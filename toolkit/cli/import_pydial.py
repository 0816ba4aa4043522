"""`dialoom import pydial`."""

from pathlib import Path

import click

from dialoom.cli import options


@click.command("pydial")
@click.argument("rules", metavar="RULES.json", type=click.Path(path_type=Path))
@click.argument("table", metavar="TABLE.db", type=click.Path(path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path), help="The YAML file to write.")
@options.force
@options.as_json
def command(rules: Path, table: Path, out: Path, force: bool, as_json: bool) -> None:
    """Convert a PyDial ontology and its table to a domain file, with a CSV beside it."""
    from shlex import quote

    from dialoom.authoring.pydial import import_pydial

    import_pydial(rules, table, out, force)
    if as_json:
        options.emit({"out": str(out), "table": str(out.with_suffix(".csv"))})
    else:
        options.show(f"Wrote {out} and {out.with_suffix('.csv')}. Next: dialoom chat {quote(str(out))}")
