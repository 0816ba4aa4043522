"""The keys of a story file."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dialoom.contracts.domain import DomainFile
from dialoom.documents import Schema
from dialoom.documents.lists import Text, Texts, by_name

MOST_SCENES = 20_000
MOST_CHOICES = 500  # in one scene
MOST_VARIABLES = 200
MOST_STEPS = 20_000
MOST_AMOUNT = 10**9  # of a reward, a weight or a counter

Style = Literal["choice", "hypertext", "parser"]
Reward = Annotated[float, Field(ge=-MOST_AMOUNT, le=MOST_AMOUNT)]
Count = Annotated[int, Field(ge=-MOST_AMOUNT, le=MOST_AMOUNT)]


def _listed(given: Any) -> Any:
    return [] if given is None else given if isinstance(given, list) else [given]


def _one_or_many(key: str) -> BeforeValidator:
    """Lets a list be written as its only entry, and an entry as the value of its main key."""

    def spell_out(given: Any) -> Any:
        return [item if isinstance(item, dict) and key in item else {key: item} for item in _listed(given)]

    return BeforeValidator(spell_out, json_schema_input_type=Any)


def _weights(given: Any) -> Any:
    return {given: 1} if isinstance(given, str) else given


def _flags(given: Any) -> Any:
    """A list of names, or a mapping from each name to its keys or just its `show` line."""
    return _short_for("show", by_name(given))


def _short_for(key: str, given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    return {name: {key: entry} if isinstance(entry, str) else entry or {} for name, entry in given.items()}


def _choices(given: Any) -> Any:
    for choice in (choices := _listed(given)):
        if isinstance(choice, str):
            raise ValueError(f"a choice needs somewhere to lead, as in {{say: {choice[:40]}, to: garden}}.")
    return choices


def _branches(given: Any) -> Any:
    if isinstance(given, list) and any(isinstance(item, str) for item in given[:-1]):
        raise ValueError("to draw one of several scenes, give their weights, as in {cave: 1, shore: 1}.")
    return [
        item if isinstance(item, dict) and isinstance(given, list) else {"to": item}
        for item in _listed(given)
    ]


Weights = Annotated[
    dict[str, Annotated[float, Field(ge=0, le=MOST_AMOUNT)]],
    BeforeValidator(_weights, json_schema_input_type=dict[str, float] | str),
]


class Flag(Schema):
    start: bool = Field(False, description="Whether it is set when the story begins.")
    show: str = Field("", description="A sentence that follows every scene while the flag is set.")


class Counter(Schema):
    start: Count = Field(0, description="Its value when the story begins.")
    least: Count = Field(0, description="It never falls below this.")
    most: Count = Field(100, description="It never rises above this.")
    show: str = Field(
        "", description="A sentence that follows every scene, such as 'You have {coins} coins.'"
    )

    @model_validator(mode="after")
    def _starts_in_range(self) -> Self:
        if not self.least <= self.start <= self.most:
            raise ValueError(f"start should lie between least ({self.least}) and most ({self.most}).")
        return self


class Paragraph(Schema):
    text: str = Field(description="What is told. {name} stands for a counter's value.")
    when: str = Field("", alias="if", description="The condition on which it is told.")


class Branch(Schema):
    to: Weights = Field(description="A scene, or scenes with their weights, of which one is drawn.")
    when: str = Field("", alias="if", description="The condition on which this branch is taken.")


class Choice(Schema):
    say: Text = Field(description="The choice as the player reads it.")
    to: Annotated[list[Branch], BeforeValidator(_branches, json_schema_input_type=Any)] = Field(
        [],
        description="A scene; or scenes with weights; or a list of `if` and `to` branches, of which the "
        "first that holds is taken. Without it, the player stays in the scene.",
    )
    when: str = Field("", alias="if", description="The condition on which it is offered.")
    effects: Texts = Field(
        [], alias="set", description="What it changes, as in `lamp, not door, coins -= 1`."
    )
    reward: Reward = Field(0, description="Paid for making the choice.")
    reply: str = Field("", description="Told to a person who makes the choice, before the next scene.")
    paraphrases: Texts = Field(
        [], description="Other wordings. The chat understands them, and training never shows them."
    )
    also: Texts = Field([], description="Looser ways to say it, such as a parser's short commands. Likewise.")


class Scene(Schema):
    text: Annotated[list[Paragraph], _one_or_many("text")] = Field(
        [], description="What the player reads: text, or a list of paragraphs, each perhaps with an `if`."
    )
    choices: Annotated[list[Choice], BeforeValidator(_choices)] = Field(
        [], max_length=MOST_CHOICES, description="What the player can do. A scene without any ends the story."
    )
    reward: Reward = Field(0, description="Paid each time that a choice leads here.")
    effects: Texts = Field([], alias="set", description="What entering the scene changes.")
    success: bool | None = Field(
        None, description="Whether this ending is a success. By default it is if its reward is above 0."
    )
    style: Style | None = Field(None, description="How this scene is played, if not like the rest.")


class StoryFile(DomainFile):
    start: str = Field("", description="The opening scene. The default is the first one.")
    style: Style = Field(
        "choice",
        description="choice lists the choices, hypertext marks them where the text has their words, "
        "and parser leaves the player to think of them.",
    )
    shuffle: bool = Field(False, description="Whether the chat lists choices in a random order.")
    step_reward: Reward = Field(0, description="Paid for every choice. A small cost discourages dawdling.")
    most_steps: int | None = Field(
        None,
        ge=1,
        le=MOST_STEPS,
        description="The story stops after this many choices. The default is 100, or twice the distance "
        "to the farthest scene if that is more.",
    )
    unfinished_reward: Reward = Field(0, description="Paid when the story stops at that limit.")
    discount: float | None = Field(
        None, gt=0, le=1, description="For learners. By default a reward at the step limit keeps 90%."
    )
    flags: Annotated[dict[str, Flag], BeforeValidator(_flags, json_schema_input_type=Any)] = Field(
        {}, max_length=MOST_VARIABLES, description="Facts that are true or false, each with its `show` line."
    )
    counters: Annotated[
        dict[str, Counter],
        BeforeValidator(lambda given: _short_for("start", given), json_schema_input_type=Any),
    ] = Field({}, max_length=MOST_VARIABLES, description="Whole numbers, each with its start or its keys.")
    scenes: Annotated[
        dict[str, Scene],
        BeforeValidator(
            lambda given: _short_for("text", given), json_schema_input_type=dict[str, Scene | str]
        ),
    ] = Field(
        min_length=1,
        max_length=MOST_SCENES,
        description="The scenes, by name. An ending may be just its text.",
    )
