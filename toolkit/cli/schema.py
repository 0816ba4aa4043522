"""`dialoom schema`"""

import json

import click

from dialoom.authoring.json_schema import json_schema
from dialoom.authoring.reference import reference
from dialoom.cli import options
from dialoom.registry import KINDS


@click.command()
@click.option("--kind", "kinds", multiple=True, help="Only this kind. The default is every kind.")
@click.option("--markdown", is_flag=True, help="Print a reference of the keys for people instead.")
@options.as_json
def command(kinds: tuple[str, ...], markdown: bool, as_json: bool) -> None:
    """Print the JSON Schema of domain files, for completion in editors."""
    if markdown and as_json:
        raise click.UsageError("Choose --markdown or --json.")
    chosen = list(dict.fromkeys(kinds or KINDS.targets()))
    if markdown:
        click.echo(reference(chosen), nl=False)
    else:
        click.echo(json.dumps(json_schema(chosen), indent=None if as_json else 2))
