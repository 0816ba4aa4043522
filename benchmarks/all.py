"""Runs the benchmarks in this folder, one after another, and prints their tables as one Markdown page.

python benchmarks/all.py [--data FOLDER] [NAME ...]
"""

import argparse
import re
import subprocess
import sys
import time
from pathlib import Path


def main() -> None:
    me = Path(__file__)
    sources = {path.stem: path.read_text(encoding="utf-8") for path in sorted(me.parent.glob("*.py"))}
    known = [name for name, source in sources.items() if name != me.stem and '"__main__"' in source]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", help="the folder of public corpora and models")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(known)}")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(known):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")

    failed = []
    for name in arguments.names or known:
        print(f"## {name}\n", flush=True)
        option = re.search(r'"--data".*', sources[name])
        if option and "required=True" in option[0] and not arguments.data:
            print("Skipped: it needs --data FOLDER.\n")
            continue
        data = ["--data", arguments.data] if option and arguments.data else []
        started = time.monotonic()
        if subprocess.run([sys.executable, me.with_stem(name), *data], check=False).returncode:
            failed.append(name)
        print(f"\nThis took {time.monotonic() - started:.0f} s.\n")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
