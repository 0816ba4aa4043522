import os
import shutil

import pytest
from hypothesis import settings

import dialoom
from support import EXAMPLES

os.environ.setdefault("OMP_NUM_THREADS", "1")
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep trained policies, memories and logs out of the real home folder."""
    monkeypatch.setenv("DIALOOM_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def among_examples(tmp_path, monkeypatch):
    """Work in a copy of the example domains."""
    monkeypatch.chdir(shutil.copytree(EXAMPLES, tmp_path / "work"))


@pytest.fixture(scope="session")
def flights():
    return dialoom.load_domain("flights")


@pytest.fixture(scope="session")
def taikun():
    return dialoom.load_domain("taikun")


@pytest.fixture(scope="session")
def cellar():
    return dialoom.load_domain(EXAMPLES / "cellar.yaml")
