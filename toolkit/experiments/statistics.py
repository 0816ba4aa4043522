"""Means over seeds with their uncertainty, and the test between two of them."""

from collections.abc import Sequence
from math import hypot, inf, nan, sqrt
from typing import NamedTuple, Self

import numpy as np
from scipy.special import stdtr, stdtrit


class Estimate(NamedTuple):
    mean: float
    error: float  # the standard error of the mean
    freedom: float  # the degrees of freedom of that error

    @classmethod
    def over_seeds(cls, values: Sequence[float], own_error: float = nan) -> Self:
        """One seed has only its `own_error`, over dialogues, which leaves out luck in training."""
        if len(values) == 1:
            return cls(values[0], own_error, inf)
        return cls(float(np.mean(values)), float(np.std(values, ddof=1)) / sqrt(len(values)), len(values) - 1)

    @classmethod
    def pooled(cls, scores: Sequence[Sequence[float]]) -> Self:
        """For a policy that does not learn, seeds are just more dialogues. Each score is (mean, error)."""
        means, errors = zip(*scores, strict=True)
        return cls(float(np.mean(means)), hypot(*errors) / len(errors), inf)

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        return self.error * float(stdtrit(self.freedom, 0.975))


def welch(one: Estimate, other: Estimate) -> float:
    """The two-sided p-value of Welch's test that the means are equal."""
    variance = one.error**2 + other.error**2
    if variance == 0:
        return float(one.mean == other.mean)
    doubt = one.error**4 / one.freedom + other.error**4 / other.freedom
    freedom = variance**2 / doubt if doubt else inf
    return float(2 * stdtr(freedom, -abs(one.mean - other.mean) / sqrt(variance)))
