"""Runs the benchmarks in this folder, one after another, and prints their tables as one Markdown page.

python benchmarks/all.py [--data FOLDER] [NAME ...]

`speech` takes about 15 CPU minutes and downloads models, so it runs only when it is named.
"""

import subprocess
import sys
import time
from pathlib import Path

from measuring import command_line

NEED_DATA = ["calibration", "solver"]
TAKE_DATA = [*NEED_DATA, "speech", "understanding"]
WITHOUT_DATA = ["large_domain", "limits", "speed", "stable_baselines", "stories", "trading", "wheelchair"]
KNOWN = sorted(TAKE_DATA + WITHOUT_DATA)
USUAL = [name for name in KNOWN if name != "speech"]


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--data", help="the folder of public corpora and models")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(KNOWN)}")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(KNOWN):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")

    failed = []
    for name in arguments.names or USUAL:
        print(f"## {name}\n", flush=True)
        if name in NEED_DATA and not arguments.data:
            print("Skipped: it needs --data FOLDER.\n")
            continue
        data = ["--data", arguments.data] if name in TAKE_DATA and arguments.data else []
        started = time.monotonic()
        if subprocess.run([sys.executable, Path(__file__).with_stem(name), *data], check=False).returncode:
            failed.append(name)
        print(f"This took {time.monotonic() - started:.0f} s.\n")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
