"""The floor that every other policy is measured from."""

import numpy as np

from dialoom.batch import Array, any_allowed
from dialoom.contracts.observation import Observation
from dialoom.contracts.policy import Policy


class Random(Policy):
    """Any allowed action, with equal chance. Needs no training."""

    def values(self, observation: Observation) -> Array:
        return np.zeros(observation.mask.shape)

    def act(self, observation: Observation) -> Array:
        return any_allowed(observation.mask, self.rng)
