"""Any domain as a Gymnasium environment. Importing this module registers the id `Dialoom-v0`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from dialoom.api import User, as_profile
from dialoom.batch import Array, Rng, any_allowed
from dialoom.contracts.domain import Domain
from dialoom.contracts.simulator import Reaction
from dialoom.errors import DialoomError
from dialoom.extras import library
from dialoom.loading import load_domain
from dialoom.rollout import Dialogues

if TYPE_CHECKING:
    import gymnasium
else:
    gymnasium = library("gymnasium", "gym")

BOUND = 10.0  # features are roughly within -1 to 1; a space needs a promise


class _Pool:
    """What both environments share: a batch of dialogues that stays the same size."""

    def __init__(self, domain: Domain | str | Path, user: User, size: int) -> None:
        self.domain = domain if isinstance(domain, Domain) else load_domain(domain)
        self.profile = as_profile(self.domain, user)
        self.size = size
        self.observation_space = gymnasium.spaces.Box(-BOUND, BOUND, (self.domain.task.features,), np.float32)
        self.action_space: gymnasium.spaces.Discrete = gymnasium.spaces.Discrete(self.domain.task.actions)

    def reset(self, rng: Rng) -> None:
        self.rng = rng
        self.dialogues = Dialogues(self.domain, self.profile, self.size, rng)
        self.look()

    def step(self, actions: Array) -> tuple[Reaction, Array]:
        """The reaction, and which actions were not allowed and so were replaced by ones that are."""
        if actions.shape != (self.size,) or actions.min() < 0 or actions.max() >= self.action_space.n:
            raise DialoomError(f"Expected {self.size} action(s) from 0 to {self.action_space.n - 1}.")
        refused = ~self.mask[np.arange(self.size), actions]
        if refused.any():
            actions = np.where(refused, any_allowed(self.mask, self.rng), actions)
        return self.dialogues.step(actions), refused

    def refill(self, done: Array) -> None:
        """Put new dialogues in the rows of those that have left the batch."""
        fresh = Dialogues(self.domain, self.profile, int(done.sum()), self.rng)
        if not done.all():
            spread, rows = np.maximum(np.cumsum(~done) - 1, 0), np.flatnonzero(done)
            manager, users = self.dialogues.manager.take(spread), self.dialogues.users.take(spread)
            manager.put(rows, fresh.manager)
            users.put(rows, fresh.users)
            fresh.manager, fresh.users = manager, users
        self.dialogues = fresh

    def look(self) -> None:
        self.observation = self.dialogues.manager.observe()
        self.features = self.observation.features.clip(-BOUND, BOUND)
        self.mask = self.observation.mask


class DialogueEnv(gymnasium.Env):
    """One dialogue at a time. An action outside the mask is replaced by a random allowed one.

    The turn limit is part of the task, so it terminates an episode; nothing is ever truncated.
    """

    def __init__(self, domain: Domain | str | Path = "flights", user: User = None) -> None:
        self._pool = _Pool(domain, user, 1)
        self.observation_space = self._pool.observation_space
        self.action_space = self._pool.action_space
        self._going = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self._pool.reset(self.np_random)
        self._going = True
        return self._pool.features[0].copy(), self._info()

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if not self._going:
            raise gymnasium.error.ResetNeeded("Call reset() to start a dialogue.")
        reaction, refused = self._pool.step(np.asarray(action, int).reshape(-1))
        done = bool(reaction.done[0])
        self._going = not done
        if not done:
            self._pool.look()
        outcome = {"is_success": reaction.success, **reaction.tallies} if done else {}
        info = self._info() | {name: row[0].item() for name, row in (outcome | {"replaced": refused}).items()}
        return self._pool.features[0].copy(), float(reaction.reward[0]), done, False, info

    def action_masks(self) -> Array:
        """Which actions are allowed now, under the name that sb3-contrib looks for."""
        return self._pool.mask[0].copy()

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().astype(np.int8)}


class DialogueVectorEnv(gymnasium.vector.VectorEnv):
    """Many dialogues in one batch of arrays. One that ends is replaced in the same step."""

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "autoreset_mode": gymnasium.vector.AutoresetMode.SAME_STEP
    }

    def __init__(
        self, domain: Domain | str | Path = "flights", num_envs: int = 64, user: User = None
    ) -> None:
        self._pool = _Pool(domain, user, num_envs)
        self.num_envs = num_envs
        self.single_observation_space = self._pool.observation_space
        self.single_action_space = self._pool.action_space
        self.observation_space = gymnasium.vector.utils.batch_space(self.single_observation_space, num_envs)
        self.action_space = gymnasium.vector.utils.batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self._pool.reset(self.np_random)
        return self._pool.features.copy(), self._info({})

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        pool = self._pool
        if not hasattr(pool, "dialogues"):
            raise gymnasium.error.ResetNeeded("Call reset() to start the dialogues.")
        reaction, refused = pool.step(np.asarray(actions, int))
        done, ending = reaction.done, {}
        if done.any():
            final = np.full(self.num_envs, None, object)
            for row in np.flatnonzero(done):
                final[row] = pool.features[row]
            outcome = _valid_in(done, {"is_success": reaction.success, **reaction.tallies})
            ending = _valid_in(done, {"final_obs": final, "final_info": outcome})
            pool.refill(done)
        pool.look()
        info = self._info({"replaced": refused}) | ending
        return pool.features.copy(), reaction.reward.astype(float), done.copy(), np.zeros_like(done), info

    def action_masks(self) -> Array:
        """[dialogue, action]: which actions are allowed now."""
        return self._pool.mask.copy()

    def _info(self, more: dict[str, Any]) -> dict[str, Any]:
        every_row = np.ones(self.num_envs, bool)
        return _valid_in(every_row, {"action_mask": self._pool.mask.astype(np.int8), **more})


def _valid_in(rows: Array, info: dict[str, Any]) -> dict[str, Any]:
    """Gymnasium pairs each key of a vector's info with `_key`, which says in which rows it holds."""
    return info | {f"_{name}": rows.copy() for name in info}


gymnasium.register(
    "Dialoom-v0", "dialoom.gym:DialogueEnv", vector_entry_point="dialoom.gym:DialogueVectorEnv"
)
