"""Options that several commands share, and the ways in which commands write."""

import json
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import Any

import click

_ESCAPES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
MOST_LINE_BYTES = 10 * 2**20


def _as_date(_context: click.Context, _option: click.Parameter, moment: datetime | None) -> date:
    return moment.date() if moment else date.today()


def _start_log(context: click.Context, _option: click.Parameter, path: Path | None) -> None:
    if path is None:
        return
    from dialoom.log import logger

    logger.remove()
    try:
        sink = logger.add(context.with_resource(path.open("a", encoding="utf-8", errors="replace")))
    except OSError as error:
        raise click.BadParameter(f"{path}: cannot be written: {error.strerror}.") from None
    logger.enable("dialoom")
    context.call_on_close(lambda: logger.remove(sink))


def allow_plug_ins(*names: str) -> None:
    """Let a `module:Class` that the user typed be found in the working folder, after installed packages."""
    if any(":" in name and not os.path.lexists(name) for name in names) and os.curdir not in sys.path:
        sys.path.append(os.curdir)


def find_plug_ins(_context: click.Context, _option: click.Parameter, names: Any) -> Any:
    allow_plug_ins(*names if isinstance(names, tuple) else [names or ""])
    return names


domain_argument = click.argument("domain_name", metavar="DOMAIN")
policy = click.option(
    "--policy",
    "policy_name",
    default="rules",
    show_default=True,
    callback=find_plug_ins,
    help="A policy's name, or the path of a trained one.",
)
seed = click.option("--seed", type=click.IntRange(min=0), default=0, help="The same seed repeats a run.")
user = click.option("--user", metavar="PROFILE", help="The simulated user: a profile's name or file.")
error_rate = click.option("--error-rate", type=float, help="How often the user is misheard, from 0 to 1.")
simulator = click.option(
    "--simulator", metavar="NAME", callback=find_plug_ins, help="A plug-in simulator, or module:Class."
)
tracker = click.option(
    "--tracker", metavar="NAME", callback=find_plug_ins, help="A plug-in tracker, or module:Class."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Write only JSON to standard output.")
force = click.option("--force", is_flag=True, help="Replace a file that is in the way.")
embeddings = click.option(
    "--embeddings", is_flag=True, help="Also understand paraphrases, with sentence embeddings."
)
today = click.option(
    "--today",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    callback=_as_date,
    help="The date on which the conversation takes place.",
)
log = click.option(
    "--log",
    type=click.Path(path_type=Path, dir_okay=False),
    callback=_start_log,
    expose_value=False,
    help="Add a detailed log to this file.",
)


def plain(text: str) -> str:
    """Text from files and users, without the characters that would steer a terminal."""
    return _ESCAPES.sub("", text)


def wrapped(text: str, indent: int = 0) -> str:
    """A terminal would break long lines in mid-word. `indent` is for the lines that run over."""
    if not sys.stdout.isatty():
        return text
    width = max(shutil.get_terminal_size().columns, indent + 20)
    wrapper = textwrap.TextWrapper(width, subsequent_indent=" " * indent, break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, text.split("\n")))


def show(text: str = "", **style: Any) -> None:
    click.echo(click.style(plain(text), **style) if style else plain(text))


def note(text: str) -> None:
    click.echo(plain(text), err=True)


def emit(fields: Any) -> None:
    """One line of JSON, flushed at once."""
    click.echo(json.dumps(fields))


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]], labels: int = 1) -> None:
    """A table that is too wide for the terminal goes on below, under its first `labels` columns again."""
    lines = [[plain(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) + 2 for column in zip(*lines, strict=True)]
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sum(widths)
    parts = [list(range(labels))]
    for column in range(labels, len(widths)):
        if len(parts[-1]) > labels and sum(widths[n] for n in (*parts[-1], column)) > room:
            parts.append(list(range(labels)))
        parts[-1].append(column)
    for part in parts:
        if part is not parts[0]:
            show()
        for line in lines:
            show("".join(line[n].ljust(widths[n]) for n in part).rstrip(), bold=line is lines[0])


def input_lines() -> Iterator[str]:
    """Standard input, a line as soon as it arrives. What a line holds beyond the limit is dropped."""
    while line := sys.stdin.buffer.readline(MOST_LINE_BYTES):
        rest = line
        while len(rest) == MOST_LINE_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MOST_LINE_BYTES)
        yield line.decode("utf-8-sig", errors="replace").strip()
