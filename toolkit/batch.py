"""Many dialogues side by side, as arrays with one row each."""

from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Rng: TypeAlias = np.random.Generator


class Batch:
    """Every array attribute has one row a dialogue, and so has every nested batch. The rest is shared."""

    def take(self, rows: Array) -> Self:
        """A copy that holds the dialogues with these row numbers."""
        part = object.__new__(type(self))
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                value = value.take(rows, axis=0)
            elif isinstance(value, Batch):
                value = value.take(rows)
            vars(part)[name] = value
        return part

    def put(self, rows: Array, other: Self) -> None:
        """Overwrite the dialogues at these row numbers with those of `other`."""
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                value[rows] = vars(other)[name]
            elif isinstance(value, Batch):
                value.put(rows, vars(other)[name])


def best_allowed(values: Array, allowed: Array) -> Array:
    """The column of the greatest allowed value in each row."""
    return np.where(allowed, values, -np.inf).argmax(axis=-1)


def any_allowed(allowed: Array, rng: Rng) -> Array:
    """A uniformly drawn allowed column in each row."""
    return best_allowed(rng.random(allowed.shape, dtype=np.float32), allowed)


def sometimes_any(chosen: Array, allowed: Array, epsilon: float, rng: Rng) -> Array:
    """The chosen column in each row, or with probability `epsilon` any allowed one."""
    return np.where(rng.random(len(chosen)) < epsilon, any_allowed(allowed, rng), chosen)


def draw(weights: Array, rng: Rng) -> Array:
    """A column in each row, drawn in proportion to its weight."""
    running = weights.cumsum(axis=-1)
    return (running > rng.random((*running.shape[:-1], 1)) * running[..., -1:]).argmax(axis=-1)
