"""Least-squares policy iteration (Bradtke and Barto 1996; Lagoudakis and Parr 2003)."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from pydantic import Field

from dialoom.batch import Array, Rng, any_allowed
from dialoom.contracts.observation import Observation, Task
from dialoom.contracts.policy import Experience, Learner, LearnerSettings
from dialoom.errors import DialoomError


class Lstd(Learner):
    """Least-squares temporal differences: linear values, solved in closed form from all dialogues so far.

    The weights solve A w = b, where A sums trace * (features - discount * features of the best next action)
    and b sums trace * reward.
    """

    class Settings(LearnerSettings):
        form: Literal["batch", "growing"] = Field(
            description="Learn from random play alone, or let each new policy gather the next dialogues."
        )
        features: Literal["actions", "counts", "binary"] = Field(
            description="The domain's features of each action; or its raw counts, or those as binary levels."
        )
        levels: int = Field(ge=1, le=100, description="Binary features for each count: above 0, above 1, ...")
        trace: float = Field(ge=0, le=1, description="λ: how far back along a dialogue an error reaches.")
        ridge: float = Field(
            gt=0, description="How strongly the weights are drawn to 0, in decisions' worth."
        )
        iterations: int = Field(ge=1, description="The most policy improvements after each batch.")
        epsilon: float = Field(ge=0, le=1, description="The share of random actions, which falls towards 0.")
        memory: float = Field(
            ge=0,
            description="Megabytes of decisions kept. Older ones still count, with their last best action.",
        )

    def __init__(self, task: Task, settings: Any, rng: Rng) -> None:
        super().__init__(task, settings, rng)
        self.weights = np.zeros(0, np.float32)  # empty until the first batch
        self.a: Any = 0.0
        self.b: Any = 0.0
        self.batches: list[_Choices] = []

    def values(self, observation: Observation) -> Array:
        if not len(self.weights):
            return np.zeros(observation.mask.shape)
        options = self._options(observation)
        return (options.reshape(-1, options.shape[2]) @ self.weights).reshape(options.shape[:2])

    def explore(self, observation: Observation, progress: float) -> Array:
        chance = any_allowed(observation.mask, self.rng)
        if self.settings.form == "batch" or not len(self.weights):
            return chance
        straying = self.rng.random(len(chance)) < self.settings.epsilon * (1 - progress)
        return np.where(straying, chance, self.act(observation))

    def learn(self, experience: Experience, progress: float) -> None:
        self._absorb(experience)
        ridge = self.settings.ridge * np.eye(len(self.b))
        for _ in range(self.settings.iterations):
            width = self.batches[0].options.shape[1]
            self.weights = np.linalg.solve(self.a + ridge, self.b)[:width].astype(np.float32)
            changes = [
                change for batch in self.batches if (change := batch.improve(self.weights)) is not None
            ]
            if not changes:
                break
            self.a[:, :width] -= self.task.discount * sum(changes)
        while self.batches and sum(batch.megabytes for batch in self.batches) > self.settings.memory:
            del self.batches[0]

    def arrays(self) -> dict[str, Array]:
        return {"weights": self.weights.copy()}

    def restore(self, arrays: dict[str, Array]) -> None:
        self.weights = arrays["weights"].copy()

    def _options(self, observation: Observation) -> Array:
        """[dialogue, action, feature]."""
        if self.settings.features == "actions":
            return observation.action_features
        counts = observation.counts
        if not counts.shape[1]:
            raise DialoomError(
                f"This domain has no counts for features={self.settings.features}. Use 'actions'."
            )
        if self.settings.features == "binary":
            counts = (counts[..., None] > np.arange(self.settings.levels)).reshape(len(counts), -1)
        actions = np.arange(self.task.actions)
        options = np.zeros((len(counts), len(actions), len(actions), 1 + counts.shape[1]), np.float32)
        options[:, actions, actions, 0], options[:, actions, actions, 1:] = 1, counts[:, None]
        return options.reshape(len(counts), len(actions), -1)

    def _absorb(self, experience: Experience) -> None:
        """Add a batch to A and b, with the actions that were taken as the first guess at the best ones."""
        from scipy.sparse import csr_array, vstack

        options = vstack([csr_array(self._options(o)[o.mask]) for o in experience.observations], "csr")
        mask = experience.view(lambda o: o.mask)
        starts = np.append(0, mask.sum(axis=1).cumsum())
        taken = starts[:-1] + mask.cumsum(axis=1)[np.arange(len(mask)), experience.actions] - 1
        features = options[taken].toarray()
        if self.settings.features == "actions":
            # These rank no action above another, but spare the rest from explaining the state's value.
            ones = np.ones((len(features), 1), np.float32)
            features = np.hstack([features, experience.view(lambda o: o.features), ones])

        going = np.flatnonzero(experience.following >= 0)
        arrivals = experience.following[going]
        traces, decay = features.copy(), np.float32(self.task.discount * self.settings.trace)
        for now in np.split(going, np.flatnonzero(np.diff(experience.turn[going])) + 1):
            traces[experience.following[now]] += decay * traces[now]
        differences = features
        differences[going] -= np.float32(self.task.discount) * features[arrivals]
        self.a = self.a + _product(traces, differences)
        self.b = self.b + _product(traces, experience.rewards)

        earlier = np.zeros_like(traces)
        earlier[arrivals] = traces[going]
        self.batches.append(_Choices(options, starts, taken, earlier))


@dataclass
class _Choices:
    """A batch of decisions, kept so that A can follow the policy as it changes its mind about them."""

    options: Any  # sparse [allowed action, feature], decision after decision
    starts: Array  # [decision + 1] where each one's options begin
    best: Array  # [decision] the option that A counts as best
    traces: Array  # [decision, feature] of the decision that led to it

    @property
    def megabytes(self) -> float:
        return (self.options.data.nbytes + self.options.indices.nbytes + self.traces.nbytes) / 1e6

    def improve(self, weights: Array) -> Array | None:
        """Pick the best options anew. Returns the change in the sum of trace * features, if there is any."""
        values = self.options @ weights
        tops = np.maximum.reduceat(values, self.starts[:-1])
        changed = np.flatnonzero(tops > values[self.best])
        if not len(changed):
            return None
        leaders = np.flatnonzero(values == np.repeat(tops, np.diff(self.starts)))
        best = leaders[leaders.searchsorted(self.starts[changed])]
        gained = self.options[best] - self.options[self.best[changed]]
        self.best[changed] = best
        return (gained.T @ self.traces[changed].astype(float)).T


def _product(traces: Array, amounts: Array) -> Array:
    """In double precision, since A is a small difference between large sums."""
    return traces.T.astype(float) @ amounts
