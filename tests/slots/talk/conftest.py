from datetime import date
from functools import cache
from pathlib import Path

import pytest

from dialoom.acts import parse_acts
from dialoom.api import load_policy
from dialoom.contracts.talk import Occasion
from dialoom.conversation import Alternative, Conversation
from dialoom.loading import load_domain

EXAMPLES = Path(__file__).parents[2] / "examples"
FRIDAY = Occasion(date(2027, 10, 1))


@cache
def _domain(name):
    example = EXAMPLES / f"{name}.yaml"
    return load_domain(str(example if example.exists() else name))


@pytest.fixture
def domain():
    """Loads a shipped domain, an example or a file."""
    return _domain


@pytest.fixture
def chat():
    """The replies to some lines, each of them words or acts."""

    def replies(name, *lines, policy="rules"):
        loaded = _domain(str(name))
        policy = load_policy(loaded, policy) if isinstance(policy, str) else policy
        conversation = Conversation(loaded, policy, FRIDAY)
        said = (parse_acts(line) if line.endswith(")") else line for line in lines)
        return [conversation.hear([Alternative(each)]) for each in said]

    return replies


@pytest.fixture
def written(tmp_path):
    """Writes a domain, with its table as rows.csv, and returns its path."""

    def write(text, table=""):
        (tmp_path / "rows.csv").write_text(table, encoding="utf-8")
        (tmp_path / "own.yaml").write_text(text, encoding="utf-8")
        return str(tmp_path / "own.yaml")

    return write
