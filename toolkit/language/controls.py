"""Lines that steer the conversation itself, in any domain: help, repeat, undo, restart and quit."""

from functools import cache

from dialoom.acts import Act
from dialoom.language.english import english, expand, word_set
from dialoom.language.text import words


def control(text: str) -> Act | None:
    """The control act that a whole line amounts to, if any. `go back to bed` is none."""
    said, known = words(text), _controls()
    name = english("control_marks").get(text[:10].strip()) or known.get(
        " ".join(said), known.get(_gist(said))
    )
    return Act(name) if name else None


def _gist(said: list[str]) -> str:
    return " ".join([word for word in said if word not in word_set("politeness")] or said)


@cache
def _controls() -> dict[str, str]:
    listed = {phrase: name for name, patterns in english("controls").items() for phrase in expand(patterns)}
    return {_gist(phrase.split()): name for phrase, name in listed.items()} | listed
