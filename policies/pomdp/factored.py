"""Planning on a model with a seen and a hidden part."""

from typing import Any

import numpy as np
from pydantic import Field

from dialoom.batch import Array, Rng
from dialoom.contracts.factored import FactoredModel
from dialoom.contracts.observation import Observation, Task
from dialoom.contracts.policy import Experience, Learner, LearnerSettings
from dialoom.errors import DialoomError


class FactoredPlanner(Learner):
    """Takes the action that is best on average under the belief, by the values of whole states.

    The first plan is QMDP, which values a state as if nothing would be hidden later. Later plans value it by
    what the planner really does there: its habits, counted from its dialogues in proportion to its beliefs.
    """

    class Settings(LearnerSettings):
        sweeps: int = Field(300, ge=1, description="The most passes of value iteration for one plan.")
        tolerance: float = Field(
            3e-4, gt=0, description="Stop when no value moves by this share of a good return."
        )
        hope: float = Field(
            0.01, gt=0, description="The visits on which a state is presumed to have had its best action."
        )

    def __init__(self, task: Task, settings: Any, rng: Rng) -> None:
        super().__init__(task, settings, rng)
        assert isinstance(task.model, FactoredModel)
        self.model = task.model
        self.stages = self.model.stages()
        self.ended, payoffs = self.model.endings()
        self.payoffs = (payoffs * self.ended).astype(np.float32)
        self.worth = [self.payoffs] * len(self.stages)  # each [seen, hidden]
        self.habits: dict[int, dict[int, Array]] = {}  # by stage and action: [seen, hidden] visits
        self.tables: dict[int, dict[int, Array]] = {}  # the same for values, kept between decisions
        self.sweeps = 0

    def values(self, observation: Observation) -> Array:
        stages, seen, belief = self.model.locate(observation)
        values = np.zeros(observation.mask.shape, np.float32)
        for stage in np.unique(stages):
            if stage not in self.tables:
                options = self._options(stage).items()
                self.tables[stage] = {action: np.ascontiguousarray(q * ~self.ended) for action, q in options}
            rows = np.flatnonzero(stages == stage)
            chances = belief[rows]
            for action, table in self.tables[stage].items():
                values[rows, action] = np.einsum("dh,dh->d", table[seen[rows]], chances)
        return values

    def side_by_side(self) -> int:
        return super().side_by_side() if self.sweeps else 1

    def learn(self, experience: Experience, progress: float) -> None:
        if self.sweeps:  # what was done before the first plan is no habit
            for observation, at in zip(experience.observations, experience.turns, strict=True):
                self._count(observation, experience.actions[at])
        self.tables = {}
        visits = {stage: sum(habits.values()) + self.settings.hope for stage, habits in self.habits.items()}
        for _ in range(self.settings.sweeps):
            before = self.worth[0]
            self._sweep(visits)
            if np.abs(self.worth[0] - before).max() < self.settings.tolerance * self.task.reward_scale:
                break

    def measures(self) -> dict[str, float]:
        return {"sweeps": self.sweeps}

    def arrays(self) -> dict[str, Array]:
        return {"values": np.stack([self.worth[stage] for stage in self._landings()])}

    def restore(self, arrays: dict[str, Array]) -> None:
        if arrays["values"].shape != (len(self._landings()), *self.ended.shape):
            raise DialoomError("The policy was planned for a model of another size. Train it again.")
        for stage, values in zip(self._landings(), arrays["values"], strict=True):
            self.worth[stage] = values.copy()
        self.tables = {}

    def _landings(self) -> list[int]:
        """The stages that come straight after a decision. Acting needs no other values."""
        choices = (option for stage in self.stages if stage.decides for option in stage.options.values())
        return sorted({branch.stage for option in choices for branch in option})

    def _count(self, observation: Observation, actions: Array) -> None:
        stages, seen, belief = self.model.locate(observation)
        for stage, action in set(zip(stages.tolist(), actions.tolist(), strict=True)):
            habits = self.habits.setdefault(stage, {})
            if action not in habits:
                habits[action] = np.zeros(self.ended.shape, np.float32)
            rows = np.flatnonzero((stages == stage) & (actions == action))
            met, which = np.unique(seen[rows], return_inverse=True)
            habits[action][met] += (np.arange(len(met))[:, None] == which) @ belief[rows]

    def _sweep(self, visits: dict[int, Array]) -> None:
        """Back the values up through one turn, last stage first."""
        self.sweeps += 1
        for number, stage in reversed(list(enumerate(self.stages))):
            options = self._options(number)
            worth = np.maximum.reduce(list(options.values()))
            if habits := self.habits.get(number):
                usual = sum(count * options[action] for action, count in habits.items())
                worth = (usual + self.settings.hope * worth) / visits[number]
            if stage.decides:
                worth = stage.reward + self.task.discount * worth
            self.worth[number] = np.where(self.ended, self.payoffs, worth)

    def _options(self, stage: int) -> dict[int, Any]:
        """By action: [seen, hidden] the expected value of what follows it."""
        return {
            action: sum(
                (hidden @ (seen @ self.worth[then]).T).T for seen, hidden, then in branches if hidden.nnz
            )
            for action, branches in self.stages[stage].options.items()
        }
