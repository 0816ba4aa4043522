"""Rewrites a reply so that a voice says its times, dates, prices and codes as a person would."""

import re
from calendar import month_name
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from dialoom.batch import Array
from dialoom.language.english import word_lists
from dialoom.speech.protocols import Voice

_WORDS = word_lists(Path(__file__).with_name("pronunciation.yaml"))
_MONTH = "|".join(month_name[1:])
_SHORT = "|".join(_WORDS["calendar"])
_DAY = r"(?P<day>0?[1-9]|[12]\d|3[01])"
_CLOCK = r"(?:2[0-4]|[01]?\d):[0-5]\d"
# The start of a long first sentence, up to the first place where a reader could breathe.
_OPENING = re.compile(
    rf"(?=[^.?!]{{60}})([^.?!]{{20,}}?)(?:, | (?=(?:{'|'.join(_WORDS['breath_before'])}) ))"
)


def read_aloud(voice: Voice, text: str) -> Iterator[Array]:
    """A reply's sound. A voice makes each sentence whole, so a long first one is cut to start sooner."""
    text = pronounceable(text)
    if opening := _OPENING.match(text):
        yield from voice.say(f"{opening[1]},")
        text = text[opening.end() :]
    yield from voice.say(text)


def pronounceable(text: str) -> str:
    text = ". ".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))
    for pattern, rewrite in _RULES:
        text = pattern.sub(rewrite, text)
    return text


def _dated(template: str, **parts: Any) -> str:
    day, endings = str(int(parts.pop("day"))), _WORDS["day_endings"]
    return _WORDS[template].format(day=day, ending=endings.get(day, endings["other"]), **parts)


def _time(match: re.Match[str]) -> str:
    hour, minute = map(int, match["clock"].split(":"))
    hour = hour % 12 + 12 * (match["half"] in "pP") if match["half"] else hour % 24
    if named := _WORDS["named_times"].get(f"{hour}:{minute:02}"):
        return named
    # "7:40" may well be in the evening; "07:40" is not.
    half = _WORDS["halves"][hour >= 12] if match["half"] or len(match["clock"]) == len("07:40") else ""
    form = "other" if minute >= 10 else "early" if minute else "on_the_hour"
    half = half or ("" if minute else _WORDS["oclock"])
    return _WORDS["time"][form].format(hour=hour % 12 or 12, minute=minute, half=half).strip()


def _money(match: re.Match[str]) -> str:
    names, whole, hundredths = _WORDS["money"][match[1]], match[2], int((match[3] or "0").ljust(2, "0"))
    units, small = _counted(whole, names[:2]), _counted(str(hundredths), names[2:])
    return units if not hundredths else small if whole == "0" else f"{units} {_WORDS['and']} {small}"


def _counted(number: str, names: list[str]) -> str:
    return f"{number} {names[number != '1']}"


def _spelled(match: re.Match[str]) -> str:
    groups = re.findall(r"\w+", match[0])
    return ", ".join(" ".join(_WORDS["letters"].get(sign, sign) for sign in group) for group in groups)


_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?<=[.?!:,])\. ", " "),  # left by joining lines
    (rf"\b({'|'.join(_WORDS['titles'])})\.? (?=[A-Z])", lambda m: f"{_WORDS['titles'][m[1]]} "),
    (
        rf"(?<=\d )(?:{_SHORT})\b|\b(?:{_SHORT})(?=,? (?:\d|(?:{_SHORT})\b))",
        lambda m: _WORDS["calendar"][m[0]],
    ),
    (
        rf"\b(\d{{4}})-(0[1-9]|1[0-2])-{_DAY}\b",
        lambda m: _dated("date", year=m[1], month=month_name[int(m[2])], day=m["day"]),
    ),
    (
        rf"(?:\b[Tt]he )?(?<![\w:.]){_DAY} (?P<month>{_MONTH})\b",
        lambda m: _dated("day_of_month", **m.groupdict()),
    ),
    (rf"\b(?P<month>{_MONTH}) {_DAY}\b(?![:.]\d)", lambda m: _dated("month_and_day", **m.groupdict())),
    (rf"\b({_WORDS['between']} {_CLOCK}) ?[-–] ?(?=\d)", rf"\1 {_WORDS['and']} "),
    (rf"\b({_CLOCK}) ?[-–] ?(?={_CLOCK})", rf"\1 {_WORDS['to']} "),
    (
        rf"(?<![\d:])(?P<clock>{_CLOCK})(?!:?\d)(?: ?(?P<half>[apAP])(?:[mM]\b|\.m\b(?:\.(?= [a-z]))?))?",
        _time,
    ),
    # Telephone numbers, then flight numbers and postcodes.
    (
        r"(?<![\w.,$£€])(?:(?:\(\d{3}\) ?|\d{3}-)\d{3}-\d{4}|0\d{2,}(?:[ -]\d{2,})*|\+\d(?:[ -]?\d){7,})\b",
        _spelled,
    ),
    (
        r"\b(?:(?![AP]M)[A-Z]{2} \d{2,4}(?![.,]\d)"
        r"|(?=[A-Z\d]{0,7}\d)(?=\d{0,7}[A-Z])(?!\d+[AP]M)[A-Z\d]{3,8})\b",
        _spelled,
    ),
    (r"(?<![\w-])([$£€]?\d+(?:\.\d+)?)[-–](?=[$£€]?\d+(?![\d-]))", rf"\1 {_WORDS['to']} "),
    (r"([$£€])(\d+(?:,\d{3})*)(?:\.(\d\d?))?(?!\.?\d)", _money),
    (
        rf"\b(\d+(?:\.\d+)?) ?({'|'.join(_WORDS['units'])})\b",
        lambda m: _counted(m[1], _WORDS["units"][m[2]]),
    ),
    (r" ?(?:→|->) ?", f" {_WORDS['to']} "),
    (r"[*_#|`~\x00-\x1f\ud800-\udfff]+", " "),
]
_RULES = [(re.compile(pattern), rewrite) for pattern, rewrite in _REWRITES]
