"""The English word lists, which are read from the YAML files beside the code when first needed."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def word_lists(path: Path) -> dict[str, Any]:
    """One of the toolkit's own data files, with every scalar as text."""
    return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def english(key: str) -> Any:
    return word_lists(Path(__file__).with_name("english.yaml"))[key]


@cache
def word_set(key: str) -> frozenset[str]:
    """An entry of english.yaml that is a run of single words."""
    return frozenset(english(key).split())


def expand(patterns: list[str]) -> list[str]:
    """Every phrase that the patterns stand for: `(a|b) c` gives two, and `(a|) c` makes `a` optional."""
    phrases, waiting = [], patterns[::-1]
    while waiting:
        before, opening, rest = waiting.pop().partition("(")
        if opening:
            options, _, after = rest.partition(")")
            waiting += [before + option + after for option in options.split("|")][::-1]
        else:
            phrases.append(" ".join(before.split()))
    return phrases
