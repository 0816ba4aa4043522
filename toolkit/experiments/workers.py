"""Where runs happen: here, in local processes or on a Dask cluster. Each yields results as they finish."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from multiprocessing.connection import Connection, wait
from typing import Any

from dialoom.errors import DialoomError
from dialoom.experiments.runs import Result, Run, perform
from dialoom.extras import library

Finished = Iterator[tuple[Run, Result]]


def in_this_process(runs: Sequence[Run]) -> Finished:
    return ((run, perform(run)) for run in runs)


def in_processes(runs: Sequence[Run], jobs: int) -> Finished:
    """Unlike a pool, this outlives a worker that crashes or is killed, and knows which run it held."""
    context = multiprocessing.get_context("spawn")
    waiting = list(reversed(runs))
    busy: dict[Any, Run] = {}
    processes: dict[Any, Any] = {}

    def assign(pipe: Any = None) -> None:
        if pipe is None:
            pipe, theirs = context.Pipe()
            processes[pipe] = context.Process(target=_work, args=(theirs,), daemon=True)
            processes[pipe].start()
            theirs.close()
        busy[pipe] = waiting.pop()
        pipe.send(busy[pipe])

    try:
        for _ in range(min(jobs, len(runs))):
            assign()
        while busy:
            pipe: Any = wait(list(busy))[0]
            run = busy.pop(pipe)
            try:
                result = pipe.recv()
            except (EOFError, OSError):
                processes[pipe].join()
                result, pipe = {"error": f"Its process died with status {processes[pipe].exitcode}."}, None
            if waiting:
                assign(pipe)
            yield run, result
    finally:
        for process in processes.values():
            process.terminate()
            process.join()


def on_dask(runs: Sequence[Run], address: str) -> Finished:
    distributed = library("distributed", "dask")
    try:
        client = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise DialoomError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        futures = {client.submit(perform, run, pure=False): run for run in runs}
        for future in distributed.as_completed(futures, loop=client.loop):
            try:
                result = future.result()
            except Exception as error:  # the worker died, or lacks Dialoom
                result = {"error": f"{type(error).__name__}: {error}"}
            yield futures[future], result


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    threading.Thread(target=_die_with_parent, daemon=True).start()
    while True:
        try:
            pipe.send(perform(pipe.recv()))
        except (EOFError, OSError):
            return


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
