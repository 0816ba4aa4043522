"""Dialogue acts in PyDial's notation, such as `inform(food="thai",area!="north")`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from dialoom.errors import DialoomError

DONTCARE = "dontcare"
MOST_CHARACTERS = 20_000


class Item(NamedTuple):
    """`slot`, `slot="value"` or `slot!="value"`. The slot is empty in `inform(="dontcare")`."""

    slot: str
    value: str | None = None
    negated: bool = False

    def __str__(self) -> str:
        slot = self.slot if _PLAIN_SLOT.fullmatch(self.slot) else _quote(self.slot)
        return slot if self.value is None else f"{slot}{'!=' if self.negated else '='}{_quote(self.value)}"


class Act(NamedTuple):
    type: str
    items: tuple[Item, ...] = ()

    def __str__(self) -> str:
        return f"{self.type}({','.join(map(str, self.items))})"


class Hypothesis(NamedTuple):
    """One reading of a turn, which may do several things at once, and its probability."""

    acts: tuple[Act, ...]
    score: float = 1.0


def format_acts(acts: Iterable[Act]) -> str:
    return "|".join(map(str, acts)) or "null()"


def parse_acts(text: str) -> tuple[Act, ...]:
    """One act, or several joined by `|`."""
    if len(text) > MOST_CHARACTERS:
        raise DialoomError(f"An act is longer than the limit of {MOST_CHARACTERS:,} characters.")
    acts, position = [], 0
    while opening := _OPENING.match(text, position):
        items, position = [], opening.end()
        while (item := _ITEM.match(text, position)) and item.end() > position:
            slot, sign, value = item.groups()
            if _unquote(slot) or sign:
                items.append(Item(_unquote(slot), _unquote(value) if sign else None, sign == "!="))
            position = item.end()
        if not (closing := _CLOSING.match(text, position)):
            break
        acts.append(Act(opening[1].lower(), tuple(items)))
        position = closing.end()
        if not closing[1]:
            return tuple(acts)
    raise DialoomError(
        f"Cannot read the act {text[:80]!r} at character {position + 1}. "
        'Acts look like inform(food="thai",area!="north").'
    )


_QUOTED = r""" "(?:[^"\\]|\\.)*+" | '(?:[^'\\]|\\.)*+' """
_OPENING = re.compile(r"\s*+(\w++)\s*+\(")
_ITEM = re.compile(
    rf"""\s*+ ({_QUOTED} | [^,()="!]*+) \s*+ (?: (!?=) \s*+ ({_QUOTED} | [^,()"]*+) )? \s*+ (?:,|(?=\)))""",
    re.VERBOSE | re.DOTALL,
)
_CLOSING = re.compile(r"\)\s*+(?:([|&])|\Z)")
_PLAIN_SLOT = re.compile(r"(\w([\w .-]*\w)?)?")


def _quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _unquote(text: str) -> str:
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        return re.sub(r"\\(.)", r"\1", text[1:-1], flags=re.DOTALL)
    return text
