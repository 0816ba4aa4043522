"""Readable names for columns that programmers named."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

from dialoom.language.english import word_lists, word_set

LONGEST_WORD = 20


@cache
def column_words(key: str) -> Any:
    return word_lists(Path(__file__).with_name("words.yaml"))[key]


def name_words(name: str) -> list[str]:
    """`priceRange`, `price_range` and `pricerange` all give price and range."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]{2}|\d)|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    pieces = re.findall(r"[^\W_]+", spaced.lower())
    return [column_words("abbreviations").get(word, word) for piece in pieces for word in _split(piece)]


def called(name: str, others: Collection[str]) -> list[str]:
    """What people may call a column, best first; nothing if its own name says it all."""
    said = name_words(name)
    while len(said) > 1 and said[0] in column_words("leading"):
        said = said[1:]
    shorter = []
    if len(said) > 1 and said[-1] in column_words("trailing"):
        shorter.append(" ".join(said[:-1]))
    if column_words("joining") in said[:-1]:
        shorter.append(" ".join(said[said.index(column_words("joining")) + 1 :]))
    taken = {" ".join(name_words(other)) for other in others}
    phrases = [" ".join(said), *(phrase for phrase in shorter if phrase not in taken)]
    return [] if phrases in ([name.replace("_", " ")], [""]) else phrases


def singular(name: str) -> str | None:
    """What one row is, if the name ends in a plural."""
    word = "".join([word for word in name_words(name) if word.isalpha()][-1:])
    for ending, replacement in column_words("singular").items():
        if word.endswith(ending):
            return None if replacement == "-" or len(word) < 4 else word.removesuffix(ending) + replacement
    return None


def _split(run: str) -> list[str]:
    """The fewest known words that spell `run`, or else `run` itself."""
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(run) + 1):
        starts = [
            at for at in range(max(0, end - LONGEST_WORD), end) if at in best and _known(run[at:end], at)
        ]
        if starts:
            start = min(starts, key=lambda at: len(best[at]))
            best[end] = [*best[start], run[start:end]]
    return best.get(len(run), [run])


def _known(word: str, position: int) -> bool:
    """Small words hide inside many others, so `is` counts only at the start."""
    if word in column_words("leading") and (position == 0 or word == column_words("joining")):
        return True
    forms = (word, word.removesuffix("s"), word.removesuffix("ed"), word.removesuffix("d"))
    return any(form in _vocabulary() for form in forms)


@cache
def _vocabulary() -> set[str]:
    everyday = {word for word in word_set("common_words") if len(word) > 3}
    return {*everyday, *column_words("nouns").split(), *column_words("whole"), *column_words("abbreviations")}
