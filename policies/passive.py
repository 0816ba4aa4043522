"""The baseline that does as little as it can."""

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.observation import Observation
from dialoom.contracts.policy import Policy


class Passive(Policy):
    """Always the first allowed action, so in a trading game it never trades. Needs no training."""

    def values(self, observation: Observation) -> Array:
        return np.zeros(observation.mask.shape)
