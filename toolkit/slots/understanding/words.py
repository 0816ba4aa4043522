"""The English that understanding uses, read from the data files beside it."""

from functools import cache
from pathlib import Path
from typing import Any

from dialoom.language.english import english, expand, word_lists
from dialoom.language.matching import Matcher, headed


@cache
def signal_words() -> dict[str, Any]:
    return word_lists(Path(__file__).with_name("signals.yaml"))


@cache
def thesaurus() -> dict[str, Any]:
    return word_lists(Path(__file__).with_name("thesaurus.yaml"))


@cache
def small(kind: str) -> frozenset[str]:
    """One of the lists of small words."""
    return frozenset(signal_words()["words"][kind].split())


@cache
def phrases(*keys: str) -> dict[str, str]:
    """From each phrase of a section to the heading that it stands under."""
    section: Any = signal_words()
    for key in keys:
        section = section[key]
    return {phrase: heading for heading, patterns in section.items() for phrase in expand(patterns)}


@cache
def signal_matcher() -> Matcher[str]:
    return headed(english("markers"), signal_words()["signals"])
