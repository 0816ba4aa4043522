"""Lists of text, which a file may write as their only entry."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field


def listed(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


def listed_phrases(given: Any) -> Any:
    """`a, b` without its brackets would pass for one phrase that nobody ever says."""
    if isinstance(given, str) and ", " in given:
        raise ValueError(f'write several as [{given[:60]}], or one that has a comma as ["{given[:60]}"].')
    return listed(given)


Text = Annotated[str, Field(min_length=1)]
Texts = Annotated[list[Text], BeforeValidator(listed)]  # sentences
Phrases = Annotated[list[Text], BeforeValidator(listed_phrases)]  # names, values and synonyms
