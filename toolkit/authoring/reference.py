"""The reference of keys in Markdown, from the models that load the files."""

import json
from collections.abc import Collection, Iterator, Sequence
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from dialoom.contracts.domain import DomainFile
from dialoom.documents.shapes import keys, models_in, options
from dialoom.profiles import ProfileFile
from dialoom.registry import KINDS, SIMULATORS

_OPENING = """\
# Reference of keys

Every key of domain files and user profiles. `dialoom schema --markdown` writes this page from the models
that load them. `NAME` stands for a name of your own, and `[]` for an entry of a list. Only required keys
need be written. [Authoring](authoring.md) covers tables, checks and limits.
"""
_PROFILES = """\
A profile holds only what differs from the one that it extends, so it inherits the keys marked as required.
A section named after a kind sets that kind's simulated user.
"""
_TYPES = {str: "text", int: "whole number", float: "number", bool: "true or false"}
_BOUNDS = {"ge": "from", "gt": "above", "le": "up to", "lt": "below"}


def reference(kinds: Sequence[str]) -> str:
    lines = [_OPENING, "## Every kind\n", *_tables(DomainFile, "", {})]
    for kind in kinds:
        lines += [f"## Kind `{kind}`\n", *_tables(KINDS.named(kind).File, "", {}, without=keys(DomainFile))]
    lines += ["## User profiles\n", _PROFILES, *_tables(ProfileFile, "", {})]
    for kind in kinds:
        if keys(behaviour := SIMULATORS.named(kind).Behaviour):
            lines += _tables(behaviour, kind, {})
    return "\n".join(lines).rstrip() + "\n"


def _tables(model: Any, path: str, shown: dict[Any, str], without: Collection[str] = ()) -> Iterator[str]:
    """A table for the model, then one for each model within it that has none yet."""
    fields = {key: field for key, field in keys(model).items() if key not in without}
    within = {}
    for key, field in fields.items():
        for inner in models_in(field.annotation):
            if inner not in shown:
                within[inner] = shown[inner] = f"{path}.{key}".lstrip(".") + _steps(field.annotation)
    if path:
        yield f"### `{path}`\n"
    if path and model.__doc__:
        yield " ".join(model.__doc__.split()) + "\n"
    yield "| Key | Holds | Default | Meaning |\n|---|---|---|---|"
    for key, field in fields.items():
        cells = (
            f"`{key}`",
            _holds(field.annotation, shown) + _range(field),
            _default(field),
            field.description or ("Described below." if any(models_in(field.annotation)) else ""),
        )
        yield "| " + " | ".join((cell or "").replace("|", "\\|") for cell in cells) + " |"
    yield ""
    for key, field in fields.items():
        if callable(describe := field.json_schema_extra) and describe not in shown:
            shown[describe] = f"{path}.{key}".lstrip(".")
            yield from _named_entries(describe, shown[describe])
    for inner, inner_path in within.items():
        yield from _tables(inner, inner_path, shown)


def _named_entries(describe: Any, path: str) -> Iterator[str]:
    """The entries of a mapping whose keys are fixed, such as templates."""
    schema: dict[str, Any] = {}
    describe(schema)
    yield f"### `{path}`\n\n| Key | Default |\n|---|---|"
    for key, entry in schema["properties"].items():
        yield f"| `{key}` | {' '.join(entry['default'].split())} |"
    yield ""


def _steps(annotation: Any) -> str:
    for option in options(annotation):
        if get_origin(option) in (list, dict):
            return ("[]" if get_origin(option) is list else ".NAME") + _steps(get_args(option)[-1])
    return ""


def _holds(annotation: Any, shown: dict[Any, str]) -> str:
    def one(option: Any) -> str:
        origin, arguments = get_origin(option), get_args(option)
        if origin is Literal:
            return ", ".join(f"`{word}`" for word in arguments)
        if origin in (list, tuple):
            return f"list of {_holds(arguments[0], shown)}"
        if origin is dict:
            return f"mapping to {_holds(arguments[1], shown)}"
        return f"keys of `{shown[option]}`" if option in shown else _TYPES.get(option, "anything")

    return " or ".join(map(one, options(annotation)))


def _range(field: FieldInfo) -> str:
    limits = [(word, getattr(rule, key, None)) for key, word in _BOUNDS.items() for rule in field.metadata]
    return "".join(f" {word} {limit:,.12g}" for word, limit in limits if limit is not None)


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    default = field.get_default(call_default_factory=True)
    if hasattr(default, "model_dump"):
        default = default.model_dump(exclude_unset=True)
    if default in (None, "", [], {}):
        return ""
    written = json.dumps(
        default, ensure_ascii=False, default=lambda model: model.model_dump(exclude_unset=True)
    )
    return "`" + written.replace('"', "") + "`"
