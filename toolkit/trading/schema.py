"""The file format of a trading game."""

from typing import Annotated, Any

from pydantic import Field, field_validator

from dialoom.contracts.domain import DomainFile
from dialoom.documents import Schema
from dialoom.documents.lists import Phrases, by_name

MOST_RESOURCES = 8
MOST_HELD = 99
MOST_ROUNDS = 2000

Name = Annotated[str, Field(min_length=1, max_length=60)]
Count = Annotated[int, Field(ge=0, le=MOST_HELD)]
Chance = Annotated[float, Field(ge=0, le=1)]
Points = Annotated[float, Field(ge=-1e9, le=1e9)]


class Resource(Schema):
    plural: Name | None = Field(
        None, description="Its name after a number above one, if not the regular plural."
    )
    synonyms: Phrases = Field([], max_length=100, description="Other words that a person may use for it.")
    weight: float = Field(
        1, ge=0, le=1e6, description="How often the random update picks it, relative to the others."
    )


class Player(Schema):
    goal: dict[Name, Count] = Field(
        description="How many of each resource win the game. Others are not needed."
    )
    hand: dict[Name, Count] | None = Field(
        None, description="The starting hand; what it omits is 0. The default is one of each resource."
    )


class Temperament(Schema):
    """A trade helps the adversary if it brings something it lacks for something it holds above its goal."""

    accepts: Chance = Field(1, description="The chance that it accepts a trade that helps it.")
    obliges: Chance = Field(0, description="The chance that it accepts a trade that does not.")
    offers: Chance = Field(1, description="The chance that it proposes a trade when one would help it.")
    pays_with: Phrases | None = Field(
        None, description="What it offers first, if it can. The default is whatever its goal leaves out."
    )


class Opponent(Player):
    temperament: Temperament = Field(
        Temperament(), description="How the simulated adversary plays this side."
    )


class Rewards(Schema):
    win: Points = Field(1000, description="The system's reward when it alone reaches its goal.")
    draw: Points = Field(500, description="When both do at once, or the rounds run out.")
    loss: Points = Field(-100, description="When the opponent alone does.")
    turn: Points = Field(0, description="For each of the system's decisions.")


class TradingFile(DomainFile):
    resources: dict[Name, Resource] = Field(
        min_length=2,
        max_length=MOST_RESOURCES,
        description="What is traded: a list of names, or a mapping from each name to its details.",
    )
    system: Player = Field(description="The side that the policy plays. It moves first in each round.")
    opponent: Opponent = Field(description="The side that a person or the simulated adversary plays.")
    updates: list[Annotated[int, Field(ge=-MOST_HELD, le=MOST_HELD)]] = Field(
        [2, -1],
        min_length=1,
        max_length=100,
        description="Each round, one holding of each player changes by one of these. Repeats count.",
    )
    most: int = Field(19, ge=1, le=MOST_HELD, description="The most of one resource that a hand can hold.")
    rounds: int = Field(200, ge=1, le=MOST_ROUNDS, description="Rounds after which the game is a draw.")
    rewards: Rewards = Field(Rewards(), description="What the policy is trained to earn.")

    @field_validator("resources", mode="before")
    @classmethod
    def _names_alone(cls, given: Any) -> Any:
        given = by_name(given)
        if isinstance(given, dict):
            return {name: details or {} for name, details in given.items()}
        return given
