"""Tabular Q-learning in a reduced space (Cuayahuitl, Renals, Lemon and Shimodaira)."""

from typing import ClassVar, Literal

import numpy as np
from pydantic import Field

from dialoom.batch import Array, Rng, best_allowed, sometimes_any
from dialoom.contracts.observation import Observation, Task
from dialoom.contracts.policy import Experience, Learner, LearnerSettings
from dialoom.documents import Schema


class Convergence(Schema):
    window: int = Field(ge=1, description="Dialogues in each of the two stretches that are compared.")
    explored: float = Field(
        ge=0, le=1, description="The share of decisions that must have been tried before."
    )


class QSettings(LearnerSettings):
    space: Literal["reduced", "full"] = Field(description="Only valid states and actions, or all of them.")
    epsilon: float = Field(ge=0, le=1, description="The chance of a random action while training.")
    optimism: float = Field(description="The value of an untried action, as a share of a good return.")
    rate_decay: float = Field(
        gt=0, le=1, description="The step size is the number of visits to minus this power."
    )
    convergence: Convergence | None = Field(
        description="Stop once the space is explored and the mean best value has stopped rising."
    )


class QLearning(Learner):
    """Q-learning in a table that holds only the states it has met."""

    Settings: ClassVar[type[QSettings]] = QSettings
    settings: QSettings

    def __init__(self, task: Task, settings: QSettings, rng: Rng) -> None:
        super().__init__(task, settings, rng)
        self.rows: dict[int, int] = {}  # by state key; row 0 stands for every state not met
        self.q = np.zeros((1, task.actions))
        self.visits = np.zeros((1, task.actions), np.int64)
        self.lure = np.zeros((1, task.actions))  # the optimism still due for what lies untried further on
        self.stretches = [np.zeros(4)]  # dialogues, decisions, decisions tried before, summed best values

    def values(self, observation: Observation) -> Array:
        rows, mask = self._look_up(observation)
        tried = (self.visits[rows] > 0) & mask
        # Where nothing has been tried, go by how each action has done elsewhere.
        known = np.where(tried, self.q[rows], -np.inf)
        return np.where(tried.any(axis=1, keepdims=True), known, np.where(mask, self.q[0], -np.inf))

    def act(self, observation: Observation) -> Array:
        return self.values(observation).argmax(axis=1)

    def explore(self, observation: Observation, progress: float) -> Array:
        rows, mask = self._look_up(observation)
        untried = self.settings.optimism * self.task.reward_scale + self.rng.random(mask.shape) * 1e-6
        greedy = best_allowed(np.where(self.visits[rows] > 0, self.q[rows] + self.lure[rows], untried), mask)
        return sometimes_any(greedy, mask, self.settings.epsilon, self.rng)

    def learn(self, experience: Experience, progress: float) -> None:
        keys, masks = map(np.concatenate, zip(*map(self._tabular, experience.observations), strict=True))
        rows, actions = self._admit(keys), experience.actions
        familiar = (self.visits[rows, actions] > 0).sum()
        best, lure = np.zeros((2, len(rows) + 1))  # the last entry is for what follows a dialogue's end
        # Last turns first, so that a reward reaches the start of its dialogue at once.
        for at in reversed(experience.turns):
            targets = experience.rewards[at] + self.task.discount * best[experience.following[at]]
            lures = self.task.discount * lure[experience.following[at]]
            self._move_towards(rows[at] * self.task.actions + actions[at], targets, lures)
            best[at] = self._worth(rows[at], actions[at], targets)
            lure[at] = self._lure(rows[at], masks[at])
        regret = np.bincount(actions, self.q[rows, actions] - best[:-1], self.task.actions)
        taken = np.bincount(actions, minlength=self.task.actions)
        self.q[0] += 0.1 * (taken > 0) * (regret / taken.clip(1) - self.q[0])

        self.stretches[-1] += ((experience.turn == 0).sum(), len(rows), familiar, best.sum())
        if self.settings.convergence and self.stretches[-1][0] >= self.settings.convergence.window:
            self.stretches = [*self.stretches[-2:], np.zeros(4)]

    def _lure(self, rows: Array, mask: Array) -> Array:
        """How much better each state would be if what is untried, here or further on, met the optimism."""
        tried, q = self.visits[rows] > 0, self.q[rows]
        hoped = np.where(tried, q + self.lure[rows], self.settings.optimism * self.task.reward_scale)
        gain = np.where(mask, hoped, -np.inf).max(axis=1) - np.where(tried, q, -np.inf).max(axis=1)
        return gain.clip(0) * (self.settings.optimism > 0)

    def converged(self) -> bool:
        if not self.settings.convergence or len(self.stretches) < 3:
            return False
        earlier, last = (stretch / stretch[1] for stretch in self.stretches[:2])
        return bool(last[2] >= self.settings.convergence.explored and last[3] <= earlier[3])

    def measures(self) -> dict[str, float]:
        return {"states": len(self.rows), "state_actions": int(np.count_nonzero(self.visits))}

    def arrays(self) -> dict[str, Array]:
        used = len(self.rows) + 1
        keys = np.fromiter(self.rows, np.int64)
        return {"keys": keys, "q": self.q[:used].copy(), "visits": self.visits[:used].copy()}

    def restore(self, arrays: dict[str, Array]) -> None:
        self.rows = {key: row for row, key in enumerate(arrays["keys"].tolist(), 1)}
        shape = (len(self.rows) + 1, self.task.actions)
        self.q, self.visits = arrays["q"].reshape(shape).copy(), arrays["visits"].reshape(shape).copy()
        self.lure = np.zeros(shape)

    def _worth(self, rows: Array, actions: Array, targets: Array) -> Array:
        """What reaching these states is worth to the decision before: the best value that was tried."""
        return np.where(self.visits[rows] > 0, self.q[rows], -np.inf).max(axis=1)

    def _tabular(self, observation: Observation) -> tuple[Array, Array]:
        return observation.tabular(reduced=self.settings.space == "reduced")

    def _look_up(self, observation: Observation) -> tuple[Array, Array]:
        keys, mask = self._tabular(observation)
        return np.array([self.rows.get(key, 0) for key in keys.tolist()]), mask

    def _admit(self, keys: Array) -> Array:
        rows = np.array([self.rows.setdefault(key, len(self.rows) + 1) for key in keys.tolist()])
        if len(self.rows) >= len(self.q):
            room = ((0, 2 * len(self.rows) - len(self.q) + 1), (0, 0))
            self.q, self.lure = np.pad(self.q, room), np.pad(self.lure, room)
            self.visits = np.pad(self.visits, room)
        return rows

    def _move_towards(self, cells: Array, targets: Array, lures: Array) -> None:
        """Updates that fall on one cell together move it as far as they would one by one."""
        cells, inverse, counts = np.unique(cells, return_inverse=True, return_counts=True)
        visits = self.visits.reshape(-1)
        visits[cells] += counts
        step = 1 - (1 - visits[cells] ** -self.settings.rate_decay) ** counts
        step[visits[cells] == counts] = 1
        for table, aims in ((self.q.reshape(-1), targets), (self.lure.reshape(-1), lures)):
            table[cells] += step * (np.bincount(inverse, aims) / counts - table[cells])
