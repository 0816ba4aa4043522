"""All that a policy may know."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dialoom.batch import Array


@dataclass(frozen=True)
class Task:
    """The fixed facts about a domain that a policy is built for."""

    actions: int
    features: int
    action_features: int
    discount: float
    most_turns: int
    reward_scale: float  # the size of a good return, for learners that want values near 1
    model: object | None = None  # what the kind offers planners, if anything


class Phrases(NamedTuple):
    """Text without string work on every turn: `ids` point into `texts`, whose first entry is empty."""

    texts: Sequence[str]
    ids: Array


class Observation(ABC):
    """Views of a batch of dialogues at one decision, each computed when first read (`cached_property`).

    An action's id is its column, and means the same whenever the same state comes up.
    """

    @property
    @abstractmethod
    def mask(self) -> Array:
        """[dialogue, action] bool: what may be done. Every row allows something."""

    @property
    @abstractmethod
    def features(self) -> Array:
        """[dialogue, feature] float32, each roughly within -1 to 1."""

    @property
    @abstractmethod
    def action_features(self) -> Array:
        """[dialogue, action, feature] float32: what each action is, and would do here.

        They include a constant or one-hot part, and are rich enough for a linear function to rank actions.
        """

    @property
    @abstractmethod
    def states(self) -> Array:
        """[dialogue] int64: a key for the state, coarse enough for a table. Keys need not be dense."""

    @property
    @abstractmethod
    def state_phrases(self) -> Phrases:
        """The state in words, with ids of shape [dialogue, phrase]."""

    @property
    @abstractmethod
    def action_phrases(self) -> Phrases:
        """Each action in words, with ids of shape [dialogue, action, phrase]."""

    @property
    def counts(self) -> Array:
        """[dialogue, count] int: the raw tallies that make up the state, in a kind that has any."""
        return np.zeros((len(self.mask), 0), int)

    def tabular(self, reduced: bool) -> tuple[Array, Array]:
        """States and mask for a learner that keeps a table. A kind may offer a reduced and a full space."""
        return self.states, self.mask

    def action_names(self, row: int) -> list[str]:
        """A label for each action, for people."""
        texts, ids = self.action_phrases
        return [" ".join(texts[i] for i in action if i) for action in ids[row]]
