"""An experiment's folder: each finished run is a file, so that a killed experiment resumes."""

import json
from contextlib import suppress
from pathlib import Path

from dialoom.errors import DialoomError
from dialoom.experiments.runs import Result, Run
from dialoom.files import write_atomically

FORMAT = "1"


class Ledger:
    def __init__(self, folder: Path, force: bool = False) -> None:
        self.folder = folder
        self.marker = folder / "runs" / "format"
        foreign = [] if self.marker.exists() else [*folder.glob("results.*"), *folder.glob("curves*")]
        if foreign and not force:
            raise DialoomError(f"{foreign[0]}: is in the way. Choose another --out, or pass --force.")
        write_atomically(self.marker, FORMAT)

    def finished(self, run: Run) -> Result | None:
        """Failed runs, and files that cannot be read, count as not done."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            result = json.loads(self._path(run).read_bytes())
            if result["format"] == FORMAT and "tests" in result:
                return result
        return None

    def record(self, run: Run, result: Result) -> None:
        write_atomically(self._path(run), json.dumps({"format": FORMAT, "run": str(run), **result}))

    def _path(self, run: Run) -> Path:
        return self.folder / "runs" / f"{run.key}.json"
