"""What tests in several folders share, beside the fixtures in conftest.py."""

import json
from pathlib import Path

from click.testing import CliRunner

from dialoom.cli.main import main

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "tests" / "examples"


def cli(*words, lines=(), status=0):
    """Runs `dialoom` with these lines as its input. A line that is not text is sent as JSON."""
    typed = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
    result = CliRunner().invoke(main, list(map(str, words)), input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def cli_json(*words, lines=()):
    """What `dialoom` prints with --json: a value for each line."""
    return [json.loads(line) for line in cli(*words, "--json", lines=lines).stdout.splitlines()]
