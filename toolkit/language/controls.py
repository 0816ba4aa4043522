"""Lines that steer the conversation itself, in any domain: help, repeat, undo, restart and quit."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain

from dialoom.acts import Act
from dialoom.language.english import english, expand, word_set
from dialoom.language.text import words


def control(text: str) -> Act | None:
    """The control act that a whole line amounts to, if any. `go back to bed` is none."""
    said, known = words(text), _controls()
    name = english("control_marks").get(text[:10].strip())
    unexcused = (phrase for phrase in _shortened(_unexcused(said)) if phrase not in english("weak_controls"))
    name = name or next((known[each] for each in chain(_shortened(said), unexcused) if each in known), None)
    return Act(name) if name else None


def _shortened(said: list[str]) -> Iterator[str]:
    """A line with less and less of its politeness. `what do you want` must not come down to `what do`."""
    for start, word in enumerate(said):
        yield " ".join(said[start:])
        yield " ".join(each for each in said[start:] if each not in word_set("pleading"))
        if word not in word_set("politeness"):
            break
    if not word_set("function_words").issuperset((gist := _gist(said)).split()):
        yield gist


def _unexcused(said: list[str]) -> list[str]:
    """A line without the reasons given for it: `oops, I made a mistake, go back`."""
    return _excuses().sub("", " ".join(said)).split()


@cache
def _excuses() -> re.Pattern[str]:
    phrases = sorted(expand(english("excuses")), key=len, reverse=True)
    return re.compile(rf"\b({'|'.join(map(re.escape, phrases))})\b")


def _gist(said: list[str]) -> str:
    return " ".join([word for word in said if word not in word_set("politeness")] or said)


@cache
def _controls() -> dict[str, str]:
    listed = {phrase: name for name, patterns in english("controls").items() for phrase in expand(patterns)}
    return {_gist(phrase.split()): name for phrase, name in listed.items()} | listed
