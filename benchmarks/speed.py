"""Times the commands and the API on every shipped kind, at two sizes where there is a size.

python benchmarks/speed.py [DOMAIN ...]

Times are CPU time on one thread. A command's time and peak memory are those of its whole process.
"""

import json
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import pexpect
import psutil

import dialoom
from measuring import command_line, milliseconds, print_table, timed, wait_for

DOMAINS = ("flights", "travel", "wheelchair", "taikun", "lighthouse", "night-train")
DIALOOM = [sys.executable, "-m", "dialoom"]
LIBRARIES = "import click, loguru, numpy.random, prompt_toolkit, yaml; from pydantic import BaseModel"

Scripts = list[list[str]]  # the lines of some simulated users


def cost(*words: str, lines: str = "") -> str:
    with tempfile.TemporaryFile("w+") as given:
        given.write(lines)
        given.seek(0)
        child = subprocess.Popen(words, stdin=given, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        used = wait_for(child)
    if child.returncode:
        raise SystemExit(f"Failed: {' '.join(words)}")
    return used


def first_prompt(name: str) -> str:
    """The least of three, through a pseudo-terminal."""
    seconds = []
    for _ in range(3):
        chat = pexpect.spawn(DIALOOM[0], [*DIALOOM[1:], "chat", name], encoding="utf-8", timeout=120)
        chat.expect_exact("\x1b[?2004h")  # prompt_toolkit turns bracketed paste on as it draws the prompt
        chat.expect_exact(">")
        seconds.append(sum(psutil.Process(chat.pid).cpu_times()[:2]))
        chat.close(force=True)
    return f"{min(seconds):.2f} s"


def commands(name: str, scripts: Scripts) -> dict[str, str]:
    logged = [line for script in scripts for line in ({"reset": True}, *({"text": text} for text in script))]
    few, many = ("".join(json.dumps(line) + "\n" for line in islice(cycle(logged), n)) for n in (50, 500))
    train = [*DIALOOM, "train", name, "--policy", "qlearning", "--set", "checks=2", "--dialogues"]
    return {
        "chat, to the first prompt": first_prompt(name),
        "chat --json, 50 lines": cost(*DIALOOM, "chat", name, "--json", lines=few),
        "chat --json, 500 lines": cost(*DIALOOM, "chat", name, "--json", lines=many),
        "track, 50 lines": cost(*DIALOOM, "track", name, lines=few),
        "track, 500 lines": cost(*DIALOOM, "track", name, lines=many),
        "simulate": cost(*DIALOOM, "simulate", name),
        "check": cost(*DIALOOM, "check", name),
        "evaluate, 2,000 dialogues": cost(*DIALOOM, "evaluate", name),
        "evaluate, 20,000 dialogues": cost(*DIALOOM, "evaluate", name, "--dialogues", "20000"),
        "train qlearning, 200 dialogues": cost(*train, "200"),
        "train qlearning, 2,000 dialogues": cost(*train, "2000"),
    }


def rate(amount: int, job: Callable[..., Any], *arguments: Any) -> str:
    return f"{amount / timed(job, *arguments)[1]:,.0f}"


def calls(name: str) -> tuple[dict[str, str], Scripts]:
    """Runs in a process of its own, so that its memory is not what another domain has freed."""
    from dialoom.conversation.standins import as_text, converse
    from dialoom.gym import DialogueEnv, DialogueVectorEnv

    dialoom.load_domain(name)  # the imports are timed with the commands
    domain, loading = timed(dialoom.load_domain, name)
    rules, profile = dialoom.load_policy(domain), dialoom.load_profile(domain)
    _, first = timed(dialoom.Conversation(domain, rules).say, "I am not sure")
    episodes = [converse(domain, rules, profile, seed, as_text) for seed in range(20)]
    scripts = [[exchange.line.text for exchange in episode.exchanges] for episode in episodes]

    before = psutil.Process().memory_info().rss
    crowd = [dialoom.Conversation(domain, rules, seed=seed) for seed in range(1000)]
    for conversation, script in zip(crowd, cycle(scripts)):
        for text in script[:-1][:2]:
            conversation.say(text)
    held = psutil.Process().memory_info().rss - before

    turns = []
    for seed, script in enumerate(scripts):
        conversation = dialoom.Conversation(domain, rules, seed=seed)
        turns += [milliseconds(conversation.say, text) for text in script]
    resumed = [timed(lambda c: c.resume(domain, rules, c.save()), each)[1] for each in crowd[:20]]
    percentiles = statistics.quantiles(turns, n=100, method="inclusive")
    return {
        "load a domain": f"{1000 * loading:.0f} ms",
        "say, the first in a process": f"{1000 * first:.0f} ms",
        "say, median and 99th percentile": f"{percentiles[49]:.1f}, {percentiles[98]:.1f} ms",
        "save and resume after 2 turns": f"{1000 * statistics.median(resumed):.1f} ms",
        "1,000 open conversations of 2 turns": f"{held / 2**20:.0f} MB",
        "evaluate, dialogues a second": rate(8192, dialoom.evaluate, domain, rules, 8192),
        "Gymnasium, steps a second": rate(300, wander, DialogueEnv(domain), 300),
        "the same, 1,024 side by side": rate(30 * 1024, wander, DialogueVectorEnv(domain, 1024), 30),
    }, scripts


def wander(env: Any, steps: int) -> None:
    env.reset(seed=0)
    for _ in range(steps):
        if env.step(dialoom.any_allowed(env.action_masks(), env.np_random))[2] is True:
            env.reset()


def without_a_domain() -> dict[str, str]:
    experiment = ["matrix", "--only", "flights", "--only", "random", "--only", "rules", "--jobs", "1"]
    return {
        "Python alone": cost(sys.executable, "-c", "pass"),
        "Importing the chat's libraries alone": cost(sys.executable, "-c", LIBRARIES),
        "list": cost(*DIALOOM, "list"),
        "new": cost(*DIALOOM, "new", "fresh"),
        "schema": cost(*DIALOOM, "schema"),
        "experiment, 2 runs of 5,000 dialogues": cost(*DIALOOM, "experiment", *experiment),
    }


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("domains", nargs="*", metavar="DOMAIN", default=DOMAINS)
    names = [str(Path(n).resolve()) if Path(n).is_file() else n for n in parser.parse_args().domains]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ.update(DIALOOM_HOME=folder, OPENBLAS_NUM_THREADS="1", TERM="xterm")
        with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            in_python, scripts = zip(*pool.map(calls, names, chunksize=1), strict=True)
        by_command, alone = list(map(commands, names, scripts)), without_a_domain()
        for title, columns in (("Command", by_command), ("Python", in_python)):
            rows = [[job, *(column[job] for column in columns)] for job in columns[0]]
            print_table([title, *names], rows)
        print_table(["Command", "CPU time, memory"], alone.items())


if __name__ == "__main__":
    main()
