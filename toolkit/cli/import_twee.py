"""`dialoom import twee`"""

from pathlib import Path
from shlex import quote

import click

from dialoom.cli import options, stdio
from dialoom.story.twee import import_twee


@click.command("twee")
@click.argument("source", metavar="STORY.twee", type=click.Path(path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path), help="The YAML file to write.")
@options.force
@options.as_json
def command(source: Path, out: Path, force: bool, as_json: bool) -> None:
    """Convert a Twine story in Twee 3. A passage's tag such as reward:10 gives its reward."""
    notes = import_twee(source, out, force)
    for note in notes:
        stdio.note(str(note))
    if as_json:
        stdio.emit({"out": str(out), "notes": [{"line": n.line, "message": n.message} for n in notes]})
    else:
        stdio.show(f"Wrote {out}. Next: dialoom check {quote(str(out))}")
