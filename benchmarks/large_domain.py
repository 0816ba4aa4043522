"""A large slot domain: 20 slots, 10,000 values in one of them, 100,000 rows. Times are CPU time.

python benchmarks/large_domain.py [--rows N] [--keep FOLDER]
"""

import argparse
import csv
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

import numpy as np

import dialoom
from dialoom.tables import read_table
from measuring import command_line, milliseconds, peak_megabytes, print_table, timed

SLOTS, MANY_VALUES, DIALOGUES = 20, 10_000, 4000
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def write_domain(folder: Path, rows: int) -> None:
    rng = np.random.default_rng(0)
    words = iter(rng.permutation(["".join(parts) + "x" for parts in product(SYLLABLES, repeat=3)]).tolist())
    columns = {"name": [f"{next(words)} house" for _ in range(rows)]}
    for count in (min(MANY_VALUES, rows // 10), *rng.integers(2, 30, SLOTS - 3)):
        values = [next(words) for _ in range(count)]
        columns[next(words)] = [values[at % count] for at in rng.permutation(rows)]
    slots = "".join(f"  {name}: {{}}\n" for name in list(columns)[1:])
    columns["price"] = [f"{cents / 100:.2f}" for cents in rng.integers(100, 50_000, rows)]
    columns["opens"] = [f"{minute // 60:02}:{minute % 60:02}" for minute in rng.integers(60, 144, rows) * 5]
    columns["phone"] = [f"01632 {number:06}" for number in range(rows)]
    with (folder / "large.csv").open("w", newline="") as file:
        csv.writer(file).writerows([list(columns), *zip(*columns.values(), strict=True)])
    slots += "  price: {type: number}\n  opens: {type: time}\n"
    (folder / "large.yaml").write_text(f"table: large.csv\nslots:\n{slots}info: [phone]\n")


def measure(folder: Path) -> None:
    domain, loading = timed(dialoom.load_domain, folder / "large.yaml")
    policy = dialoom.load_policy(domain)
    conversation, opening = timed(dialoom.Conversation, domain, policy)
    many, second, *_ = domain.ontology.slots.values()
    names, turns = domain.ontology.parts[0].key.cells, []
    for row in range(20):
        wanted = many.cells[row]
        for line in (
            f"I want {wanted} please",
            f"{second.cells[row]}, under 300 and open before 11",
            f"actually {wanted[:3]}{wanted[4:]}",
            "how many are there?",
            "the cheapest",
            f"what is the phone of {names[row]}?",
            "anything else?",
        ):
            turns.append(milliseconds(conversation.say, line))
        conversation.restart()
    score, simulating = timed(dialoom.evaluate, domain, policy, DIALOGUES)
    peak = peak_megabytes()
    with (folder / "large.csv").open(newline="") as file:
        baseline = timed(lambda: len(list(csv.reader(file))))[1]
    rows = [
        ("load, up to the opening line", f"{loading + opening:.2f} s", "3 s"),
        ("of that, reading the table", f"{timed(read_table, folder / 'large.csv')[1]:.2f} s", ""),
        ("csv.reader alone", f"{baseline:.2f} s", ""),
        ("first typed turn, which indexes words", f"{turns[0]:.1f} ms", "30 ms"),
        ("later turns: median", f"{np.median(turns[1:]):.1f} ms", "30 ms"),
        ("later turns: slowest", f"{max(turns[1:]):.1f} ms", "30 ms"),
        (f"dialogues a second ({score.success:.0%} succeed)", f"{DIALOGUES / simulating:,.0f}", "2,000"),
        ("peak memory", f"{peak:.0f} MB", "1,000 MB"),
    ]
    print_table(["A large domain", "Measured", "Target"], rows)


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, help="write the domain to this folder and leave it there")
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        measure(arguments.measure)
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        write_domain(folder, arguments.rows)
        # A fresh process, so that making the table does not count towards memory.
        subprocess.run([sys.executable, __file__, "--measure", str(folder)], check=True)


if __name__ == "__main__":
    main()
