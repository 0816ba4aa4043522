"""Runs every benchmark script in this folder, one after another.

python benchmarks/all.py [--data FOLDER] [NAME ...]
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", help="the folder of public corpora and models")
    scripts = {
        path.stem: path
        for path in sorted(HERE.glob("*.py"))
        if path != Path(__file__) and '__name__ == "__main__"' in path.read_text(encoding="utf-8")
    }
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(scripts)}")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - scripts.keys():
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    failed = []
    for name in arguments.names or scripts:
        print(f"\n## {name}\n", flush=True)
        command = [sys.executable, str(scripts[name])]
        usage = (
            subprocess.run([*command, "--help"], capture_output=True, text=True).stdout
            if _parses(command)
            else ""
        )
        if "--data" in usage and arguments.data:
            command += ["--data", arguments.data]
        elif "--data" in usage and "[--data" not in usage:
            print("Skipped: it needs --data FOLDER.")
            continue
        started = time.monotonic()
        if subprocess.run(command).returncode:
            failed.append(name)
        print(f"\n({time.monotonic() - started:.0f} s)")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


def _parses(command: list[str]) -> bool:
    """A script with no options would take --help as a reason to run."""
    return "--data" in Path(command[1]).read_text(encoding="utf-8")


if __name__ == "__main__":
    main()
