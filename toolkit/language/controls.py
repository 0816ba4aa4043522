"""Lines that steer the conversation itself, in any domain: help, repeat, undo, restart and quit."""

from dialoom.acts import Act

_PHRASES = {
    "help": "help",
    "say that again": "repeat",
    "go back": "undo",
    "start over": "restart",
    "quit": "bye",
}


def control(text: str) -> Act | None:
    """The control act that a whole line amounts to, if any."""
    name = _PHRASES.get(text.strip(" .!?").casefold())
    return Act(name) if name else None
