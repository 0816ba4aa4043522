"""Writing English: lists, plurals, articles, dates and times, and wording that varies."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal

from dialoom.batch import Rng
from dialoom.language.english import word_lists
from dialoom.language.templates import fill

WORDS = Path(__file__).with_name("prose.yaml")
PLAIN_DAYS = 330  # a date further off than this is said with its year


def _words(key: str) -> Any:
    return word_lists(WORDS)[key]


def listing(items: Iterable[str], joiner: Literal["and", "or"] = "and", most: int | None = None) -> str:
    """`a, b and c`. Past `most` items, the rest are counted: `a, b and 7 more`."""
    said, joining = list(items), _words("joining")
    if most is not None and len(said) > most + 1:
        said[most:] = [fill(joining["more"], {"count": f"{len(said) - most:,}"})]
    return f"{', '.join(said[:-1])} {joining[joiner]} {said[-1]}" if len(said) > 1 else "".join(said)


def plural(noun: str) -> str:
    words = noun.split() or [""]
    head = next((at for at, word in enumerate(words[1:]) if word in _words("after_head")), len(words) - 1)
    word = words[head]
    ending, changed = next(rule for rule in _words("plural_endings").items() if re.search(rule[0], word))
    words[head] = _words("plurals").get(word) or re.sub(ending, changed, word, count=1)
    return " ".join(words)


def counted(count: float, noun: str) -> str:
    """`1 café`, `1,200 cafés`."""
    return f"{count:,.15g} {noun if count == 1 else plural(noun)}"


def with_article(phrase: str) -> str:
    """`a café`, `an hour`, `an 8-seater`."""
    vowel = re.match(_words("vowel_sounds"), phrase) and not re.match(_words("consonant_sounds"), phrase)
    return f"{_words('articles')['before_vowel' if vowel else 'plain']} {phrase}"


def inflected(text: str) -> str:
    """Settles `2 night(s)` by the number before it, and `a(n) inn` by the word after it."""

    def by_number(found: re.Match[str]) -> str:
        numbers = re.findall(r"\d[\d,]*(?:\.\d+)?", text[max(0, found.start() - 60) : found.start()])
        return found[1] if numbers[-1:] == ["1"] else plural(found[1])

    def by_sound(found: re.Match[str]) -> str:
        phrase = with_article(found[2])
        return capitalised(phrase) if found[1].isupper() else phrase

    return re.sub(r"\b([Aa])\(n\) (\S+)", by_sound, re.sub(r"\b(\w+)\(s\)", by_number, text))


def capitalised(text: str) -> str:
    """With a capital first letter, unless the first word has a spelling of its own, as easyJet has."""
    return text[:1].upper() + text[1:] if re.match(r"\w*", text)[0].islower() else text  # type: ignore[index]


def say_date(day: date, today: date) -> str:
    """`Sunday 3 October`, in the same words under any locale."""
    form = _words("date" if 0 <= (day - today).days <= PLAIN_DAYS else "distant_date")
    weekday, month = _words("weekdays")[day.weekday()], _words("months")[day.month - 1]
    return fill(form, {"weekday": weekday, "day": day.day, "month": month, "year": day.year})


def say_time(minutes: float) -> str:
    """Minutes after midnight as `07:40`."""
    return f"{int(minutes) // 60:02}:{int(minutes) % 60:02}"


class Variety:
    """Picks among wordings: the first one first, and never the same one twice running."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._last: dict[tuple[str, ...], int] = {}

    def pick(self, wordings: str | Sequence[str]) -> str:
        key = (wordings,) if isinstance(wordings, str) else tuple(wordings)
        if key in self._last and len(key) > 1:
            self._last[key] = (self._last[key] + int(self._rng.integers(1, len(key)))) % len(key)
        return key[self._last.setdefault(key, 0)]
