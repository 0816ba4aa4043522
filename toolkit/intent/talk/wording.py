"""The replies of an intent domain."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from dialoom.batch import Rng
from dialoom.intent.goals import Goals
from dialoom.language.english import word_lists
from dialoom.language.prose import Variety, capitalised, listing
from dialoom.language.templates import fill

MOST_LISTED = 15
BLANKS = dict.fromkeys(("confirm", "act", "mistaken"), "goal") | dict.fromkeys(
    ("choose", "options", "refused"), "goals"
)


def built_in(key: str) -> Any:
    return word_lists(Path(__file__).with_name("wording.yaml"))[key]


def quoted(phrases: Iterable[str]) -> str:
    return listing(f"“{phrase}”" for phrase in phrases)


class Voice:
    def __init__(self, goals: Goals, rng: Rng) -> None:
        self.goals, self.variety = goals, Variety(rng)

    def say(
        self, key: str, about: Iterable[int] = (), joiner: Literal["and", "or"] = "or", **blanks: str
    ) -> str:
        """The reply called `key`, with the goals that it is `about` in its blank."""
        template = self.variety.pick(getattr(self.goals.file.say, key, None) or built_in(key))
        named = listing((self.goals.spoken[goal] for goal in about), joiner, MOST_LISTED)
        return capitalised(fill(template, {"goal": named, "goals": named, **blanks}))

    def options(self) -> str:
        return self.say("options", range(len(self.goals)), "and")
