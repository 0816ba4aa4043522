"""Times every command and API call on every shipped kind, at two sizes where there is a size.

python benchmarks/speed.py [DOMAIN ...]

All times are CPU time, the least of three runs for commands, so other load on the machine matters little.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pexpect
import psutil

import dialoom
from dialoom.cli.options import print_table
from dialoom.conversation.standins import as_text, converse
from dialoom.gym import DialogueEnv, DialogueVectorEnv

DOMAINS = ("flights", "travel", "wheelchair", "taikun", "lighthouse", "night-train")
DIALOOM = [sys.executable, "-m", "dialoom"]


def command(*words: str, lines: str = "", repeats: int = 3) -> str:
    """CPU seconds and peak memory of a whole process."""
    costs = []
    for _ in range(repeats):
        with tempfile.TemporaryFile("w+") as given:
            given.write(lines)
            given.seek(0)
            child = subprocess.Popen(words, stdin=given, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            peak = 0
            while not (ended := os.wait4(child.pid, os.WNOHANG))[0]:  # ru_maxrss would count this process too
                peak = max(peak, psutil.Process(child.pid).memory_info().rss)
                time.sleep(0.01)
        child.returncode = os.waitstatus_to_exitcode(ended[1])
        if child.returncode:
            raise SystemExit(f"Failed: {' '.join(words)}")
        costs.append((ended[2].ru_utime + ended[2].ru_stime, peak / 2**20))
    return "{:.2f} s, {:.0f} MB".format(*min(costs))


def first_prompt(name: str) -> str:
    seconds = []
    for _ in range(3):
        chat = pexpect.spawn(DIALOOM[0], [*DIALOOM[1:], "chat", name], encoding="utf-8", timeout=120)
        chat.expect_exact("\x1b[?2004h")  # prompt_toolkit turns bracketed paste on as it draws the prompt
        chat.expect_exact(">")
        seconds.append(sum(psutil.Process(chat.pid).cpu_times()[:2]))
        chat.close(force=True)
    return f"{min(seconds):.2f} s"


def seconds_of(job: Callable[[], object]) -> float:
    started = time.process_time()
    job()
    return time.process_time() - started


def measure(name: str, folder: Path) -> dict[str, str]:
    loading = seconds_of(lambda: dialoom.load_domain(name))
    domain = dialoom.load_domain(name)
    rules, profile = dialoom.load_policy(domain), dialoom.load_profile(domain)
    episodes = [converse(domain, rules, profile, seed, as_text) for seed in range(30)]
    scripts = [[exchange.line.text for exchange in episode.exchanges] for episode in episodes]

    turns = []
    for seed, script in enumerate(scripts):
        conversation = dialoom.Conversation(domain, rules, seed=seed)
        turns += [seconds_of(lambda c=conversation, text=text: c.say(text)) for text in script]

    def begun(seed: int) -> dialoom.Conversation:
        conversation, script = dialoom.Conversation(domain, rules, seed=seed), scripts[seed % len(scripts)]
        for text in script[:-1][:3]:
            conversation.say(text)
        return conversation

    some = [begun(seed) for seed in range(20)]
    resuming = seconds_of(lambda: [dialoom.Conversation.resume(domain, rules, each.save()) for each in some])
    simulating = seconds_of(lambda: dialoom.evaluate(domain, rules, 8192))
    tracemalloc.start()
    crowd = [begun(seed) for seed in range(100)]
    held = tracemalloc.get_traced_memory()[0] / len(crowd)
    tracemalloc.stop()

    logged = [line for script in scripts for line in ({"reset": True}, *({"text": text} for text in script))]
    log = [json.dumps(logged[n % len(logged)]) + "\n" for n in range(1000)]
    train = [*DIALOOM, "train", name, "--policy", "lstd", "--out", str(folder / "policy"), "--dialogues"]
    return {
        "chat: first prompt": first_prompt(name),
        "chat --json, 100 lines": command(*DIALOOM, "chat", name, "--json", lines="".join(log[:100])),
        "track, 100 lines": command(*DIALOOM, "track", name, lines="".join(log[:100]), repeats=1),
        "track, 1,000 lines": command(*DIALOOM, "track", name, lines="".join(log), repeats=1),
        "simulate": command(*DIALOOM, "simulate", name, repeats=1),
        "check": command(*DIALOOM, "check", name, repeats=1),
        "evaluate, 2,000": command(*DIALOOM, "evaluate", name, repeats=1),
        "evaluate, 20,000": command(*DIALOOM, "evaluate", name, "--dialogues", "20000", repeats=1),
        "train lstd, 200": command(*train, "200", "--set", "checks=2", repeats=1),
        "train lstd, 2,000": command(*train, "2000", "--set", "checks=2", repeats=1),
        "load_domain": f"{1000 * loading:.0f} ms",
        "say: median, 99th percentile": "{:.1f}, {:.1f} ms".format(*np.percentile(turns, [50, 99]) * 1000),
        "save and resume at turn 3": f"{1000 * resuming / 20:.1f} ms",
        "an open conversation": f"{held / 1024:.0f} kB",
        "evaluate: dialogues a second": f"{8192 / simulating:,.0f}",
        "Gymnasium steps a second": gym_rate(DialogueEnv(domain), 1, 300),
        "the same, 1,024 side by side": gym_rate(DialogueVectorEnv(domain, 1024), 1024, 30),
    }


def gym_rate(env: DialogueEnv | DialogueVectorEnv, size: int, steps: int) -> str:
    rng = np.random.default_rng(0)
    env.reset(seed=0)

    def play() -> None:
        for _ in range(steps):
            if env.step(dialoom.any_allowed(env.action_masks(), rng))[2] is True:
                env.reset()

    return f"{size * steps / seconds_of(play):,.0f}"


def main() -> None:
    names = sys.argv[1:] or DOMAINS
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DIALOOM_HOME"] = folder
        print("Python alone:", command(sys.executable, "-c", "pass"))
        print("Importing the chat's libraries:", command(sys.executable, "-c", LIBRARIES))
        print("dialoom list:", command(*DIALOOM, "list"))
        columns = [measure(name, Path(folder)) for name in names]
    print_table(["", *names], [[job, *(column[job] for column in columns)] for job in columns[0]])


LIBRARIES = "import click, loguru, numpy.random, prompt_toolkit, yaml; from pydantic import BaseModel"

if __name__ == "__main__":
    main()
