"""Planning on a model with a seen and a hidden part."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from pydantic import Field

from dialoom.batch import Array, Rng
from dialoom.contracts.factored import Branch, FactoredModel
from dialoom.contracts.observation import Observation, Task
from dialoom.contracts.policy import Experience, Learner, LearnerSettings
from dialoom.errors import DialoomError


class FactoredPlanner(Learner):
    """QMDP: value iteration as if nothing were hidden, then the best action on average under the belief."""

    class Settings(LearnerSettings):
        sweeps: int = Field(300, ge=1, description="The most passes of value iteration.")
        tolerance: float = Field(
            1e-4, gt=0, description="Stop when no value moves by this share of a good return."
        )

    def __init__(self, task: Task, settings: Any, rng: Rng) -> None:
        super().__init__(task, settings, rng)
        assert isinstance(task.model, FactoredModel)
        self.model = task.model
        self.stages = self.model.stages()
        self.ended, payoffs = self.model.endings()
        self.payoffs = (payoffs * self.ended).astype(np.float32)
        self.sweeps = 0
        self.restore({"values": self.payoffs})

    def values(self, observation: Observation) -> Array:
        stage, seen, belief = self.model.locate(observation)
        values = np.zeros(observation.mask.shape, np.float32)
        for number in np.unique(stage):
            rows = np.flatnonzero(stage == number)
            table, chances = self._advantages(number), belief[rows]
            for action, gains in table.items():
                values[rows, action] = np.einsum("dh,dh->d", gains[seen[rows]], chances)
        return values

    def learn(self, experience: Experience, progress: float) -> None:
        """The model is known, so the dialogues add nothing to it."""
        values = self.worth[0]
        while self.sweeps < self.settings.sweeps:
            self.sweeps += 1
            before, values = values, self._sweep(values)[0]
            if np.abs(values - before).max() < self.settings.tolerance * self.task.reward_scale:
                break
        self.restore({"values": values})

    def converged(self) -> bool:
        return self.sweeps > 0

    def measures(self) -> dict[str, float]:
        return {"sweeps": self.sweeps}

    def arrays(self) -> dict[str, Array]:
        return {"values": self.first.copy()}

    def restore(self, arrays: dict[str, Array]) -> None:
        if arrays["values"].shape != self.ended.shape:
            raise DialoomError("The policy was planned for a model of another size. Train it again.")
        self.first = arrays["values"]
        self.worth = self._sweep(self.first)
        self.tables: dict[int, dict[int, Array]] = {}

    def _sweep(self, first: Array) -> list[Array]:
        """The value of every state at each stage, given those at the first stage of the next turn."""
        worth = [first * np.float32(1)] * len(self.stages)
        for number, stage in reversed(list(enumerate(self.stages))):
            best = np.maximum.reduce([self._expect(option, worth) for option in stage.options.values()])
            if len(stage.options) > 1:
                best = stage.reward + self.task.discount * best
            worth[number] = np.where(self.ended, self.payoffs, best)
        return worth

    def _expect(self, branches: Sequence[Branch], worth: list[Array]) -> Array:
        return sum((hidden @ (seen @ worth[stage]).T).T for seen, hidden, stage in branches if hidden.nnz)

    def _advantages(self, number: int) -> dict[int, Array]:
        if number not in self.tables:
            options = self.stages[number].options
            self.tables[number] = {
                action: np.ascontiguousarray(self._expect(option, self.worth) * ~self.ended)
                for action, option in options.items()
            }
        return self.tables[number]
