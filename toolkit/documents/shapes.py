"""What a schema's annotations allow."""

from collections.abc import Iterator
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic.fields import FieldInfo


def options(annotation: Any) -> list[Any]:
    """The members of a union, or else the one type, without None and without metadata."""
    if get_origin(annotation) is Annotated:
        return options(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [option for member in get_args(annotation) for option in options(member)]
    return [] if annotation is type(None) else [annotation]


def keys(model: Any) -> dict[str, FieldInfo]:
    """A model's fields by the names that files use. Other types have none."""
    return {field.alias or name: field for name, field in getattr(model, "model_fields", {}).items()}


def models_in(annotation: Any) -> Iterator[Any]:
    """The models that a value of this type is, or holds in lists and mappings."""
    for option in options(annotation):
        if hasattr(option, "model_fields"):
            yield option
        elif get_origin(option) in (list, dict, tuple):
            for held in get_args(option):
                yield from models_in(held)
