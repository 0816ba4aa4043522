"""Dates as people say them: `the 3rd of oct`, `next Friday`, `in two weeks`."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from dialoom.language.english import english, word_lists
from dialoom.language.grammar import Grammar, Parse, Reader, listed
from dialoom.language.numbers import read_number

_FIGURES = re.compile(r"(\d{4}|\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d?))?")
_DOUBTFUL_RULES = ("lone_day", "lone_month", "stay")


class Days(NamedTuple):
    """One reading of a date: a day, or a run of days."""

    first: date
    last: date
    score: float = 1.0


class SaidDate(NamedTuple):
    parse: Parse
    doubtful: bool  # it is a date only if a date is expected: `the first`, `3`, `sat`

    def readings(self, today: date, anchor: date | None = None) -> list[Days]:
        """What it may mean, likeliest first; nothing if there is no such day.

        `anchor` is the date that it follows, as a return follows a departure.
        """
        try:
            found = _resolve(self.parse.rule, self.parse.blanks, today, max(anchor or today, today))
        except (ValueError, OverflowError):
            return []
        return [Days(day, day) if isinstance(day, date) else day for day in found]


@cache
def calendar_words() -> dict[str, Any]:
    return word_lists(Path(__file__).with_name("calendar.yaml"))


def find_dates(tokens: Sequence[str]) -> list[SaidDate]:
    found, at = [], 0
    while at < len(tokens):
        parse = _in_figures(tokens, at) or next(_worded(tokens, at), None)
        if parse:
            found.append(SaidDate(parse, _doubtful(parse, tokens)))
        at = parse.end if parse else at + 1
    return found


def _worded(tokens: Sequence[str], at: int) -> Iterator[Parse]:
    for parse in _grammar().parses(tokens, at):
        if " ".join(tokens[parse.end - 1 : parse.end + 1]) not in calendar_words()["dates"]["not_months"]:
            yield parse


def _in_figures(tokens: Sequence[str], at: int) -> Parse | None:
    if not (figures := _FIGURES.fullmatch(tokens[at])):
        return None
    first, mark, second, third = figures.groups()
    if len(first) == 4:
        blanks = {"year": int(first), "month": int(second), "day": int(third or 0)}
        return Parse("calendar", blanks, at, at + 1) if third else None
    year = {"year": int(third) + (2000 if len(third) < 4 else 0)} if third else {}
    blanks = {"first": int(first), "second": int(second), **year}
    return Parse("figures", blanks, at, at + 1) if third or mark == "/" else None


def _doubtful(parse: Parse, tokens: Sequence[str]) -> bool:
    if parse.rule == "day_of_month":
        return "weekday" not in parse.blanks and parse.blanks["ordinal"] < 6
    alone = parse.end - parse.start == 1 or parse.rule == "weekday"
    return parse.rule in _DOUBTFUL_RULES or (
        alone and tokens[parse.end - 1] in calendar_words()["dates"]["doubtful"]
    )


def _resolve(rule: str, said: dict[str, int], today: date, anchor: date) -> Sequence[date | Days]:
    weekday, day = said.get("weekday", 0), said.get("day") or said.get("ordinal") or said.get("nth", 0)
    length = timedelta(said.get("count", 0) * said.get("unit", 1))
    week = timedelta(7)
    monday = anchor - timedelta(anchor.weekday()) + week * said.get("weeks", 0)
    coming = anchor + timedelta((weekday - anchor.weekday() - 1) % 7 + 1)
    match rule:
        case "calendar":
            year = today.year + said["weeks"] if "weeks" in said else said.get("year")
            return _with_weekday(_next_date(said["month"], day, year, today), said)
        case "feast":
            return [_next_date(*divmod(said["feast"], 100), None, today)]
        case "figures":
            orders = {(said["second"], said["first"]), (said["first"], said["second"])}
            days = sorted(_next_date(m, d, said.get("year"), today) for m, d in orders if m <= 12)
            return [Days(each, each, 1 / len(days)) for each in days]
        case "day_of_month" | "lone_day":
            ahead = (anchor + timedelta(days) for days in range(93))
            days = [each for each in ahead if each.day == day]
            fitting = [each for each in days if each.weekday() == said.get("weekday")]
            return fitting[:1] or [each for first in days[:1] for each in _with_weekday(first, said)]
        case "day_in_month":
            return [_month(said, today)[0].replace(day=day)]
        case "place_in_month":
            return [[each for each in _month(said, today) if each.weekday() == weekday][said["place"]]]
        case "edge_of_month":
            return [_month(said, today)[said["edge"]]]
        case "weekday" | "following_weekday":
            return [coming]
        case "this_weekday":
            return [today + timedelta((weekday - today.weekday()) % 7)]
        case "last_weekday":
            return [today - timedelta((today.weekday() - weekday - 1) % 7 + 1)]
        case "next_weekday":
            # Early in the week, people differ on whether `next Friday` is this week's.
            soonest = today + timedelta((weekday - today.weekday() - 1) % 7 + 1)
            if weekday <= today.weekday() or soonest <= anchor:
                return [coming]
            return [Days(soonest + week, soonest + week, 0.6), Days(soonest, soonest, 0.4)]
        case "weekday_in_week":
            return [today + timedelta(weekday - today.weekday()) + week * said["weeks"]]
        case "weekday_and_more" | "weekday_and_week":
            return [today + timedelta((weekday - today.weekday()) % 7) + (length or week)]
        case "from_today":
            return [today + timedelta(said.get("near", 0)) + length]
        case "later" | "stay" | "same_day":
            return [anchor + length]
        case "earlier":
            return [anchor - length]
        case "next_day" | "day_before":
            return [anchor + timedelta(1 if rule == "next_day" else -1)]
        case "week" | "weekend":
            return [Days(max(monday + timedelta(5 * (rule == "weekend")), anchor), monday + timedelta(6))]
    month = _month(said, today)
    return [Days(max(month[0], today), month[-1])]


def _month(said: dict[str, int], today: date) -> list[date]:
    """The days of the month that is named, or of this or next month."""
    ahead = (said["month"] - today.month) % 12 if "month" in said else said.get("weeks", 0)
    years, month = divmod(today.month - 1 + ahead, 12)
    days = (date(today.year + years, month + 1, 1) + timedelta(day) for day in range(31))
    return [day for day in days if day.month == month + 1]


def _with_weekday(day: date, said: dict[str, int]) -> list[Days]:
    """`Friday the 4th`, when the 4th is a Monday, may mean either."""
    if said.get("weekday", day.weekday()) == day.weekday():
        return [Days(day, day)]
    nearest = day + timedelta((said["weekday"] - day.weekday() + 3) % 7 - 3)
    return [Days(day, day, 0.7), Days(nearest, nearest, 0.3)]


def _next_date(month: int, day: int, year: int | None, today: date) -> date:
    if year is None:
        year = today.year + ((month, day) < (today.month, today.day))
    return date(year, month, day)


def whole_numbers(least: int, most: int, ordinal: bool | None = False, idioms: bool = False) -> Reader:
    """A reader of numbers in a range. With `ordinal` None, both `3` and `3rd` will do."""

    def read(tokens: Sequence[str], at: int) -> list[tuple[int, int]]:
        word = tokens[at]
        plain = word[0].isdigit() or word in english("cardinals") or word in english("ordinals")
        number = read_number(tokens, at) if plain or idioms else None  # `half a dozen` is not 12:30
        if number and least <= number.value <= most and ordinal in (None, number.ordinal):
            return [(int(number.value), number.end)] if "." not in tokens[at] and not number.value % 1 else []
        return []

    return read


def counts(tokens: Sequence[str], at: int) -> list[tuple[int, int]]:
    """A reader of `3`, `a couple of` and `a`."""
    article = [(1, at + 1)] if tokens[at] == english("article") else []
    return [*article, *whole_numbers(1, 999, idioms=True)(tokens, at)]


@cache
def _grammar() -> Grammar:
    words = calendar_words()["dates"]
    readers = {name: listed(values) for name, values in words["lists"].items()}
    readers |= {"day": whole_numbers(1, 31, None), "ordinal": whole_numbers(1, 31, True)}
    readers["nth"] = lambda tokens, at: readers["ordinal"](tokens, at) if tokens[at][0].isdigit() else []
    return Grammar(words["rules"], readers | {"year": whole_numbers(2000, 2099), "count": counts})
