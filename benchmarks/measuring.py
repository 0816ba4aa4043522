"""What the benchmarks share: their clock, their measure of memory, and the form of their output."""

import argparse
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any


def command_line(usage: str | None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(description=usage, formatter_class=argparse.RawTextHelpFormatter)


def timed(job: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    """The job's result, and its CPU seconds."""
    started = time.process_time()
    return job(*arguments), time.process_time() - started


def milliseconds(job: Callable[..., Any], *arguments: Any) -> float:
    return 1000 * timed(job, *arguments)[1]


def peak_megabytes(usage: resource.struct_rusage | None = None) -> float:
    """Of this process, unless another's usage is given."""
    peak = (usage or resource.getrusage(resource.RUSAGE_SELF)).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def wait_for(child: subprocess.Popen) -> str:
    """The CPU time and peak memory of a whole process, once it has ended."""
    _, child.returncode, usage = os.wait4(child.pid, 0)
    return f"{usage.ru_utime + usage.ru_stime:.2f} s, {peak_megabytes(usage):.0f} MB"


def print_table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    # Imported late: on Linux, a child's peak memory is at least what its parent held when it was started.
    from dialoom.tables.writing import markdown_table

    print(markdown_table(header, rows), end="\n\n", flush=True)
