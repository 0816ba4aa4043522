"""Simulated users: in batches for speed, and one at a time in words."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from dialoom.acts import Act, Hypothesis
from dialoom.batch import Array, Batch, Rng
from dialoom.documents import Schema

if TYPE_CHECKING:
    from dialoom.profiles import Profile


@dataclass(frozen=True)
class Reaction:
    """What a system turn came to. `success` and `tallies` are read only where a dialogue is done."""

    reward: Array  # [dialogue]
    done: Array  # [dialogue] bool; the simulator also enforces the task's turn limit
    success: Array  # [dialogue] bool
    tallies: dict[str, Array] = field(default_factory=dict)  # further means to report, such as of draws


class Line(NamedTuple):
    """One simulated user turn in its three forms."""

    acts: tuple[Act, ...]  # what the user meant
    text: str  # a sentence for it
    heard: list[Hypothesis]  # what the noise channel made of it


class StandIn(ABC):
    """A simulated person in one live dialogue."""

    reward: float = 0.0
    success: bool = False
    tallies: dict[str, float]

    @abstractmethod
    def answer(self, talk: Any) -> Line | None:
        """React to what a person would have seen of the talk's last turn. None once the dialogue is over."""


class Simulator(Batch, ABC):
    """The users of a batch of dialogues, and their hidden goals."""

    Behaviour: ClassVar[type[Schema]] = Schema  # this kind's section of a user profile
    default_profile: ClassVar[str] = "clean"

    @classmethod
    @abstractmethod
    def start(cls, domain: Any, profile: "Profile", size: int, rng: Rng) -> Self: ...

    @abstractmethod
    def react(self, said: Any) -> Reaction:
        """Take the system's act and decide on an answer. The reaction to the opening is not counted."""

    @abstractmethod
    def heard(self) -> Any:
        """That answer as it reaches the manager, through the noise channel."""

    @classmethod
    @abstractmethod
    def stand_in(cls, domain: Any, profile: "Profile", rng: Rng) -> StandIn: ...
