"""`dialoom check`."""

from datetime import date
from typing import TYPE_CHECKING, Any

import click

from dialoom.cli import options
from dialoom.errors import Mistake

if TYPE_CHECKING:
    from dialoom.authoring.checking import Report

ASTRONOMICAL = 10**15


@click.command("check")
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
    from dialoom.authoring.checking import check
    from dialoom.contracts.talk import Occasion

    report = check(domain_name, Occasion(today, embeddings=embeddings), dialogues, seed)
    for mistake in report.mistakes:
        options.note(str(mistake))
    for warning in report.warnings:
        options.note(str(Mistake(warning.path, warning.line, f"warning: {warning.message}")))
    if as_json:
        options.emit(_as_json(report))
    else:
        _summarise(report)
    if report.mistakes:
        raise click.exceptions.Exit(2)


def _as_json(report: "Report") -> dict[str, Any]:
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


def _summarise(report: "Report") -> None:
    if figures := report.simulation:
        options.show(
            f"Simulated in words: {_count(figures['dialogues'], 'dialogue')}, "
            f"{figures['success']:.0%} successful, "
            f"{figures['turns']:.1f} turns and a reward of {figures['reward']:.1f} on average."
        )
    if report.examples:
        options.show(f"Ran {_count(report.examples, 'example')}.")
    for key, size in report.sizes.items():
        options.show(f"  {key.replace('_', ' ')}: {_in_words(size)}")
    found = f"{_count(len(report.mistakes), 'mistake')} and {_count(len(report.warnings), 'warning')}"
    options.show(f"Found {found}.")


def _count(number: float, noun: str) -> str:
    return f"{number or 'no'} {noun}{'s' * (number != 1)}"


def _in_words(size: Any) -> str:
    if isinstance(size, dict):
        nested = any(isinstance(inner, dict) for inner in size.values())
        return ("; " if nested else ", ").join(
            f"{k.replace('_', ' ')} {_in_words(v)}" for k, v in size.items()
        )
    if isinstance(size, list):
        return ", ".join(map(_in_words, size))
    if isinstance(size, bool) or not isinstance(size, int | float):
        return str(size)
    return f"{size:,}" if isinstance(size, int) and size < ASTRONOMICAL else f"{size:.4g}"
