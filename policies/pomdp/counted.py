"""Planning where no model is offered, with Dirichlets over which discrete state follows which."""

import numpy as np
from pydantic import Field

from dialoom.batch import Array, Rng, best_allowed, sometimes_any
from dialoom.contracts.observation import Observation, Task
from dialoom.contracts.policy import Experience, Learner, LearnerSettings

END = 0  # the row of a dialogue's end, which also stands for every state that has not been met
FEWEST_SIDE_BY_SIDE = 32
_WIDTH = 2**24  # more rows than there will ever be, so that a pair and a row pack into one number


class CountedSettings(LearnerSettings):
    confidence: float = Field(gt=0, description="How many observations the prior of each action is worth.")
    optimism: float = Field(
        ge=0, description="While training, the bonus of an untried action, as a share of a good return."
    )
    epsilon: float = Field(ge=0, le=1, description="The chance of a random action at the start of training.")
    discount: float = Field(
        gt=0, lt=1, description="The most that planning discounts by, so that loops never pay."
    )
    backups: int = Field(ge=1, description="Backups of every state after each update.")


class CountedPlanner(Learner):
    """Value iteration on the expected model. Under the prior, an action is as good as its state's average.

    A pair is a state and an action, numbered `row * actions + action`.
    """

    Settings = CountedSettings
    settings: CountedSettings

    def __init__(self, task: Task, settings: CountedSettings, rng: Rng) -> None:
        super().__init__(task, settings, rng)
        self.rows: dict[int, int] = {}
        self.steps = np.zeros(0, np.int64)  # `pair * _WIDTH + next row`, ascending
        self.counts: Array = np.zeros(0)  # [step]
        self.paid: Array = np.zeros(0)  # [step] the sum of its rewards
        self.worth, self.hope = np.zeros(1), np.zeros(1)  # [row] without and with the bonus for the unknown
        self.allowed = np.zeros((1, task.actions), bool)
        self.q = self.hoped = np.zeros((1, task.actions), np.float32)
        self.dialogues = self.backups = 0

    def values(self, observation: Observation) -> Array:
        rows, mask = self._look_up(observation)
        return np.where(mask, self.q[rows], -np.inf)

    def act(self, observation: Observation) -> Array:
        return self.values(observation).argmax(axis=1)

    def side_by_side(self) -> int:
        """Early dialogues teach most, so updates start frequent."""
        return min(max(self.dialogues // 16, FEWEST_SIDE_BY_SIDE), self.settings.side_by_side)

    def explore(self, observation: Observation, progress: float) -> Array:
        rows, mask = self._look_up(observation)
        noise = self.rng.random(mask.shape, np.float32) * (0.01 * self.task.reward_scale)
        hopeful = best_allowed(self.hoped[rows] + noise, mask)
        return sometimes_any(hopeful, mask, self.settings.epsilon * (1 - progress), self.rng)

    def learn(self, experience: Experience, progress: float) -> None:
        turns = [seen.tabular(reduced=True) for seen in experience.observations]
        keys, masks = map(np.concatenate, zip(*turns, strict=True))
        distinct, firsts, inverse = np.unique(keys, return_index=True, return_inverse=True)
        met = np.array([self.rows.setdefault(key, len(self.rows) + 1) for key in distinct.tolist()])
        more = len(self.rows) + 1 - len(self.worth)
        self.worth, self.hope = np.pad(self.worth, (0, more)), np.pad(self.hope, (0, more))
        self.allowed = np.pad(self.allowed, ((0, more), (0, 0)))
        self.allowed[met] |= masks[firsts]
        rows = np.append(met[inverse], END)
        steps = (rows[:-1] * self.task.actions + experience.actions) * _WIDTH + rows[experience.following]
        self.steps, inverse = np.unique(np.concatenate([self.steps, steps]), return_inverse=True)
        self.counts = np.bincount(inverse, np.concatenate([self.counts, np.ones(len(steps))]))
        self.paid = np.bincount(inverse, np.concatenate([self.paid, experience.rewards]))
        self.dialogues += int((experience.turn == 0).sum())
        self._plan(progress)

    def measures(self) -> dict[str, float]:
        return {"states": len(self.rows), "backups": self.backups}

    def arrays(self) -> dict[str, Array]:
        return {"keys": np.fromiter(self.rows, np.int64), "q": self.q.copy()}

    def restore(self, arrays: dict[str, Array]) -> None:
        self.rows = {key: row for row, key in enumerate(arrays["keys"].tolist(), 1)}
        self.q = arrays["q"].reshape(len(self.rows) + 1, self.task.actions)

    def _plan(self, progress: float) -> None:
        from scipy.sparse import csr_array

        settings, scale = self.settings, self.task.reward_scale
        pair_of_step, following = np.divmod(self.steps, _WIDTH)
        pairs, starts = np.unique(pair_of_step, return_index=True)
        tries, paid = np.add.reduceat(self.counts, starts), np.add.reduceat(self.paid, starts)
        moves = csr_array(
            (self.counts, following, np.append(starts, len(following))), (len(pairs), len(self.worth))
        )
        moves *= min(settings.discount, self.task.discount)
        rows, actions = np.divmod(pairs, self.task.actions)
        firsts = np.unique(rows, return_index=True)[1]
        total = tries + settings.confidence
        bonus = settings.optimism * scale * (1 - progress)
        unexplored = self.allowed[1:].sum(axis=1) > np.diff(firsts, append=len(rows))
        weight = np.sqrt(tries)  # in a state's average, which its favourite action must not swamp
        for _ in range(settings.backups):
            earned = paid + moves @ self.worth
            average = np.add.reduceat(earned / weight, firsts) / np.add.reduceat(weight, firsts)
            prior = average[rows - 1]
            q = (earned + settings.confidence * prior) / total
            hoped = (paid + moves @ self.hope + settings.confidence * (prior + bonus)) / total
            self.worth[1:] = np.maximum.reduceat(q, firsts)
            untried = np.where(unexplored, average + bonus, -np.inf)
            self.hope[1:] = np.maximum(np.maximum.reduceat(hoped, firsts), untried)
        self.backups += settings.backups
        # An untried action comes after the tried ones, in the order of how well it has done elsewhere.
        regret = np.bincount(actions, tries * (q - self.worth[rows]), self.task.actions)
        elsewhere = (regret - scale) / (np.bincount(actions, tries, self.task.actions) + 1)
        self.q = (np.append(0, average)[:, None] + elsewhere - scale).astype(np.float32)
        self.hoped = (self.hope[:, None] + elsewhere / 10 + bonus).astype(np.float32)
        self.q[rows, actions], self.hoped[rows, actions] = q, hoped

    def _look_up(self, observation: Observation) -> tuple[Array, Array]:
        keys, mask = observation.tabular(reduced=True)
        return np.array([self.rows.get(key, END) for key in keys.tolist()]), mask
