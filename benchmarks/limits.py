"""The CPU time and memory that `dialoom check` takes to refuse a file past each stated limit.

python benchmarks/limits.py
"""

import os
import subprocess
import tempfile
import zipfile
from collections.abc import Callable
from multiprocessing import Process
from pathlib import Path

from measuring import print_table, wait_for


def lines(pattern: str, count: int) -> str:
    return "".join(pattern.replace("#", str(number)) for number in range(count))


def workbook(rows: int) -> str:
    import openpyxl

    openpyxl.Workbook().save("empty.xlsx")
    filled = b"<sheetData>" + b"<row><c><v>1</v></c><c><v>2</v></c></row>" * rows
    with zipfile.ZipFile("empty.xlsx") as empty, zipfile.ZipFile("t.xlsx", "w", zipfile.ZIP_DEFLATED) as full:
        for name in empty.namelist():
            full.writestr(name, empty.read(name).replace(b"<sheetData>", filled))
    return "table: t.xlsx\nslots: [b]"


def table(name: str, text: str) -> str:
    Path(name).write_text(text)
    return f"table: {name}\nslots: [b]"


TRADERS = "kind: trading\nsystem: {goal: {r1: 2}}\nopponent: {goal: {r2: 2}}\n"
DOMAINS: dict[str, Callable[[], str]] = {
    "YAML of 11 MB": lambda: "a: b\n" * 2_300_000,
    "3,000,000 levels": lambda: "a: " + "[" * 3_000_000,
    "aliases for 9^12 entries": lambda: (
        "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
    ),
    "900,000 entries": lambda: f"slots: {{a: [{lines('v#,', 900_000)}]}}",
    "100,000 slots": lambda: "slots:\n" + lines("  s#: [a, b]\n", 100_000),
    "400,000 listed values": lambda: f"slots: {{a: [{lines('v#,', 400_000)}]}}",
    "100,000 values in a table": lambda: table("t.csv", "a,b\n" + lines("n#,v#\n", 100_000)),
    "490,000 values in a table": lambda: table("t.csv", "a,b\n" + lines("n#,v#\n", 490_000)),
    "30,000 scenes": lambda: "kind: story\nscenes:\n" + lines("  s#: {text: x, reward: 1}\n", 30_000),
    "100,000 goals": lambda: "kind: intent\ngoals:\n" + lines("  g#: [a]\n", 100_000),
    "100,000 resources": lambda: f"{TRADERS}resources: [{lines('r#,', 100_000)}]",
    "CSV of 108 MB": lambda: table("t.csv", "a,b\n" * 27_000_000),
    "CSV of 19,000,000 rows": lambda: table("t.csv", "a,b\n" * 19_000_000),
    "CSV of 4,000,000 columns": lambda: table("t.csv", ("a," * 4_000_000 + "b\n") * 2),
    "CSV of 24,000,000 cells": lambda: table("t.csv", ("ab," * 399 + "b\n") * 60_000),
    "JSON of 1,900,000 rows": lambda: table("t.json", "[" + lines('{"a":"#","b":"x"},', 1_900_000) + "{}]"),
    "xlsx of 600,000 rows": lambda: workbook(600_000),
    "xlsx that unpacks to 215 MB": lambda: workbook(5_500_000),
}


def write(case: str) -> None:
    Path("d.yaml").write_text(DOMAINS[case]())


def measure(case: str) -> str:
    writer = Process(target=write, args=(case,))  # or its memory would count towards the command's
    writer.start()
    writer.join()
    command = ["dialoom", "check", "d.yaml"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as run:
        message, cost = run.stderr.read().decode(), wait_for(run)
    return cost if "limit" in message else f"{cost}, NOT REFUSED BY A LIMIT: {message[:200]}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        print_table(["File", "CPU time, memory"], [(case, measure(case)) for case in DOMAINS])
