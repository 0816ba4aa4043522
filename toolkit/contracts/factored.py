"""A model with a part that the system sees and a part that it does not, as a kind offers it to planners."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from dialoom.batch import Array


class Branch(NamedTuple):
    """One way that a step can go. Its chance is the product of an entry of each SciPy sparse matrix."""

    seen: Any  # [seen, next seen]
    hidden: Any  # [hidden, next hidden]
    stage: int  # what comes next


class Stage(NamedTuple):
    """A point in the turn order. Where only chance moves, there is a single option."""

    options: Mapping[int, Sequence[Branch]]  # by action
    reward: float = 0.0

    @property
    def decides(self) -> bool:
        return len(self.options) > 1


class Situation(NamedTuple):
    stage: Array  # [dialogue]
    seen: Array  # [dialogue]
    belief: Array  # [dialogue, hidden]


class FactoredModel(ABC):
    @abstractmethod
    def stages(self) -> Sequence[Stage]:
        """Branches lead only to later stages, or back to the first."""

    @abstractmethod
    def endings(self) -> tuple[Array, Array]:
        """Whether a dialogue ends on reaching a state, and the reward if so. Both are [seen, hidden]."""

    @abstractmethod
    def locate(self, observation: Any) -> Situation: ...
