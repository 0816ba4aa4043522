"""Times of day as people say them: `seven forty`, `half past six`, `7pm`, `in the morning`."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from dialoom.language.dates import calendar_words, whole_numbers
from dialoom.language.english import english
from dialoom.language.grammar import Grammar, Parse, listed

NOON, DAY = 12 * 60, 24 * 60
FIRST_WAKING_HOUR = 6  # a bare hour below this is likelier in the afternoon

_CLOCK = re.compile(r"([01]?\d|2[0-4]):([0-5]\d)(?::00)?")
_DIGITS = re.compile(r"([01]?\d|2[0-3])\.?([0-5]\d)")


class SaidTime(NamedTuple):
    start: int
    end: int
    readings: list[tuple[int, int]]  # first and last minute after midnight, likeliest first
    doubtful: bool = False  # it is a time only if a time is expected: `7`, `740`, `early`

    @property
    def is_period(self) -> bool:
        return self.readings[0][0] != self.readings[0][1]


def find_times(tokens: Sequence[str]) -> list[SaidTime]:
    found, at = [], 0
    while at < len(tokens):
        readings = (_resolve(parse, tokens) for parse in _grammar().parses(tokens, at))
        if time := next(filter(None, readings), None):
            found.append(time)
        at = time.end if time else at + 1
    return found


def _resolve(parse: Parse, tokens: Sequence[str]) -> SaidTime | None:
    rule, said, start, end = parse
    if rule in ("period", "doubtful_period"):
        return SaidTime(start, end, [divmod(said[rule], DAY)], rule != "period")
    if rule == "named":
        return SaidTime(start, end, [(said["named"], said["named"])])
    hour, minute = divmod(said.get("clock", said.get("digits", said.get("hour", 0) * 60)), 60)
    minute += sum(said.get(blank, 0) for blank in ("minute", "digit", "part", "count", "round"))
    if rule == "around_half" and minute != 30:
        return None
    if rule == "before_hour":
        if start and tokens[start - 1] in english("range_openers"):
            return None
        minute = -minute
    if hour > 12 or not hour:
        hours = [hour]
    elif "half" in said:
        after_midnight = tokens[end - 1] in calendar_words()["times"]["night"] and hour % 12 < 5
        hours = [hour % 12 + (0 if after_midnight else said["half"])]
    elif rule == "military" or hour == 12 or tokens[start][0] == "0":
        hours = [hour]
    else:
        hours = [hour, hour + 12] if hour >= FIRST_WAKING_HOUR else [hour + 12, hour]
    minutes = [(each * 60 + minute) % DAY for each in hours]
    return SaidTime(start, end, [(each, each) for each in minutes], rule == "lone")


def _minutes(pattern: re.Pattern[str], token: str) -> list[int]:
    clock = pattern.fullmatch(token)
    return [int(clock[1]) * 60 + int(clock[2])] if clock else []


@cache
def _grammar() -> Grammar:
    words = calendar_words()["times"]
    readers = {name: listed(values) for name, values in words["lists"].items()}
    for blank in ("period", "doubtful_period"):  # both ends packed into one number
        ends = {phrase: window.split("-") for phrase, window in words[blank + "s"].items()}
        packed = {p: _minutes(_CLOCK, a)[0] * DAY + _minutes(_CLOCK, b)[0] for p, (a, b) in ends.items()}
        readers[blank] = listed({phrase: str(number) for phrase, number in packed.items()})
    hour = whole_numbers(0, 24)
    readers |= {
        "clock": lambda tokens, at: [(minutes, at + 1) for minutes in _minutes(_CLOCK, tokens[at])],
        "digits": lambda tokens, at: [(minutes, at + 1) for minutes in _minutes(_DIGITS, tokens[at])],
        "hour": lambda tokens, at: hour(tokens, at) or hour(tokens[: at + 1], at),  # nineteen hundred
        "minute": whole_numbers(10, 59),
        "digit": whole_numbers(1, 9),
        "count": whole_numbers(1, 29),
    }
    return Grammar(words["rules"], readers)
