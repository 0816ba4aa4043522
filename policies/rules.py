"""The handwritten policy that every kind of domain brings along."""

from collections.abc import Callable
from typing import Any, Self

from dialoom.batch import Array, Rng
from dialoom.contracts.domain import Domain
from dialoom.contracts.observation import Observation
from dialoom.contracts.policy import Policy


class Rules(Policy):
    """The domain's handwritten rules. Needs no training."""

    preferences: Callable[[Observation], Array]

    @classmethod
    def for_domain(cls, domain: Domain, settings: Any, rng: Rng) -> Self:
        policy = super().for_domain(domain, settings, rng)
        policy.preferences = domain.rules
        return policy

    def values(self, observation: Observation) -> Array:
        return self.preferences(observation)
