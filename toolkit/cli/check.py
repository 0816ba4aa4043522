"""`dialoom check`"""

from datetime import date
from typing import Any

import click

from dialoom.authoring.checking import Report, check
from dialoom.cli import options, stdio
from dialoom.contracts.talk import Occasion
from dialoom.errors import Mistake
from dialoom.language.prose import counted, plural

ASTRONOMICAL = 10**15


@click.command()
@options.domain_argument
@click.option(
    "--dialogues",
    type=click.IntRange(min=0),
    default=30,
    show_default=True,
    help="Simulated dialogues to hold in words.",
)
@options.seed
@options.today
@options.embeddings
@options.as_json
def command(
    domain_name: str, dialogues: int, seed: int, today: date, embeddings: bool, as_json: bool
) -> None:
    """Report every mistake in a domain file, try it out, and give its size."""
    report = check(domain_name, Occasion(today, embeddings=embeddings), dialogues, seed)
    for mistake in report.mistakes:
        stdio.note(str(mistake))
    for warning in report.warnings:
        stdio.note(str(Mistake(warning.path, warning.line, f"warning: {warning.message}")))
    if as_json:
        stdio.emit(_as_json(report))
    else:
        _summarise(report)
    if report.mistakes:
        raise click.exceptions.Exit(2)


def _as_json(report: Report) -> dict[str, Any]:
    found = {
        key: [{"file": str(each.path), "line": each.line, "message": each.message} for each in mistakes]
        for key, mistakes in (("mistakes", report.mistakes), ("warnings", report.warnings))
    }
    tried = {"examples": report.examples, "simulation": report.simulation or None}
    return {
        "name": report.name,
        "kind": report.kind,
        **report.sizes,
        **tried,
        "ok": not report.mistakes,
        **found,
    }


def _summarise(report: Report) -> None:
    if figures := report.simulation:
        stdio.show(
            f"Simulated in words: {_count(figures['dialogues'], 'dialogue')}, "
            f"{figures['success']:.0%} successful, "
            f"{figures['turns']:.1f} turns and a reward of {figures['reward']:.1f} on average."
        )
    if report.examples:
        stdio.show(f"Ran {_count(report.examples, 'example')}.")
    for key, size in report.sizes.items():
        stdio.show(f"  {key.replace('_', ' ')}: {_in_words(size)}")
    found = f"{_count(len(report.mistakes), 'mistake')} and {_count(len(report.warnings), 'warning')}"
    stdio.show(f"Found {found}.")


def _count(number: float, noun: str) -> str:
    return counted(number, noun) if number else f"no {plural(noun)}"


def _in_words(size: Any) -> str:
    if isinstance(size, dict):
        nested = any(isinstance(inner, dict) for inner in size.values())
        entries = (f"{key.replace('_', ' ')} {_in_words(inner)}" for key, inner in size.items())
        return ("; " if nested else ", ").join(entries)
    if isinstance(size, list):
        return ", ".join(map(_in_words, size))
    if isinstance(size, bool) or not isinstance(size, int | float):
        return str(size)
    return f"{size:,}" if isinstance(size, int) and size < ASTRONOMICAL else f"{size:.4g}"
