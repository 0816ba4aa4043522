"""Progress on standard error: a bar in a terminal, and a line now and then in a log."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from dialoom.cli.stdio import note, plain

LINES = 10


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int, str], None]]:
    """Gives a function to call with the amount done and a few words of detail."""
    if not sys.stderr.isatty():
        yield _lines(label, total)
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    with Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(bar_width=20),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
        TextColumn("{task.fields[detail]}", markup=False),
        console=Console(stderr=True),
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task(plain(label), total=total, detail="")
        yield lambda done, detail: bar.update(task, completed=done, detail=plain(detail))


def _lines(label: str, total: int) -> Callable[[int, str], None]:
    shown = -1

    def update(done: int, detail: str) -> None:
        nonlocal shown
        if (step := LINES * done // max(total, 1)) > shown:
            shown = step
            note(f"{label}: {done}/{total} {detail}".rstrip())

    return update
