"""Phrases with blanks, such as `{day} of {month}`, which lets a grammar's English live in a data file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dialoom.language.english import expand

Reader = Callable[[Sequence[str], int], Iterable[tuple[int, int]]]  # values at a token, each with its end


class Parse(NamedTuple):
    rule: str
    blanks: dict[str, int]
    start: int
    end: int


@dataclass
class _Node:
    words: dict[str, "_Node"] = field(default_factory=dict)
    blanks: dict[str, "_Node"] = field(default_factory=dict)
    rules: list[str] = field(default_factory=list)


class Grammar:
    def __init__(self, rules: Mapping[str, list[str]], readers: Mapping[str, Reader]) -> None:
        self._readers = readers
        self._order = list(rules)
        self._root = _Node()
        for rule, patterns in rules.items():
            for phrase in expand(patterns):
                node = self._root
                for word in phrase.split():
                    branches = node.blanks if word[0] == "{" else node.words
                    node = branches.get(word.strip("{}")) or branches.setdefault(word.strip("{}"), _Node())
                node.rules.append(rule)

    def parses(self, tokens: Sequence[str], start: int) -> list[Parse]:
        """Every parse that begins at a token: the longest first, and then in the order of the rules."""
        found = self._walk(self._root, tokens, start, start, {})
        return sorted(found, key=lambda parse: (-parse.end, self._order.index(parse.rule)))

    def _walk(
        self, node: _Node, tokens: Sequence[str], start: int, at: int, filled: dict[str, int]
    ) -> Iterator[Parse]:
        for rule in node.rules:
            yield Parse(rule, filled, start, at)
        if at >= len(tokens):
            return
        if following := node.words.get(tokens[at]):
            yield from self._walk(following, tokens, start, at + 1, filled)
        for name, following in node.blanks.items():
            for value, end in self._readers[name](tokens, at):
                yield from self._walk(following, tokens, start, end, {**filled, name: value})


def listed(values: Mapping[str, str]) -> Reader:
    """A reader of fixed phrases, each of which stands for a number."""
    by_first_word: dict[str, list[tuple[list[str], int]]] = {}
    for pattern, value in values.items():
        for phrase in map(str.split, expand([pattern])):
            by_first_word.setdefault(phrase[0], []).append((phrase, int(value)))
    return lambda tokens, at: [
        (value, at + len(phrase))
        for phrase, value in by_first_word.get(tokens[at], ())
        if list(tokens[at : at + len(phrase)]) == phrase
    ]
