"""YAML files as users write them: scalars stay text until a schema types them, and errors carry lines."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from dialoom.documents.explaining import Fault, explain
from dialoom.documents.reading import Place, Reader
from dialoom.errors import Mistake, Mistakes
from dialoom.files import read_text

__all__ = ["Document", "Edit", "Place", "Schema", "merged"]

MOST_MEGABYTES = 10


class Schema(BaseModel):
    """The base of every file format and settings class."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False, str_strip_whitespace=True
    )


S = TypeVar("S", bound=Schema)


class Edit(NamedTuple):
    """A new key or a new value for an entry. With neither, the entry goes."""

    key: str | None = None
    value: str | None = None


@dataclass
class Document:
    """A YAML mapping, with the line of everything in it."""

    path: Path
    data: dict[str, Any]
    lines: dict[Place, int] = field(default_factory=dict)
    slips: list[Mistake] = field(default_factory=list)  # repeated keys, reported with the schema's mistakes
    blamed: dict[Mistake, Place] = field(default_factory=dict, repr=False)  # the entry behind each mistake

    @classmethod
    def read(cls, path: Path) -> "Document":
        return cls.from_text(read_text(path, MOST_MEGABYTES), path)

    @classmethod
    def from_text(cls, text: str, path: Path) -> "Document":
        reader = Reader(text, path)
        return cls(path, reader.read(), reader.lines, reader.slips)

    def mistake(self, place: Place, message: str) -> Mistake:
        """A mistake at the line of `place`, or of the nearest thing around it."""
        found = self.written_at(place)
        around = (found[:length] for length in range(len(found), -1, -1))
        mistake = Mistake(self.path, next(filter(None, map(self.lines.get, around)), None), message)
        self.blamed[mistake] = found
        return mistake

    def written_at(self, place: Place) -> Place:
        """Where the file has what a schema calls `place`. Shorthands leave out steps, or list the names."""
        found: Place = ()
        data: Any = self.data
        for step in place:
            if isinstance(data, list) and isinstance(step, str):
                listed = (at for at, item in enumerate(data) if item == step or _has(item, step))
                if (at := next(listed, None)) is not None:
                    found, data = (*found, at), data[at]
            if _has(data, step):
                found, data = (*found, step), data[step]
        return found

    def value_at(self, place: Place) -> Any:
        data: Any = self.data
        for step in place:
            data = data[step] if _has(data, step) else None
        return data

    def edited(self, edits: Mapping[Place, Edit]) -> "Document":
        """A copy with some entries changed, in which everything keeps its line."""
        lines: dict[Place, int] = {}

        def copy(value: Any, old: Place, new: Place) -> Any:
            if old in self.lines:
                lines[new] = self.lines[old]
            if not isinstance(value, dict | list):
                return value
            kept: dict[Any, Any] = {}
            for step, item in value.items() if isinstance(value, dict) else enumerate(value):
                if (edit := edits.get((*old, step), Edit(key=str(step)))) != Edit():
                    name = len(kept) if isinstance(value, list) else edit.key or step
                    kept[name] = copy(edit.value or item, (*old, step), (*new, name))
            return kept if isinstance(value, dict) else list(kept.values())

        return Document(self.path, copy(self.data, (), ()), lines, list(self.slips))

    def parse(self, schema: type[S], at: Place = ()) -> S:
        """The part of the document at `at`, checked and typed."""
        try:
            parsed = schema.model_validate(self.value_at(at) or {})
        except ValidationError as invalid:
            faults = [fault._replace(place=(*at, *fault.place)) for fault in explain(invalid, schema)]
            if edits := dict(filter(None, map(self._pardon, faults))):
                lenient = self.edited(edits)
                lenient.blamed = self.blamed
                return lenient.parse(schema, at)
            raise Mistakes(self.slips + [self.mistake(f.place, f.message) for f in faults]) from None
        if self.slips:
            raise Mistakes(self.slips)
        return parsed

    def _pardon(self, fault: Fault) -> tuple[Place, Edit] | None:
        """Two faults have only one meaning: an optional key with nothing after it, and a keyword's case."""
        place = self.written_at(fault.place)
        written = self.value_at(place)
        if fault.optional and written is None and place[-1:] == fault.place[-1:]:
            return place, Edit()
        if isinstance(written, str) and fault.keyword not in (None, written):
            return place, Edit(value=fault.keyword)
        return None


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with `changes` laid over it, mapping by mapping."""
    result = dict(base)
    for key, value in changes.items():
        both_mappings = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        result[key] = merged(base[key], value) if both_mappings else value
    return result


def _has(data: Any, step: str | int) -> bool:
    if isinstance(data, list):
        return isinstance(step, int) and 0 <= step < len(data)
    return isinstance(data, dict) and step in data
