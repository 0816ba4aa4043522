"""Templates with `{name}` blanks. Unlike `str.format`, filling one reads no attributes and runs nothing."""

import re
from collections.abc import Collection, Mapping

from dialoom.errors import suggest

_BLANK = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")


def blanks(template: str) -> list[str]:
    return [name.strip() for name in _BLANK.findall(template) if name]


def fill(template: str, values: Mapping[str, object]) -> str:
    """Write `values` into the blanks. `{{` and `}}` stand for braces."""
    return _BLANK.sub(lambda blank: str(values[blank[1].strip()]) if blank[1] else blank[0][0], template)


def unfillable(template: str, known: Collection[str]) -> list[str]:
    """A message for each blank that `known` cannot fill."""
    return [
        f"nothing fills {{{name}}}. {suggest(name, known)}" for name in blanks(template) if name not in known
    ]
