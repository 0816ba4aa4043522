"""What is remembered about one person: their latest trips, in one small JSON file."""

import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from dialoom.documents import Schema
from dialoom.errors import DialoomError
from dialoom.files import home, read_bytes, write_atomically

MOST_TRIPS = 1000
MOST_MEGABYTES = 20
LOCK_SECONDS = 10


class Trip(Schema):
    """A dialogue that ended at a goal, and the person's words for it."""

    goal: str
    words: list[str]


class _File(Schema):
    format: Literal["1"] = "1"
    person: str
    trips: list[Trip]


class Memory:
    """A change reads the file afresh under a lock and replaces it whole: chats may share it, or crash."""

    def __init__(self, domain: str, person: str) -> None:
        self.person = person.strip()
        self.path = home() / "people" / _safe(domain) / f"{_safe(self.person)}.json"

    def trips(self) -> list[Trip]:
        """Oldest first."""
        if not self.path.exists():
            return []
        try:
            return _File.model_validate_json(read_bytes(self.path, MOST_MEGABYTES)).trips
        except ValidationError:
            raise DialoomError(
                f"{self.path}: the memory of {self.person} is damaged, or is from a newer Dialoom. "
                "Move the file away to start afresh."
            ) from None

    def change(self, edit: Callable[[list[Trip]], list[Trip]]) -> bool:
        """Returns whether anything changed."""
        with self._locked():
            before = self.trips()
            after = edit(list(before))[-MOST_TRIPS:]
            if not after:
                self.path.unlink(missing_ok=True)
            elif after != before:
                write_atomically(self.path, _File(person=self.person, trips=after).model_dump_json())
        return after != before

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock

        folder: Path = self.path.parent
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # where someone goes is their own business
            with FileLock(folder / "lock", timeout=LOCK_SECONDS):
                yield
        except OSError as error:
            raise DialoomError(f"{self.path}: cannot be written: {error.strerror or error}.") from None


def _safe(name: str) -> str:
    """A file name that no other name shares, but for letter case."""
    name = name.casefold()
    readable = re.sub(r"[^a-z0-9]+", "-", name)[:40].strip("-") or "x"
    return f"{readable}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}"
