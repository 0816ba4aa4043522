"""Errors that are the user's to fix. The command line prints them without a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import NoReturn


class DialoomError(Exception):
    """Bad input. The message names the place and the cause."""


@dataclass(frozen=True)
class Mistake:
    """Something wrong at one place in a file."""

    path: Path
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}" if self.line else f"{self.path}: {self.message}"


class Mistakes(DialoomError):
    """Every mistake that was found, so that one run shows them all."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = sorted(dict.fromkeys(mistakes), key=lambda m: (str(m.path), m.line or 0))
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


def refuse(path: Path, line: int | None, message: str) -> NoReturn:
    """Stop at a mistake that leaves the rest of the file unreadable."""
    raise Mistakes([Mistake(path, line, message)]) from None


def reason(error: Exception) -> str:
    """Another library's error, short enough to quote in a sentence."""
    return str(error).strip().partition("\n")[0].rstrip(".")


def suggest(wrong: str, known: Iterable[str]) -> str:
    """The sentence that follows an unknown name: the closest known one, or else the first few."""
    names = {name.casefold(): name for name in known}
    if close := get_close_matches(wrong[:100].casefold(), names, n=1):
        return f"Did you mean '{names[close[0]]}'?"
    if not names:
        return "There are none to choose from."
    return f"Choose from: {', '.join(list(names.values())[:20])}{', ...' if len(names) > 20 else '.'}"
