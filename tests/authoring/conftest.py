from pathlib import Path
from textwrap import dedent

import pytest

from support import cli, cli_json


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs `dialoom` in an empty folder, after writing the given files there."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, files=None, input="", status=0):
        for name, text in (files or {}).items():
            Path(name).write_text(dedent(text), encoding="utf-8")
        return cli(*arguments, lines=input.splitlines(), status=status)

    return run


@pytest.fixture
def chat(run):
    """The last reply to some lines."""

    def chat(domain, *lines):
        return cli_json("chat", domain, lines=[{"text": line} for line in lines])[-1]

    return chat
