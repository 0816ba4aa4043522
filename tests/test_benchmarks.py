import runpy
from subprocess import CompletedProcess

import pytest

from support import ROOT

FOLDER = ROOT / "benchmarks"


@pytest.fixture
def started(monkeypatch):
    """The benchmarks that all.py starts when given these words."""

    def run_all(*words):
        names = []
        monkeypatch.syspath_prepend(FOLDER)
        monkeypatch.setattr("sys.argv", ["all.py", *words])
        monkeypatch.setattr(
            "subprocess.run", lambda run, **_: names.append(run[1].stem) or CompletedProcess(run, 0)
        )
        runpy.run_path(str(FOLDER / "all.py"), run_name="__main__")
        return set(names)

    return run_all


def test_one_command_runs_every_benchmark_but_speech(started):
    scripts = {path.stem for path in FOLDER.glob("*.py") if '"__main__"' in path.read_text(encoding="utf-8")}
    assert started("--data", "corpora") == scripts - {"all", "speech"}
    assert started("speech", "solver") == {"speech"}
