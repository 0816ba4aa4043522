"""The `slots` section of a user profile."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from dialoom.documents import Schema
from dialoom.profiles import Probability


def _pair(given: Any) -> Any:
    return given if isinstance(given, list | tuple) else [given, given]


def _ordered(pair: tuple[float, float]) -> tuple[float, float]:
    if pair[0] > pair[1]:
        raise ValueError("write the lower end first.")
    return pair


Chance = Annotated[tuple[Probability, Probability], BeforeValidator(_pair), AfterValidator(_ordered)]
Count = Annotated[int, Field(ge=0)]
Span = Annotated[tuple[Count, Count], BeforeValidator(_pair), AfterValidator(_ordered)]


class Traits(Schema):
    """Each user draws every chance once, from [least, most]."""

    greet: Chance = Field(description="Answers hello with hello.")
    add_more: Chance = Field(description="Adds the next wish to what they say.")
    add_to_yes: Chance = Field(description="Adds the next wish to a yes.")
    omit_slot: Chance = Field(description="Says 'any' without naming the slot.")
    restate: Chance = Field(description="Answers an irrelevant question with another wish.")
    shrug: Chance = Field(description="Answers an irrelevant question with a bare 'any'.")
    negate: Chance = Field(description="Corrects with 'no, this'.")
    deny: Chance = Field(description="Corrects with 'not that, this'.")
    overrule: Chance = Field(description="Checks another wish instead of correcting.")
    check: Chance = Field(description="Checks a wish that an offer left out.")
    want_another: Chance = Field(description="Turns the first offer down.")
    change_goal: Chance = Field(description="Changes a wish after the first offer.")
    tell_change: Chance = Field(description="Mentions that change.")
    relax: Chance = Field(description="Changes a wish to 'any' rather than to another value.")
    ask_instead: Chance = Field(description="Turns the wishes not yet told into questions about the offer.")
    thank: Chance = Field(description="Answers an offer with thanks.")
    acknowledge: Chance = Field(description="Answers an offer with 'okay'.")
    carry_on: Chance = Field(description="Tells the remaining wishes before asking about an offer.")
    ask_more: Chance = Field(description="Asks one more question in the same turn.")
    name_row: Chance = Field(description="Names the row in a single question.")
    decline_more: Chance = Field(description="Answers 'anything else?' with no rather than goodbye.")
    just_yes: Chance = Field(description="Answers 'anything else?' with a bare yes while still searching.")
    yes_and: Chance = Field(description="Answers 'anything else?' with yes and the next wish.")


class Goals(Schema):
    wishes: int = Field(ge=1, description="Slots that a searcher has a wish about. Forms need all of theirs.")
    matches: Span | None = Field(
        description="Draw values evenly until this many rows match, as PyDial does. If null, a row is drawn."
    )
    indifferent: Probability = Field(description="The chance that a wish drawn from a row is 'any'.")
    questions: Span = Field(description="Info columns that a searcher asks about, up to 2.")
    booking_questions: Span = Field(description="The same before a booking.")
    keep_default: Probability = Field(description="The chance of wanting a slot's default value.")


class Rewards(Schema):
    success: float = Field(description="Paid at the end if the user got what they wanted.")
    per_goal: bool = Field(description="Multiply that by the domain's number of forms and bookings.")
    turn: float = Field(description="Paid for each system turn.")
    senseless: float = Field(description="Paid instead for an action with nothing to act on.")


class Behaviour(Schema):
    goal: Goals
    patience: Span = Field(description="Repeated system turns that the user sits through.")
    traits: Traits
    reward: Rewards
