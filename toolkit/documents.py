"""YAML files as users write them: scalars stay text until a schema types them, and errors carry lines."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from dialoom.errors import Mistake, Mistakes, suggest
from dialoom.files import read_text

MOST_MEGABYTES = 10
MOST_DEPTH = 30
MOST_NODES = 500_000  # with aliases expanded

Place = tuple[str | int, ...]  # the keys and list positions that lead to a value


class Schema(BaseModel):
    """The base of every file format and settings class."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False, str_strip_whitespace=True
    )


S = TypeVar("S", bound=Schema)


@dataclass
class Document:
    """A YAML mapping, with the line of everything in it."""

    path: Path
    data: dict[str, Any]
    lines: dict[Place, int] = field(default_factory=dict)
    slips: list[Mistake] = field(default_factory=list)  # repeated keys, reported with the schema's mistakes

    @classmethod
    def read(cls, path: Path) -> "Document":
        return cls.from_text(read_text(path, MOST_MEGABYTES), path)

    @classmethod
    def from_text(cls, text: str, path: Path) -> "Document":
        document = cls(path, {})
        document.data = _Builder(document, text).build()
        return document

    def mistake(self, place: Place, message: str) -> Mistake:
        """A mistake at the line of `place`, or of the nearest thing around it."""
        found: Place = ()
        for step in place:
            if (*found, step) in self.lines:  # pydantic adds steps of its own, such as a union's member
                found = (*found, step)
        return Mistake(self.path, self.lines.get(found), message)

    def parse(self, schema: type[S], at: Place = ()) -> S:
        """The part of the document at `at`, checked and typed."""
        data: Any = self.data
        for step in at:
            data = data.get(step) or {}
        try:
            parsed = schema.model_validate(data)
        except ValidationError as invalid:
            errors = invalid.errors()[:200]
            found = [self.mistake((*at, *error["loc"]), _explain(error, schema)) for error in errors]
            raise Mistakes(self.slips + found) from None
        if self.slips:
            raise Mistakes(self.slips)
        return parsed


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with `changes` laid over it, mapping by mapping."""
    result = dict(base)
    for key, value in changes.items():
        both_mappings = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        result[key] = merged(base[key], value) if both_mappings else value
    return result


def _explain(error: Mapping[str, Any], schema: type[Schema]) -> str:
    keys = [step for step in error["loc"] if isinstance(step, str) and "[" not in step]
    key, given = (keys[-1] if keys else "the file"), error["input"]
    match error["type"]:
        case "extra_forbidden":
            return f"unknown key '{key}'. {suggest(key, _keys_at(schema, error['loc'][:-1]))}"
        case "missing":
            return f"'{key}' is missing. Add it{f' under {keys[-2]!r}' if len(keys) > 1 else ''}."
        case "value_error":
            return f"{key}: {error['ctx']['error']}" if keys else str(error["ctx"]["error"])
        case "string_type" if isinstance(given, dict):
            return f"'{key}' should be text. Put it in quotes if it has a colon or starts with a brace."
        case "list_type" | "tuple_type":
            return f"'{key}' should be a list, such as [a, b]."
        case "dict_type" | "model_type":
            return f"'{key}' should be a mapping of 'key: value' lines."
    wanted = error["msg"].removeprefix("Input ").split(", unable")[0]
    shown = f", not '{given[:60]}'" if isinstance(given, str) else ", but is empty" if given is None else ""
    return f"'{key}' {wanted[0].lower()}{wanted[1:]}{shown}."


def _keys_at(schema: type[BaseModel], place: Place) -> list[str]:
    """The keys that the schema allows at a place."""
    expected: Any = schema
    for step in place:
        fields = _fields(expected)
        if step in fields:
            expected = fields[step]
        else:  # a list position or a name of the user's: go down to what the collection holds
            expected = next((arg for arg in get_args(expected) if _holds_model(arg)), expected)
    while not _fields(expected) and _holds_model(expected):
        expected = next(arg for arg in get_args(expected) if _holds_model(arg))
    return list(_fields(expected))


def _fields(annotation: Any) -> dict[str, Any]:
    """The keys of a model, or of the model in an optional."""
    options = get_args(annotation) if type(None) in get_args(annotation) else (annotation,)
    models = [option for option in options if hasattr(option, "model_fields")]
    return {f.alias or name: f.annotation for model in models for name, f in model.model_fields.items()}


def _holds_model(annotation: Any) -> bool:
    return hasattr(annotation, "model_fields") or any(map(_holds_model, get_args(annotation)))


class _Builder:
    """Builds plain data from parser events, which lets limits stop a hostile file early."""

    def __init__(self, document: Document, text: str) -> None:
        self.document = document
        self.text = text
        self.events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.nodes = 0

    def build(self) -> dict[str, Any]:
        try:
            roots = [
                self.node(next(self.events), ()) for e in self.events if type(e) is yaml.DocumentStartEvent
            ]
        except yaml.MarkedYAMLError as error:
            self.refuse_syntax(error)
        except yaml.YAMLError as error:
            self.refuse(None, f"is not YAML text: {str(error).splitlines()[0]}.")
        roots = [root for root in roots if root is not None]
        if len(roots) > 1:
            self.refuse(None, "holds several documents. Remove the '---' between them.")
        if not roots or not isinstance(roots[0], dict):
            self.refuse(1, "should hold 'key: value' lines.")
        return roots[0]

    def node(self, event: Any, place: Place) -> Any:
        line = event.start_mark.line + 1
        self.document.lines.setdefault(place, line)
        before = self.nodes
        self.nodes += 1
        if len(place) > MOST_DEPTH:
            self.refuse(line, f"is nested deeper than the limit of {MOST_DEPTH} levels.")
        value: Any
        if type(event) is yaml.ScalarEvent:
            value = None if not event.style and event.value in ("", "~", "null") else event.value
        elif type(event) is yaml.MappingStartEvent:
            value = self.mapping(place)
        elif type(event) is yaml.SequenceStartEvent:
            value = []
            while type(item := next(self.events)) is not yaml.SequenceEndEvent:
                value.append(self.node(item, (*place, len(value))))
        elif event.anchor in self.anchors:
            value, size = self.anchors[event.anchor]
            self.nodes += size - 1
        else:
            self.refuse(
                line, f"nothing above is marked '&{event.anchor}'. {suggest(event.anchor, self.anchors)}"
            )
        if self.nodes > MOST_NODES:
            self.refuse(
                line, f"holds more than the limit of {MOST_NODES:,} entries, counting aliases in full."
            )
        if event.anchor:
            self.anchors[event.anchor] = (value, self.nodes - before)
        return value

    def mapping(self, place: Place) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            line = event.start_mark.line + 1
            if type(event) is not yaml.ScalarEvent:
                self.refuse(line, "a key should be plain text. Put text that starts with a brace in quotes.")
            key = event.value
            first = self.document.lines.setdefault((*place, key), line)
            if key in entries:
                message = f"'{key}' is written twice (first on line {first}). Remove or rename one."
                self.document.slips.append(Mistake(self.document.path, line, message))
            entries[key] = self.node(next(self.events), (*place, key))
        if isinstance(entries.get("<<"), dict):
            return entries.pop("<<") | entries
        return entries

    def refuse_syntax(self, error: yaml.MarkedYAMLError) -> NoReturn:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        start = error.context_mark.line + 1 if error.context_mark else line
        source = "".join(self.text.split("\n")[line - 1 : line])
        if "\t" in source:
            fix = "Indent with spaces, not tabs."
        elif "flow" in (error.context or "") or "quoted" in (error.context or ""):
            fix = f"Close the bracket or quote opened on line {start}, and quote text that has ? : or braces."
        else:
            fix = "Check the indentation, and quote text that has a colon or starts with a brace."
        self.refuse(line, f"{error.problem}. {fix}")

    def refuse(self, line: int | None, message: str) -> NoReturn:
        raise Mistakes([Mistake(self.document.path, line, message)]) from None
