"""A JSON Schema of domain files, for editors. It comes from the models that load them."""

from collections.abc import Callable, Sequence
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema

from dialoom.registry import KINDS

# An editor types `19`, `1.10` and `true` before it validates, where the loader keeps them as text.
SCALAR = {"type": ["string", "number", "boolean"]}
NOTHING = {"type": "null"}


def json_schema(kinds: Sequence[str]) -> dict[str, Any]:
    models = {kind: KINDS.named(kind).File for kind in kinds}
    references, shared = models_json_schema(
        [(model, "validation") for model in models.values()], schema_generator=_AsWritten
    )
    cases = [
        {
            "if": {"properties": {"kind": {"const": kind}}, "required": [] if kind == default else ["kind"]},
            "then": references[model, "validation"],
        }
        for kind, model in models.items()
        for default in [model.model_fields["kind"].default]
    ]
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "Dialoom domain",
        "type": "object",
        "properties": {"kind": {"enum": list(kinds)}},
        "allOf": cases,
        **shared,
    }


class _AsWritten(GenerateJsonSchema):
    """Describes files as people write them, rather than the data after loading."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | SCALAR

    def int_schema(self, schema: Any) -> JsonSchemaValue:
        return super().int_schema(schema) | {"type": ["integer", "string"], "pattern": r"^[-+]?[\d_]+$"}

    def float_schema(self, schema: Any) -> JsonSchemaValue:
        return super().float_schema(schema) | {
            "type": ["number", "string"],
            "pattern": r"^[-+]?[\d.][-+\d._eE]*$",
        }

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no", "on", "off"]}]}

    def literal_schema(self, schema: Any) -> JsonSchemaValue:
        words = schema["expected"]
        return {"enum": [*words, *(int(word) for word in words if str(word).isdigit())]}

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        """An optional key may be left empty."""
        described = super().default_schema(schema)
        default = {"default": described.pop("default")} if "default" in described else {}
        return _either(described, NOTHING) | default

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        """A validator that runs first spells out shorthands. Trying it on each shape shows which."""
        full, spell_out = self.generate_inner(schema["schema"]), schema["function"]["function"]
        shorthands = []
        if full.get("type") == "array":
            if _changes(spell_out, ["a"]):
                full["items"] = _either(full["items"], SCALAR)
            if _changes(spell_out, {"a": "b"}, to=list):
                lone = spell_out({"a": "b"}) == [{"a": "b"}]
                shorthands.append(full["items"] if lone else {"type": "object"})
        else:
            if isinstance(entry := full.get("additionalProperties"), dict):
                brief = [(None, NOTHING), ("number", SCALAR), (["b"], {"type": "array", "items": SCALAR})]
                allowed = [shape for value, shape in brief if _changes(spell_out, {"a": value})]
                full["additionalProperties"] = _either(entry, *allowed)
            if _changes(spell_out, ["a"], to=dict):
                named = [full] if _changes(spell_out, [{"a": {}}], to=dict) and entry else []
                shorthands.append({"type": "array", "items": _either(SCALAR, *named)})
        shorthands += [
            shape for value, shape in (("a", SCALAR), (None, NOTHING)) if _changes(spell_out, value)
        ]
        return _either(full, *shorthands)


def _changes(spell_out: Callable[[Any], Any], given: Any, to: type = object) -> bool:
    try:
        return (result := spell_out(given)) != given and isinstance(result, to)
    except (ValueError, TypeError):
        return False


def _either(*shapes: Any) -> JsonSchemaValue:
    flat = [member for shape in shapes for member in (shape["anyOf"] if [*shape] == ["anyOf"] else [shape])]
    distinct = [dict(shape) for at, shape in enumerate(flat) if shape not in flat[:at]]
    return {"anyOf": distinct} if len(distinct) > 1 else distinct[0]
