"""The keys of an intent domain's file."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from dialoom.contracts.domain import DomainFile
from dialoom.documents import Schema
from dialoom.documents.lists import Phrases, Text, Texts, by_name

MOST_GOALS = 500
MOST_WORDS = 1000  # of one goal
MOST_SHARED = 500  # different sets of goals that share a word
MOST_TURNS = 1000

Amount = Annotated[float, Field(ge=-1e9, le=1e9)]
Weight = Annotated[float, Field(gt=0, le=1e9)]
Share = Annotated[float, Field(ge=0, le=1)]


class Chance(Schema):
    """An estimated probability. A bare number is the estimate."""

    estimate: float = Field(gt=0, lt=1, description="The expert's guess, above 0 and below 1.")
    confidence: Weight = Field(default=10, description="How many observations the guess is worth.")


class Reward(Schema):
    """An estimated reward; a cost is negative. A bare number is the estimate."""

    estimate: Amount = Field(description="The expert's guess.")
    confidence: Weight = Field(default=2, description="How many observations the guess is worth.")


def _not_above_zero(reward: Reward) -> Reward:
    if reward.estimate > 0:
        raise ValueError(f"is a cost, so write it as a negative reward, such as -{reward.estimate:g}.")
    return reward


def _as_estimate(given: Any) -> Any:
    return {"estimate": given} if isinstance(given, str | float | int) else given


def _as_chance(given: Any) -> Any:
    if isinstance(given, str) and re.fullmatch(r"[1-9]\d\s*%?|[\d.]+\s*%", given):
        raise ValueError(f"should be a share between 0 and 1, such as 0.85, not {given[:20]}.")
    return _as_estimate(given)


def _as_goal(given: Any) -> Any:
    return given if isinstance(given, dict) else {"words": given or []}


GivenChance = Annotated[Chance, BeforeValidator(_as_chance)]
GivenReward = Annotated[Reward, BeforeValidator(_as_estimate)]
GivenCost = Annotated[GivenReward, AfterValidator(_not_above_zero)]


class Rewards(Schema):
    """The expert's estimates of what each turn is worth to the user."""

    right: GivenReward = Field(
        default=Reward(estimate=100), description="Acting on the right goal, which ends the dialogue."
    )
    wrong: GivenCost = Field(default=Reward(estimate=-200), description="Acting on a wrong goal.")
    ask: GivenCost = Field(default=Reward(estimate=-3), description="Asking what the user wants.")
    confirm_right: GivenCost = Field(default=Reward(estimate=-1), description="Confirming the right goal.")
    confirm_wrong: GivenCost = Field(default=Reward(estimate=-12), description="Confirming a wrong goal.")


class Expert(Schema):
    """What the manager believes before it has met anyone."""

    keeps_goal: GivenChance = Field(
        default=Chance(estimate=0.98),
        description="The chance that the user's goal stays the same for a turn.",
    )
    heard_after_ask: GivenChance = Field(
        default=Chance(estimate=0.85),
        description="The chance that the answer to an open question is heard right.",
    )
    heard_after_confirm: GivenChance = Field(
        default=Chance(estimate=0.97), description="The chance that a yes or no is heard right."
    )
    vague: GivenChance = Field(
        default=Chance(estimate=0.4),
        description="The chance of using a shared word, for a goal that has one.",
    )
    goals_confidence: Weight = Field(
        default=1, description="How many dialogues for each goal the goals' `weight`s are worth."
    )
    words_confidence: Weight = Field(
        default=4, description="How many mentions of each goal its `words` are worth, against a person's own."
    )
    rewards: Rewards = Field(default=Rewards(), description="What each turn is worth to the user.")


class TrueRewards(Schema):
    """What each turn is really worth. A key that is left out takes the expert's estimate."""

    right: Amount | None = Field(default=None, description="Acting on the right goal.")
    wrong: Amount | None = Field(default=None, description="Acting on a wrong goal.")
    ask: Amount | None = Field(default=None, description="Being asked an open question.")
    confirm_right: Amount | None = Field(default=None, description="Being asked about the right goal.")
    confirm_wrong: Amount | None = Field(default=None, description="Being asked about a wrong goal.")


class User(Schema):
    """The simulated user, whom the manager never sees. A key that is left out takes the expert's estimate."""

    keeps_goal: Share | None = Field(default=None, description="The chance of keeping the goal for a turn.")
    heard_after_ask: Share | None = Field(
        default=None, description="How often an open answer is heard right."
    )
    heard_after_confirm: Share | None = Field(default=None, description="How often yes or no is heard right.")
    vague: Share | None = Field(default=None, description="How often a shared word is used, if there is one.")
    goals: dict[str, Weight] = Field(default={}, description="Weights that replace those of some goals.")
    rewards: TrueRewards = Field(default=TrueRewards(), description="What each turn is really worth.")
    says: Texts = Field(default=[], description="Further sentences that name a goal, with {goal} in them.")


class Goal(Schema):
    """Something that the user may want. A bare list is its words."""

    words: Phrases = Field(
        default=[], max_length=MOST_WORDS, description="Phrases for it beside its name. Goals may share one."
    )
    say: Text | None = Field(default=None, description="How replies name it. The default is its name.")
    weight: Weight = Field(
        default=1, description="How often the expert thinks it is wanted, relative to others."
    )


GivenGoals = Annotated[dict[Text, Annotated[Goal, BeforeValidator(_as_goal)]], BeforeValidator(by_name)]


class Wording(Schema):
    """Replies that replace the built-in ones. Each is one template, or several to vary between."""

    greet: Texts = Field(default=[], description="The opening line.")
    ask: Texts = Field(default=[], description="The open question.")
    choose: Texts = Field(default=[], description="The question when a few goals stand out: {goals}.")
    confirm: Texts = Field(default=[], description="The yes-or-no question about {goal}.")
    act: Texts = Field(default=[], description="Said when acting on {goal}.")
    options: Texts = Field(default=[], description="Lists the {goals}.")
    refused: Texts = Field(default=[], description="Said when the user rules out {goals}.")
    mistaken: Texts = Field(default=[], description="Said when the user protests that {goal} was wrong.")
    bye: Texts = Field(default=[], description="Said when the user leaves without a goal.")


class IntentFile(DomainFile):
    """One hidden goal, where acting on the wrong one is costly."""

    slot: str = Field(
        default="goal", pattern=r"^\w{1,40}$", description="The goal's name in acts, `state` and `result`."
    )
    goals: GivenGoals = Field(
        min_length=2, max_length=MOST_GOALS, description="What the user may want, by name."
    )
    say: Wording = Field(default=Wording(), description="The wording of replies.")
    expert: Expert = Field(default=Expert(), description="The estimates that the manager starts from.")
    user: User = Field(default=User(), description="The simulated user's true behaviour.")
    opens_with_question: bool = Field(
        default=True, description="Whether the simulated user answers the greeting, which costs nothing."
    )
    always_confirm: bool = Field(
        default=True, description="In a live conversation, act only after a yes, whatever the policy chooses."
    )
    discount: float = Field(default=0.98, gt=0, lt=1, description="What a reward is worth one turn later.")
    most_turns: int = Field(default=30, ge=1, le=MOST_TURNS, description="The limit of a simulated dialogue.")


CHANCES = ("keeps_goal", "heard_after_ask", "heard_after_confirm", "vague")
REWARDS = ("ask", "confirm_wrong", "confirm_right", "wrong", "right")  # in the order of `moves.reward_index`


def estimates(section: Any, names: tuple[str, ...]) -> list[float]:
    return [getattr(section, name).estimate for name in names]
