import os

import pytest
from hypothesis import settings

os.environ.setdefault("OMP_NUM_THREADS", "1")
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep trained policies, memories and logs out of the real home folder."""
    monkeypatch.setenv("DIALOOM_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
