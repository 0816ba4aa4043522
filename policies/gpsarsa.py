"""GP-SARSA (Engel, Mannor and Meir 2005), written against Dialoom's public names alone."""

from typing import Any

import numpy as np
from pydantic import Field

from dialoom import Array, Experience, Learner, LearnerSettings, Observation, Rng, Task, best_allowed


class GpSarsa(Learner):
    """A Gaussian process over action values, which explores where it is unsure.

    The kernel is linear in the features of the state and of the action. So the posterior is held exactly, as
    a mean and a covariance of weights, and needs no dictionary of sample points.
    """

    class Settings(LearnerSettings):
        noise: float = Field(
            gt=0, description="How far a return strays from its value, as a share of a good one."
        )
        prior: float = Field(gt=0, description="The deviation of each weight at first, in the same unit.")
        daring: float = Field(
            ge=0, description="Training acts on values drawn with this multiple of their deviation."
        )
        trace: float = Field(
            ge=0, le=1, description="λ. At 1 the targets are whole returns, as in the paper."
        )
        retention: float = Field(
            gt=0,
            le=1,
            description="The weight that old evidence keeps with each new dialogue, as the policy moves on.",
        )

    def __init__(self, task: Task, settings: Any, rng: Rng) -> None:
        super().__init__(task, settings, rng)
        size = task.action_features + task.features
        self.gram = np.zeros((size, size))
        self.moments = np.zeros(size)
        self.mean = np.zeros(size)
        self.spread = settings.prior * np.eye(task.action_features)  # a square root of the covariance

    def values(self, observation: Observation) -> Array:
        # The state's own part is the same for every action, so it ranks none above another.
        return observation.action_features @ self.mean[: self.task.action_features] * self.task.reward_scale

    def explore(self, observation: Observation, progress: float) -> Array:
        draws = self.rng.standard_normal((len(observation.mask), self.task.action_features))
        weights = self.mean[: self.task.action_features] + self.settings.daring * draws @ self.spread.T
        return best_allowed(np.einsum("daf,df->da", observation.action_features, weights), observation.mask)

    def learn(self, experience: Experience, progress: float) -> None:
        settings, discount, width = self.settings, self.task.discount, self.task.action_features
        taken = [
            np.hstack(
                [seen.action_features[np.arange(len(seen.mask)), experience.actions[at]], seen.features]
            )
            for seen, at in zip(experience.observations, experience.turns, strict=True)
        ]
        points = np.concatenate(taken, dtype=float)
        values = np.append(points @ self.mean, 0)
        errors = (
            experience.rewards / self.task.reward_scale
            + discount * values[experience.following]
            - values[:-1]
        )
        targets = values[:-1] + experience.accumulate(errors, discount * settings.trace)

        kept = settings.retention ** (experience.dialogue.max() + 1)
        self.gram = kept * self.gram + points.T @ points / settings.noise**2
        self.moments = kept * self.moments + points.T @ targets / settings.noise**2
        covariance = np.linalg.inv(self.gram + np.eye(len(self.gram)) / settings.prior**2)
        self.mean = covariance @ self.moments
        self.spread = np.linalg.cholesky(covariance[:width, :width])

    def arrays(self) -> dict[str, Array]:
        return {"mean": self.mean.copy()}

    def restore(self, arrays: dict[str, Array]) -> None:
        self.mean = arrays["mean"].reshape(self.mean.shape).copy()
