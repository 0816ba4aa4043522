"""Lists of text, and the short ways in which a file may write them."""

from collections import Counter
from typing import Annotated, Any

from pydantic import BeforeValidator, Field


def listed(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


def listed_phrases(given: Any) -> Any:
    """`a, b` without its brackets would pass for one phrase that nobody ever says."""
    if isinstance(given, str) and ", " in given:
        raise ValueError(f'write several as [{given[:60]}], or one that has a comma as ["{given[:60]}"].')
    return listed(given)


def by_name(given: Any) -> Any:
    """Reads a list of names as a mapping in which each has no keys of its own."""
    if not (isinstance(given, list) and all(isinstance(name, str) for name in given)):
        return given
    for name, times in Counter(given).items():
        if times > 1:
            raise ValueError(f"'{name}' is listed twice. Remove one.")
    return {name: {} for name in given}


Text = Annotated[str, Field(min_length=1)]
Texts = Annotated[list[Text], BeforeValidator(listed)]  # sentences
Phrases = Annotated[list[Text], BeforeValidator(listed_phrases)]  # names, values and synonyms
