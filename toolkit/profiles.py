"""User profiles: how the simulated user behaves, and how badly it is heard."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from dialoom.contracts.domain import Domain
from dialoom.contracts.simulator import Simulator
from dialoom.documents import Document, Schema, merged
from dialoom.errors import DialoomError, Mistakes
from dialoom.files import locate
from dialoom.registry import KINDS, SIMULATORS

Probability = Annotated[float, Field(ge=0, le=1)]
Weights = Annotated[list[Annotated[float, Field(ge=0)]], Field(min_length=1, max_length=20)]


class ListStatistics(Schema):
    """N-best lists of one sort. Scores have one rank more than lengths: what is not listed goes to null()."""

    lengths: Weights = Field(description="The weight of each list length, from 1.")
    score_means: Weights = Field(description="The mean score at each rank.")
    score_variances: Weights = Field(description="The variance of the score at each rank.")


class Noise(Schema):
    error_rate: Probability = Field(description="How often the top hypothesis is wrong. At 0 it is certain.")
    right: ListStatistics = Field(description="Lists whose top hypothesis is right.")
    wrong: ListStatistics = Field(description="Lists whose top hypothesis is wrong.")
    truth_ranks: Weights = Field(description="The weight of each rank for the truth when the top is wrong.")

    @model_validator(mode="after")
    def _ranks_agree(self) -> Self:
        longest = len(self.truth_ranks)
        for lists in (self.right, self.wrong):
            sizes = (len(lists.lengths) + 1, len(lists.score_means), len(lists.score_variances))
            if set(sizes) != {longest + 1}:
                raise ValueError(
                    f"{longest} truth_ranks need {longest} lengths and {longest + 1} of each score."
                )
        if not all(map(any, (self.right.lengths, self.wrong.lengths, self.truth_ranks))):
            raise ValueError("lengths and truth_ranks each need a weight above 0.")
        return self


class ProfileFile(Schema):
    """The keys that every kind shares. Beside them, a section named after a kind goes to its simulator."""

    format: Literal["1"] = Field("1", description="The version of the file format.")
    about: str = Field("", description="One line that describes these users.")
    extends: str | None = Field(
        None, description="The profile to start from. The default is the domain's own."
    )
    masks: bool = Field(True, description="Whether the manager hides senseless actions from the policy.")
    noise: Noise


@dataclass(frozen=True)
class Profile:
    """A user profile as one domain's simulator reads it."""

    name: str
    simulator: type[Simulator]
    behaviour: Any  # an instance of the simulator's `Behaviour`
    noise: Noise
    masks: bool


def load_profile(
    domain: Domain,
    name: str | Path | None = None,
    error_rate: float | None = None,
    simulator: str | None = None,
) -> Profile:
    """A shipped profile by name, or a YAML file. The default is the simulator's own."""
    users = SIMULATORS.find(simulator or domain.kind)
    document = Document.read(locate(name or users.default_profile, "config/users", "user profile"))
    data = _inherited(document, users.default_profile, ())
    sections = KINDS.built_in.keys() | {domain.kind}
    shared = replace(document, data={k: v for k, v in data.items() if k not in sections}).parse(ProfileFile)
    behaviour = replace(document, data=data).parse(users.Behaviour, at=(domain.kind,))
    noise = shared.noise
    if error_rate is not None:
        if not 0 <= error_rate <= 1:
            raise DialoomError(f"The error rate is a share from 0 to 1, such as 0.15, not {error_rate:g}.")
        noise = noise.model_copy(update={"error_rate": error_rate})
    return Profile(document.path.stem, users, behaviour, noise, shared.masks)


def _inherited(document: Document, default: str, heirs: tuple[Path, ...]) -> dict[str, Any]:
    parent = document.data.get("extends", default)
    if parent is None:
        return document.data
    try:
        path = locate(str(parent), "config/users", "user profile", document.path.parent).resolve()
    except DialoomError as error:
        raise Mistakes([document.mistake(("extends",), str(error))]) from None
    if path in heirs:
        raise Mistakes([document.mistake(("extends",), f"'{parent}' extends this profile in turn.")])
    return merged(_inherited(Document.read(path), default, (*heirs, path)), document.data)
