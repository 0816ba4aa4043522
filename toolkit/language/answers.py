"""The small words of any conversation: yes, no, not, I don't mind, hello, thanks and goodbye."""

from collections.abc import Sequence
from functools import cache

from dialoom.language.english import english, word_set
from dialoom.language.matching import EXACT, Match, Matcher, headed
from dialoom.language.text import PUNCTUATION

NEGATION_REACH = 6  # tokens


def markers(tokens: Sequence[str]) -> list[Match[str]]:
    """Where a line says `yes`, `no`, `not`, `dontcare`, `unsure`, `hello`, `thanks`, `bye` or `ack`."""
    return _matcher().best(tokens, EXACT)


def yes_or_no(tokens: Sequence[str]) -> bool | None:
    """Whether a line opens with a yes or a no. `ok` counts as yes unless a no follows."""
    said = [marker for marker in markers(tokens) if marker.start < 4]
    answer = next((marker.value == "yes" for marker in said if marker.value in ("yes", "no")), None)
    return True if answer is None and any(marker.value == "ack" for marker in said) else answer


def indifferent(tokens: Sequence[str]) -> bool:
    return any(marker.value == "dontcare" for marker in markers(tokens))


def negated(tokens: Sequence[str], at: int) -> bool:
    """Whether the token at `at` is under a `not`, `without` or `anything but` of its own clause."""
    before = [marker for marker in markers(tokens[:at]) if marker.value == "not"]
    if not before or at - before[-1].end > NEGATION_REACH:
        return False
    between = tokens[before[-1].end : at]
    return not any(token in PUNCTUATION or token in word_set("contrasts") for token in between)


@cache
def _matcher() -> Matcher[str]:
    return headed(english("markers"))
