"""`dialoom import twee`."""

from pathlib import Path

import click

from dialoom.cli import options


@click.command("twee")
@click.argument("source", metavar="STORY.twee", type=click.Path(path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path), help="The YAML file to write.")
@options.force
@options.as_json
def command(source: Path, out: Path, force: bool, as_json: bool) -> None:
    """Convert a Twine story in Twee 3. A passage's tag such as reward:10 gives its reward."""
    from shlex import quote

    from dialoom.story.twee import import_twee

    notes = import_twee(source, out, force)
    for note in notes:
        options.note(str(note))
    if as_json:
        options.emit({"out": str(out), "notes": [{"line": n.line, "message": n.message} for n in notes]})
    else:
        options.show(f"Wrote {out}. Next: dialoom check {quote(str(out))}")
