"""The words of the story kind, which live in english.yaml."""

from pathlib import Path
from typing import Any

from dialoom.language.english import word_lists
from dialoom.language.templates import fill


def story_words(key: str) -> Any:
    return word_lists(Path(__file__).with_name("english.yaml"))[key]


def say(reply: str, **blanks: object) -> str:
    return fill(story_words("replies")[reply], blanks)
