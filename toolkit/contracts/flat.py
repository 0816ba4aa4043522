"""Flat POMDPs, and the uncertain one that a kind may offer planners as `Task.model`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from dialoom.batch import Array
from dialoom.contracts.observation import Observation
from dialoom.contracts.policy import Experience

Chances = Mapping[str, Array]  # named distributions, each over its last axis


@dataclass(frozen=True, eq=False)
class Pomdp:
    """An outcome is something that can be observed after one particular action.

    Observations that say the same about the state may be summed into one outcome.
    """

    start: Array  # [state]
    rewards: Array  # [action, state]
    continues: Array  # [action, state] the chance that the episode goes on
    transitions: Sequence[Any]  # dense or sparse [state, next state] matrices, which actions may share
    moves: Array  # [action] which of the transitions it follows
    outcomes: Array  # [outcome, next state] the chance of each outcome
    causes: Array  # [outcome] its action, in ascending order
    discount: float
    shortlist: Callable[[Array], Array] | None = None  # from beliefs to the actions worth trying at each


class Priors(NamedTuple):
    """An expert's estimates. A confidence is the number of observations that an estimate is worth."""

    counts: dict[str, Array]  # of a Dirichlet for each of the chances: estimate times confidence
    rewards: Array  # [reward] the means of Gaussians
    reward_confidences: Array  # [reward]


class Evidence(NamedTuple):
    """What finished dialogues showed, with their hidden states inferred."""

    counts: dict[str, Array]  # to add to the Dirichlets
    earned: Array  # [decision, reward] the chance that a decision earned each of the rewards


class FlatModel(ABC):
    """A family of POMDPs, with one member for each setting of its chances and rewards."""

    @abstractmethod
    def priors(self) -> Priors: ...

    @abstractmethod
    def pomdp(self, chances: Chances, rewards: Array) -> Pomdp: ...

    @abstractmethod
    def tracker(self, chances: Chances) -> Callable[[Observation], Array]:
        """Gives [dialogue, state]: the beliefs of someone who has heard all so far and trusts `chances`."""

    @abstractmethod
    def actions(self, observation: Observation) -> Array:
        """[dialogue, action]: the POMDP's action that each of the task's stands for."""

    @abstractmethod
    def evidence(self, experience: Experience, chances: Chances) -> Evidence: ...


def expected(counts: Mapping[str, Array]) -> dict[str, Array]:
    """The means of Dirichlets."""
    return {name: count / count.sum(axis=-1, keepdims=True) for name, count in counts.items()}
