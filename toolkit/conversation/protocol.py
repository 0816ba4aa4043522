"""The JSON lines that `chat --json` and `track` read."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dialoom.acts import Act, parse_acts
from dialoom.conversation.turns import Alternative
from dialoom.errors import DialoomError

MOST_ALTERNATIVES = 200
ROUNDING = 1e-3  # recognisers round their scores
_SHAPE = 'A line should be one JSON object, such as {"text": "hello"}.'


@dataclass(frozen=True)
class Request:
    """One input line. Keys that mean nothing here are passed over, since logs hold more than turns."""

    reset: bool
    said: list[Alternative] | None
    audio: Path | None
    system: list[Act] | None

    @classmethod
    def read(cls, line: str) -> "Request":
        try:
            fields = json.loads(line)
        except json.JSONDecodeError as error:
            cause = f"{error.msg} at character {error.pos + 1}" if line else "it is empty"
            raise DialoomError(f"{_SHAPE} This one cannot be read: {cause}.") from None
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise DialoomError(_SHAPE)
        reset = _typed(fields, "reset", bool, "true or false")
        audio = _typed(fields, "audio", str, "the path of a sound file")
        said = _said(fields)
        if not reset and said is None and audio is None:
            raise DialoomError('A line needs one of "text", "nbest", "audio" and "reset": true.')
        return cls(bool(reset), said, None if audio is None else Path(audio), _system(fields))


def _said(fields: dict[str, Any]) -> list[Alternative] | None:
    """An n-best list is fuller than the text beside it, so it comes first."""
    entries = _typed(fields, "nbest", list, 'a list such as [{"text": "hello", "score": 0.8}]')
    if not entries:
        return entries if fields.get("text") is None and fields.get("act") is None else [_alternative(fields)]
    if len(entries) > MOST_ALTERNATIVES:
        raise DialoomError(f'"nbest" is longer than the limit of {MOST_ALTERNATIVES} entries.')
    return [_alternative(entry) for entry in entries]


def _alternative(entry: Any) -> Alternative:
    if isinstance(entry, dict):
        score = entry.get("score", 1.0)
        if type(score) not in (int, float) or not 0 <= score <= 1 + ROUNDING:
            raise DialoomError(f'"score" should be a probability from 0 to 1, not {json.dumps(score)[:40]}.')
        if (act := _typed(entry, "act", str, 'an act such as "affirm()"')) is not None:
            return Alternative(parse_acts(act), float(score))
        if (text := _typed(entry, "text", str, "a string")) is not None:
            whole = text.encode(errors="replace").decode()  # JSON allows half an emoji
            return Alternative(whole, float(score))
    raise DialoomError('Each entry of "nbest" should be an object with "text" or "act", and "score".')


def _system(fields: dict[str, Any]) -> list[Act] | None:
    written = fields.get("system")
    if written is None:
        return None
    acts = written if isinstance(written, list) else [written]
    if not all(isinstance(act, str) for act in acts):
        raise DialoomError('"system" should be a list of acts, such as ["request(food)"].')
    return [act for text in acts for act in parse_acts(text)]


def _typed(fields: dict[str, Any], key: str, wanted: type, described: str) -> Any:
    if (value := fields.get(key)) is not None and not isinstance(value, wanted):
        raise DialoomError(f'"{key}" should be {described}.')
    return value
