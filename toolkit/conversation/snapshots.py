"""The stored form of a conversation: what was heard and decided, from which the rest is replayed."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from dialoom.acts import Hypothesis, format_acts, parse_acts
from dialoom.contracts.domain import Domain
from dialoom.contracts.talk import Occasion, Status
from dialoom.conversation.live import Conversation
from dialoom.conversation.protocol import ROUNDING
from dialoom.conversation.turns import Turn
from dialoom.errors import DialoomError
from dialoom.fingerprints import Fingerprint, fingerprint, mismatch

Reading = tuple[str, Annotated[float, Field(ge=0, le=1 + ROUNDING)]]


class Snapshot(BaseModel):
    format: Literal["1"] = Field(description="The version of this format.")
    domain: Fingerprint = Field(description="What the decisions depend on.")
    occasion: Occasion = Field(description="The date, and who is talking.")
    seed: NonNegativeInt = Field(description="The conversation's seed.")
    dialogue: NonNegativeInt = Field(description="How many dialogues came before this one.")
    previous: Status | None = Field(description="How the dialogue that this one follows on from ended.")
    opening: list[NonNegativeInt] = Field(description="The decisions behind the opening line.")
    turns: list[tuple[list[Reading], list[NonNegativeInt]]] = Field(
        description="Each turn's scored readings, and the decisions that followed."
    )
    act: str = Field(description="What the system said last, which the replay must come to as well.")

    @classmethod
    def of(cls, conversation: Conversation) -> Self:
        opening, *later = conversation.turns
        return cls(
            format="1",
            domain=fingerprint(conversation.domain),
            occasion=conversation.occasion,
            seed=conversation.seed,
            dialogue=conversation.dialogue,
            previous=conversation.previous,
            act=conversation.last.act,
            opening=opening.decisions,
            turns=[
                ([(format_acts(acts), score) for acts, score in turn.hypotheses or []], turn.decisions)
                for turn in later
            ],
        )

    @classmethod
    def read(cls, saved: str | bytes, domain: Domain) -> Self:
        try:
            snapshot = cls.model_validate_json(saved)
        except ValidationError as invalid:
            if invalid.errors()[0]["type"] == "literal_error":
                raise DialoomError("The conversation was saved by another version of Dialoom.") from None
            raise DialoomError("This is not a saved conversation, or it is cut short or damaged.") from None
        if difference := mismatch(snapshot.domain, domain):
            raise DialoomError(f"The saved conversation does not fit {domain.name}: {difference}.")
        return snapshot

    def taken(self) -> list[Turn]:
        later = [
            Turn([Hypothesis(parse_acts(acts), score) for acts, score in readings], decisions=decisions)
            for readings, decisions in self.turns
        ]
        return [Turn(None, decisions=self.opening), *later]
