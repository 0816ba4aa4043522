import json
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

from dialoom.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs `dialoom` in an empty folder, after writing the given files there."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, files=None, input=None, status=0):
        for name, text in (files or {}).items():
            Path(name).write_text(dedent(text), encoding="utf-8")
        result = CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def chat(run):
    """The last reply to some lines."""

    def chat(domain, *lines):
        typed = "".join(json.dumps({"text": line}) + "\n" for line in lines)
        return json.loads(run("chat", domain, "--json", input=typed).stdout.splitlines()[-1])

    return chat
