"""What a user may want of a slot, and how that is written in acts."""

import math
import re
from datetime import date
from typing import NamedTuple

from dialoom.slots.schema import ValueType

LAST_MINUTE = 24 * 60 - 1


class Wish(NamedTuple):
    """A set of acceptable values. With no limits at all it is indifference.

    Bounds are inclusive: a number, minutes after midnight, or days after today.
    """

    among: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    low: float = -math.inf
    high: float = math.inf

    @classmethod
    def exactly(cls, value: str | float) -> "Wish":
        return cls(among=(value,)) if isinstance(value, str) else cls(low=value, high=value)

    @property
    def exact(self) -> bool:
        return len(self.among) == 1 or self.low == self.high


def read_bounds(text: str, type: ValueType, today: date) -> Wish | None:
    """Reads `4`, `07:40`, `2027-10-03`, `<20`, `>=07:00`, `10..20` and `07:00-12:00`. None if it is none."""
    try:
        if bound := re.fullmatch(r"([<>])(=?)(.+)", text.strip()):
            limit = _read_point(bound[3], type, today)
            outward = math.inf if bound[1] == ">" else -math.inf
            if not bound[2] and type == "number":
                limit = math.nextafter(limit, outward)
            elif not bound[2]:
                limit += math.copysign(1, outward)
            return Wish(low=limit) if bound[1] == ">" else Wish(high=limit)
        ends = [_read_point(end, type, today) for end in re.split(r"\.\.|(?<=:\d\d)-", text, maxsplit=1)]
    except ValueError:
        return None
    return Wish(low=ends[0], high=ends[-1]) if ends[0] <= ends[-1] else None


def write_bounds(wish: Wish, type: ValueType, today: date) -> str:
    """The inverse of `read_bounds`, except that an open-ended time runs to the edge of the day."""
    low, high = wish.low, wish.high
    if type == "time":
        low, high = max(low, 0), min(high, LAST_MINUTE)
    if low == high:
        return _write_point(low, type, today)
    if math.isinf(low) or math.isinf(high):
        sign, limit = ("<", high) if math.isinf(low) else (">", low)
        strict = float(f"{limit:.15g}") != limit or 0 < abs(limit) < 1e-300  # one step off a round number
        return f"{sign}{'' if strict else '='}{_write_point(limit, type, today)}"
    return ("-" if type == "time" else "..").join(_write_point(end, type, today) for end in (low, high))


def _read_point(text: str, type: ValueType, today: date) -> float:
    if type == "date":
        return (date.fromisoformat(text.strip()) - today).days
    if type == "time":
        if not (clock := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", text.strip())):
            raise ValueError(text)
        return int(clock[1]) * 60 + int(clock[2])
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _write_point(value: float, type: ValueType, today: date) -> str:
    if type == "date":
        return date.fromordinal(min(max(today.toordinal() + int(value), 1), date.max.toordinal())).isoformat()
    if type == "time":
        return f"{int(value) // 60:02}:{int(value) % 60:02}"
    return f"{round(value, 12) + 0.0:.15g}"
