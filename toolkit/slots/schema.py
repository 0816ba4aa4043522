"""The keys of a domain file of kind `slots`."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from dialoom.contracts.domain import DomainFile
from dialoom.documents import Schema
from dialoom.documents.lists import Phrases, Text, Texts, listed, listed_phrases
from dialoom.tables.grid import MOST_COLUMNS

ValueType = Literal["choice", "number", "date", "time"]
MOST_SLOTS = 100
MOST_VALUES = 50_000  # over all slots


def _named(given: Any) -> Any:
    """Reads `[a, b]` and `a:` with nothing after it as entries that keep every default."""
    if not isinstance(given, list | str | dict):
        return given
    entries: dict[Any, Any] = {}
    for entry in [given] if isinstance(given, dict) else listed_phrases(given):
        if not isinstance(entry, str | dict):
            raise ValueError("each entry should be a name.")
        for name, keys in ({entry: None} if isinstance(entry, str) else entry).items():
            if not any(map(str.isalnum, name)):
                raise ValueError(f"the name '{name}' has no letters or digits. Rename it.")
            if name in entries:
                raise ValueError(f"'{name}' is listed twice. Remove one.")
            entries[name] = _spelt_out(keys)
    return entries


def _spelt_out(keys: Any) -> Any:
    """A list is the values, and the name of a type is the type."""
    if isinstance(keys, list):
        return {"values": keys}
    return {"type": keys} if keys in get_args(ValueType) else keys or {}


def _list_templates(schema: dict[str, Any]) -> None:
    """Names each template, with its default wording, for editors and the reference."""
    from dialoom.slots.speaking.phrasing import english

    schema["properties"] = {key: {"default": listed(texts)[0]} for key, texts in english("templates").items()}


class InfoSpec(Schema):
    """A column that people can ask about."""

    called: Phrases = Field(default=[], description="What people call it. The system uses the first.")
    column: str | None = Field(default=None, description="Its column in the table, if that has another name.")
    separator: Text | None = Field(
        default=None, description="The mark between values, if a cell may hold several, as in `calm, shy`."
    )
    type: ValueType = Field(default="choice", description="choice (any text), number, date or time.")
    say: str | None = Field(
        default=None, description="How a value is said in a sentence, such as 'from {value}'."
    )
    tell: str | None = Field(
        default=None, description="The answer when it is asked for, such as '{name} opens at {value}.'"
    )


class SlotSpec(InfoSpec):
    """Something that the user has a wish about."""

    values: Phrases = Field(default=[], description="The values of a choice. Those in the table are added.")
    synonyms: dict[str, Phrases] = Field(
        default={}, description="Other words for each value, as in `large: [big, huge]`."
    )
    cues: Phrases = Field(default=[], description="Words before a value that show it is meant for this slot.")
    ask: Texts = Field(default=[], description="The question, or several wordings of it.")
    min: float | None = Field(default=None, description="The least number allowed.")
    max: float | None = Field(default=None, description="The greatest number allowed.")
    any: bool = Field(default=True, description="Whether 'I don't mind' is an answer.")
    past: bool = Field(default=False, description="Whether a date may be in the past, as a birthday is.")
    after: str | None = Field(
        default=None, description="An earlier date slot that this date may not precede."
    )
    default: str | None = Field(
        None, description="A slot of an earlier part whose value this one starts with."
    )
    fixed: bool = Field(default=False, description="Always keep the value from `default`, and never ask.")


class Goal(Schema):
    """A form to fill, a table to search, or a row to book."""

    slots: Annotated[dict[str, SlotSpec], BeforeValidator(_named)] = Field(
        default={},
        description="What the user has wishes about: a list of columns, or a mapping from each name to its "
        "keys, its values or its type.",
        max_length=MOST_SLOTS,
    )
    table: str | None = Field(default=None, description="A CSV, TSV, xlsx, JSON or SQLite file to search.")
    sheet: str | None = Field(default=None, description="The sheet or SQL table, if the file has several.")
    key: str | None = Field(
        None, description="The column that names a row. The default is name, or the first."
    )
    info: Annotated[dict[str, InfoSpec], BeforeValidator(_named)] = Field(
        default={}, description="Columns that people can ask about.", max_length=MOST_COLUMNS
    )
    entity: str | None = Field(default=None, description="What one row is, such as café.")
    book: bool = Field(default=False, description="End by booking a row, rather than search until goodbye.")
    templates: dict[str, Texts] = Field(
        default={},
        description="Wording that replaces the default, as in `hello: Good morning.`",
        json_schema_extra=_list_templates,
    )


class PartSpec(Goal):
    """One goal among several."""

    optional: Texts = Field(
        default=[], description="A yes/no question that decides whether this part takes place."
    )
    called: Phrases = Field(default=[], description="What people call an optional part.")
    needs: str | None = Field(
        default=None, description="An earlier optional part without which this one is skipped."
    )


class SlotsFile(Goal, DomainFile):
    parts: dict[str, PartSpec] = Field(
        default={}, description="Several goals, taken in order, in place of `slots`.", max_length=MOST_SLOTS
    )
