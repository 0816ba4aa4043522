"""Numbers in figures or words."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from dialoom.language.english import english

_FIGURES = re.compile(r"(-?(?:[0-9]{1,15}(?:\.[0-9]{1,15})?|\.[0-9]{1,15}))(st|nd|rd|th)?")


class Number(NamedTuple):
    value: float
    start: int
    end: int  # one past its last token
    ordinal: bool = False


def find_numbers(tokens: Sequence[str]) -> list[Number]:
    found, at = [], 0
    while at < len(tokens):
        if number := read_number(tokens, at):
            found.append(number)
        at = number.end if number else at + 1
    return found


def read_number(tokens: Sequence[str], at: int) -> Number | None:
    """The number that starts at a token: `12`, `3rd`, `twenty one`, `a dozen`, `two and a half`.

    `a` alone is not one.
    """
    if at >= len(tokens) or (tokens[at].isalpha() and tokens[at] not in _opening_words()):
        return None
    if tokens[at] in english("minus") and (number := _unsigned(tokens, at + 1)):
        return number._replace(value=-number.value, start=at)
    return _unsigned(tokens, at)


@cache
def _opening_words() -> frozenset[str]:
    lists = (english(key) for key in ("cardinals", "ordinals", "amounts", "minus"))
    return frozenset(phrase.split()[0] for phrases in lists for phrase in phrases)


def _unsigned(tokens: Sequence[str], at: int) -> Number | None:
    for length in (3, 2, 1):
        phrase = " ".join(tokens[at : at + length])
        if at + length <= len(tokens) and (amount := english("amounts").get(phrase)):
            return Number(float(amount), at, at + length)
    number = _whole(tokens, at)
    if number is None or number.ordinal:
        return number
    value, end = number.value, number.end
    if " ".join(tokens[end : end + 3]) == english("and_a_half"):
        return Number(value + 0.5, at, end + 3)
    if _word(tokens, end) == english("point"):
        digits = ""
        while len(digit := english("cardinals").get(_word(tokens, end + 1 + len(digits)), "")) == 1:
            digits += digit
        if digits:
            return Number(round(value + float(f"0.{digits}"), len(digits)), at, end + 1 + len(digits))
    return number


def _whole(tokens: Sequence[str], at: int) -> Number | None:
    scales = english("scales")
    if _word(tokens, at) == english("article") and _word(tokens, at + 1) in scales:
        first: Number | None = Number(1, at, at + 1)
    else:
        first = _small(tokens, at)
    if first is None or first.ordinal:
        return first
    total, group, end, ceiling = 0.0, first.value, first.end, float("inf")
    while (scale := int(scales.get(_word(tokens, end), 0))) and scale < ceiling and 0 < group < scale * 100:
        if scale >= 1000:
            total, group, ceiling = total + group * scale, 0, scale
        elif group < 100:
            group *= scale
        else:
            break
        end += 1
        following = end + (_word(tokens, end) == english("joiner"))
        rest = _small(tokens, following) if _word(tokens, following).isalpha() and scale >= 100 else None
        if rest and not rest.ordinal:
            group, end = group + rest.value, rest.end
    return Number(total + group, at, end)


def _small(tokens: Sequence[str], at: int) -> Number | None:
    """Figures, or words for a number below a hundred."""
    word, cardinals, ordinals = _word(tokens, at), english("cardinals"), english("ordinals")
    if figures := _FIGURES.fullmatch(word):
        return Number(float(figures[1]), at, at + 1, bool(figures[2]))
    if word in ordinals:
        return Number(int(ordinals[word]), at, at + 1, True)
    if word not in cardinals:
        return None
    value, following = int(cardinals[word]), _word(tokens, at + 1)
    unit = int(cardinals.get(following) or ordinals.get(following) or 0)
    if value >= 20 and 0 < unit < 10:
        return Number(value + unit, at, at + 2, following in ordinals)
    return Number(value, at, at + 1)


def _word(tokens: Sequence[str], at: int) -> str:
    return tokens[at] if at < len(tokens) else ""
