"""The JSON lines that `chat --json` and `track` read."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dialoom.acts import Act, parse_acts
from dialoom.conversation.turns import Alternative, Luck
from dialoom.errors import DialoomError

FORMAT = "1"  # of transcripts
MOST_ALTERNATIVES = 200
ROUNDING = 1e-3  # recognisers round their scores
_SHAPE = 'A line should be one JSON object, such as {"text": "hello"}.'


@dataclass(frozen=True)
class Request:
    """One input line. Keys that mean nothing here are passed over, since logs hold more than turns."""

    reset: bool
    said: list[Alternative] | None
    audio: Path | None
    system: list[Act] | None  # what the turn answers
    reply: list[Act] | None  # what the system answered in turn
    luck: Luck | None  # of the dialogue that a reset opens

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
        if fields.get("transcript_format", FORMAT) != FORMAT:
            raise DialoomError("This transcript was written by another version of Dialoom.")
        reset = _typed(fields, "reset", bool, "true or false")
        audio = _typed(fields, "audio", str, "the path of a sound file")
        said = _said(fields)
        if not reset and said is None and audio is None:
            raise DialoomError('A line needs one of "text", "nbest", "audio" and "reset": true.')
        path = None if audio is None else Path(audio)
        return cls(
            bool(reset), said, path, _acts(fields, "system"), _acts(fields, "reply_acts"), _luck(fields)
        )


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


def _acts(fields: dict[str, Any], key: str) -> list[Act] | None:
    written = fields.get(key)
    if written is None:
        return None
    acts = written if isinstance(written, list) else [written]
    if not all(isinstance(act, str) for act in acts):
        raise DialoomError(f'"{key}" should be a list of acts, such as ["request(food)"].')
    return [act for text in acts for act in parse_acts(text)]


def _luck(fields: dict[str, Any]) -> Luck | None:
    match fields.get("luck"):
        case None:
            return None
        case [int(seed), int(dialogue)] if min(seed, dialogue) >= 0:
            return Luck(seed, dialogue)
    raise DialoomError('"luck" should be a seed and a count of dialogues, such as [0, 0].')


def _typed(fields: dict[str, Any], key: str, wanted: type, described: str) -> Any:
    if (value := fields.get(key)) is not None and not isinstance(value, wanted):
        raise DialoomError(f'"{key}" should be {described}.')
    return value
