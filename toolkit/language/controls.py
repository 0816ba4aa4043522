"""Lines that steer the conversation itself, in any domain: help, repeat, undo, restart and quit."""

from functools import cache

from dialoom.acts import Act
from dialoom.language.english import english, expand, word_set
from dialoom.language.text import words


def control(text: str) -> Act | None:
    """The control act that a whole line amounts to, if any. `go back to bed` is none."""
    name = english("control_marks").get(text[:10].strip()) or _controls().get(_gist(words(text)))
    return Act(name) if name else None


def _gist(said: list[str]) -> str:
    return " ".join([word for word in said if word not in word_set("politeness")] or said)


@cache
def _controls() -> dict[str, str]:
    listed = english("controls").items()
    return {_gist(phrase.split()): name for name, patterns in listed for phrase in expand(patterns)}
