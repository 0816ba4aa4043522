"""The ways in which commands write and read: text for people, notes on standard error, and JSON."""

import json
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

import click

_ESCAPES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
MOST_LINE_BYTES = 10 * 2**20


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
