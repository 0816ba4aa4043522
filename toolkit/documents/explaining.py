"""From pydantic's errors to sentences that say how to fix a file."""

from collections import defaultdict
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pydantic import BaseModel, ValidationError

from dialoom.documents.reading import Place
from dialoom.documents.shapes import keys, models_in, options
from dialoom.errors import suggest

MOST_EXPLAINED = 500

_SHAPES = {
    **dict.fromkeys(("list_type", "tuple_type"), "a list, such as [a, b]"),
    **dict.fromkeys(("dict_type", "model_type"), "a mapping of 'key: value' lines"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "a whole number"),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), "a number, such as 2.5"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "true or false"),
    "string_type": "text",
}


class Fault(NamedTuple):
    place: Place
    message: str
    optional: bool = False  # whether the key may be left out
    keyword: str | None = None  # the allowed word that the value is, but for its case


class _Error(NamedTuple):
    """One of pydantic's errors, followed through the schema."""

    details: Mapping[str, Any]
    place: Place  # without the names of union members
    models: list[Any]  # those on the way, outermost first
    expected: Any
    unions: list[tuple[Place, str]]  # those on the way, each with the member that was being tried
    shape: str | None  # what the value should have been, if it is the wrong sort of thing altogether


def explain(invalid: ValidationError, schema: type[BaseModel]) -> list[Fault]:
    errors = [_follow(details, schema) for details in invalid.errors(include_url=False)[:MOST_EXPLAINED]]
    errors, faults = _within_unions(errors), []
    # A misspelt key that is required is one mistake, not two.
    missing = {error.place: error for error in errors if error.details["type"] == "missing"}
    for error in errors:
        if error.details["type"] == "extra_forbidden":
            *around, key = error.place
            wanted = [str(place[-1]) for place in missing if place[:-1] == tuple(around)]
            if close := get_close_matches(str(key)[:100].casefold(), wanted, n=1):
                del missing[*around, close[0]]
                faults.append(Fault(error.place, f"unknown key '{key}'. {suggest(str(key), close)}"))
                continue
        if error.details["type"] != "missing":
            faults.append(_fault(error))
    return faults + [_fault(error) for error in missing.values()]


def _within_unions(errors: list[_Error]) -> list[_Error]:
    """The member that was meant is one of the right shape. Without one, every shape is named."""
    unions: dict[Place, dict[str, list[_Error]]] = defaultdict(lambda: defaultdict(list))
    for error in errors:
        for place, member in error.unions[:1]:
            unions[place][member].append(error._replace(unions=error.unions[1:]))
    kept = [error for error in errors if not error.unions]
    for place, tried in unions.items():
        members = list(map(_within_unions, tried.values()))
        if fitting := [found for found in members if found[0].place != place or not found[0].shape]:
            kept.extend(sorted(fitting, key=len)[0])
        else:
            shapes = dict.fromkeys(str(found[0].shape) for found in members)
            kept.append(members[0][0]._replace(shape=" or ".join(shapes)))
    return kept


def _follow(details: Mapping[str, Any], schema: type[BaseModel]) -> _Error:
    place: Place = ()
    expected: Any = schema
    models, unions = [], []
    for step in details["loc"]:
        members = options(expected) or [Any]
        if len(members) > 1:
            unions.append((place, str(step)))
            expected = _member(members, str(step).lower())
        elif step != "[key]":
            place = (*place, step)
            if hasattr(members[0], "model_fields"):
                models.append(members[0])
                expected = getattr(keys(members[0]).get(step), "annotation", Any)
            else:
                expected = next((held for held in reversed(get_args(members[0])) if held is not ...), Any)
    shape = details["ctx"]["expected"] if details["type"] == "literal_error" else _SHAPES.get(details["type"])
    return _Error(details, place, models, expected, unions, shape)


def _member(members: list[Any], label: str) -> Any:
    """The member of a union that pydantic calls `label`, such as `list[str]`."""
    starts = {label.find(getattr(member, "__name__", "?").lower()): member for member in members}
    return starts[min(starts.keys() - {-1})] if starts.keys() - {-1} else Any


def _fault(error: _Error) -> Fault:
    field = keys(error.models[-1]).get(str(error.place[-1])) if error.models else None
    given = error.details["input"]
    allowed = {word.casefold(): word for word in _keywords(error.expected)}
    keyword = allowed.get(given.strip().casefold()) if isinstance(given, str) else None
    sentence = _sentence(error)
    if error.details["type"] in ("dict_type", "missing") and field and field.description:
        sentence += f" ({field.description})"
    return Fault(error.place, sentence, bool(field and not field.is_required()), keyword)


def _keywords(annotation: Any) -> list[str]:
    literals = [option for option in options(annotation) if get_origin(option) is Literal]
    return [word for literal in literals for word in get_args(literal) if isinstance(word, str)]


def _sentence(error: _Error) -> str:
    names = [step[:60] for step in error.place if isinstance(step, str)]
    details, given, shape = error.details, error.details["input"], error.shape
    subject = f"'{names[-1]}'" if names else "the file"
    if error.place and isinstance(error.place[-1], int):
        subject = f"entry {error.place[-1] + 1} of {subject}"
    match details["type"]:
        case "extra_forbidden":
            return f"unknown key {subject}. {_key_hint(names[-1], given, error.models)}"
        case "missing":
            return f"{subject} is missing. Add it{f' under {names[-2]!r}' if len(names) > 1 else ''}."
        case "value_error":
            return f"{names[-1]}: {details['ctx']['error']}" if names else str(details["ctx"]["error"])
        case "too_long":
            return f"{subject} has more than the limit of {details['ctx']['max_length']:,} entries."
        case "too_short":
            least = details["ctx"]["min_length"]
            return f"{subject} needs at least {least} {'entry' if least == 1 else 'entries'}."
        case "string_too_short" if details["ctx"]["min_length"] == 1:
            return f"{subject} is empty. Fill it in or remove it."
        case "model_type" if isinstance(given, str) and (held := keys(next(models_in(error.expected), None))):
            if error.place[-1:] and error.place[-1] in held:
                return f"{subject} belongs inside the entry above it: indent it more."
            return f"{subject} should be 'key: value' lines, not '{given[:60]}'. Its keys: {', '.join(held)}."
        case "string_type" if isinstance(given, dict | list) and shape == _SHAPES["string_type"]:
            return f"{subject} should be text. Put it in quotes if it has a colon or starts with a bracket."
    wanted = f"should be {shape}" if shape else details["msg"].removeprefix("Input ").removeprefix("String ")
    shown = f", not '{given[:60]}'" if isinstance(given, str) else ", but is empty" if given is None else ""
    hint = suggest(given, _keywords(error.expected)) if isinstance(given, str) else ""
    hint = f" {hint}" if hint.endswith("?") else ""
    return f"{subject} {wanted[0].lower()}{wanted[1:].split(', unable')[0]}{shown}.{hint}"


def _key_hint(key: str, given: Any, models: list[Any]) -> str:
    here = keys(models[-1]) if models else {}
    if any(key in keys(model) for model in models[:-1]):
        return "It belongs further out: indent it less."
    for name, field in here.items():
        if any(key in keys(model) for model in models_in(field.annotation)):
            return f"It belongs inside '{name}': check its indentation."
    if given is None and ":" in key:
        return "Put a space after the colon."
    return suggest(key, here) + (" If it is text after a comma, put the text in quotes." * (given is None))
