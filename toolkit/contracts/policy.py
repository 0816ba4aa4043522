"""Policies choose actions; learners also improve from finished dialogues."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np
from pydantic import Field

from dialoom.batch import Array, Rng, best_allowed
from dialoom.contracts.observation import Observation, Task
from dialoom.documents import Schema

if TYPE_CHECKING:
    from dialoom.contracts.domain import Domain


class Policy(ABC):
    """Chooses actions. It keeps nothing about a dialogue, so one policy serves any number at once."""

    Settings: ClassVar[type[Schema]] = Schema

    def __init__(self, task: Task, settings: Any, rng: Rng) -> None:
        self.task = task
        self.settings = settings
        self.rng = rng

    @classmethod
    def for_domain(cls, domain: "Domain", settings: Any, rng: Rng) -> Self:
        return cls(domain.task, settings, rng)

    @abstractmethod
    def values(self, observation: Observation) -> Array:
        """[dialogue, action]: how good each action looks. Entries outside the mask are ignored."""

    def act(self, observation: Observation) -> Array:
        """[dialogue]: the chosen actions, without exploring."""
        return best_allowed(self.values(observation), observation.mask)


@dataclass(frozen=True)
class Experience:
    """Finished dialogues as one flat run of decisions: all first turns, then all second turns, and so on."""

    observations: list[Observation]  # one for each turn, holding the dialogues that lasted that long
    dialogue: Array  # [decision] which dialogue it belongs to
    turn: Array  # [decision]
    actions: Array  # [decision]
    rewards: Array  # [decision]
    following: Array  # [decision] the next decision of the same dialogue, or -1 after the last

    @cached_property
    def turns(self) -> list[slice]:
        """The decisions of each turn."""
        starts = np.searchsorted(self.turn, np.arange(self.turn[-1] + 2))
        return [slice(start, stop) for start, stop in pairwise(starts.tolist())]

    def view(self, read: Callable[[Observation], Array]) -> Array:
        """One view of the observations, with a row for each decision."""
        return np.concatenate([read(observation) for observation in self.observations])

    def accumulate(self, amounts: Array, decay: float | Array) -> Array:
        """Each decision's amount plus `decay` times the next one's total: returns, or traces of TD errors."""
        totals = np.append(amounts, 0.0)
        decays = np.broadcast_to(decay, amounts.shape)
        for now in reversed(self.turns):
            totals[now] += decays[now] * totals[self.following[now]]
        return totals[:-1]


class LearnerSettings(Schema):
    dialogues: int = Field(4000, ge=1, description="Dialogues to learn from.")
    side_by_side: int = Field(32, ge=1, description="Dialogues that run between two updates.")
    checks: int = Field(10, ge=1, description="Points on the learning curve.")
    check_dialogues: int = Field(
        1000, ge=1, description="Dialogues scored at each point, never learned from."
    )
    keep_best: bool = Field(True, description="Keep the policy of the best point rather than the last.")


class Learner(Policy):
    """A policy that improves with experience. `progress` runs from 0 to 1 over the training."""

    Settings: ClassVar[type[LearnerSettings]] = LearnerSettings

    def side_by_side(self) -> int:
        """How many dialogues to run before the next update."""
        return self.settings.side_by_side

    def explore(self, observation: Observation, progress: float) -> Array:
        """[dialogue]: the actions to take while training."""
        return self.act(observation)

    @abstractmethod
    def learn(self, experience: Experience, progress: float) -> None: ...

    def converged(self) -> bool:
        """Whether training may stop early."""
        return False

    def measures(self) -> dict[str, float]:
        """Figures of the learner's own for the learning curve, such as the backups made so far."""
        return {}

    @abstractmethod
    def arrays(self) -> dict[str, Array]:
        """A copy of all that `act` needs. This is what is saved."""

    @abstractmethod
    def restore(self, arrays: dict[str, Array]) -> None:
        """The inverse of `arrays`."""
