"""Tries a policy against the promises of its contract, and says which it breaks."""

import tempfile
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from dialoom.api import policy_class
from dialoom.batch import Array
from dialoom.contracts.domain import Domain
from dialoom.contracts.observation import Observation
from dialoom.contracts.policy import Learner
from dialoom.documents import merged
from dialoom.errors import DialoomError
from dialoom.loading import new_policy
from dialoom.profiles import load_profile
from dialoom.rollout import roll_out
from dialoom.storage import read_policy, save_policy
from dialoom.training import train_learner

BRIEF = {"dialogues": 64, "checks": 2, "check_dialogues": 16, "keep_best": False}
SIZE = 16


class _Broken(Exception):
    pass


def check_policy(domain: Domain, name: str, settings: Mapping[str, Any] | None = None) -> list[str]:
    """What the named policy does against the contract on this domain. An empty list is a pass."""
    learns = issubclass(policy_class(name), Learner)
    trial = _Trial(domain, name, merged(BRIEF if learns else {}, settings or {}))
    basics = [trial.acting, trial.exploring] if learns else [trial.acting]
    later = [trial.repeating, trial.copying, trial.saving] if learns else [trial.repeating]
    problems = []
    for check in basics + later:
        try:
            check()
        except _Broken as broken:
            problems.append(str(broken))
        except DialoomError:
            raise
        except Exception as error:
            problems.append(f"It raised {type(error).__name__} while {check.__name__}: {error}")
        if problems and check in basics:
            break  # the other checks would only fail for the same reason
    return problems


class _Trial:
    def __init__(self, domain: Domain, name: str, settings: Mapping[str, Any]) -> None:
        self.domain, self.name, self.settings = domain, name, settings
        self.profile = load_profile(domain)

    @cached_property
    def pair(self) -> tuple[Any, Any]:
        """The policy twice over, trained alike."""
        return self._trained(), self._trained()

    def acting(self) -> None:
        policy = self._fresh()
        for size in (1, SIZE):
            for observation in self._observations(policy.act, "act", size):
                values = np.asarray(policy.values(observation))
                if values.shape != (shape := observation.mask.shape):
                    raise _Broken(f"values() should have the mask's shape {shape}, not {values.shape}.")
                if np.isnan(values[observation.mask]).any():
                    raise _Broken("values() holds NaN for an allowed action.")

    def exploring(self) -> None:
        learner = self._fresh()
        for progress in (0.0, 1.0):
            self._observations(lambda seen, at=progress: learner.explore(seen, at), "explore", SIZE)

    def repeating(self) -> None:
        first, second = self.pair
        for observation in self._observations(self._fresh().act, "act", SIZE):
            acts = [policy.act(observation) for policy in (first, second)]
            # Different weights may well agree on a few actions, so the values are compared too.
            values = [policy.values(observation)[observation.mask] for policy in (first, second)]
            if not (np.array_equal(*acts) and np.array_equal(*values)):
                raise _Broken("The same seed gave different results. Draw random numbers from self.rng only.")

    def copying(self) -> None:
        learner = self.pair[0]
        arrays = learner.arrays()
        for key, array in arrays.items():
            if not isinstance(array, np.ndarray) or array.dtype.kind not in "biuf":
                raise _Broken(f"arrays()['{key}'] should be a NumPy array of numbers or booleans.")
        before = {key: array.copy() for key, array in arrays.items()}
        _, experience = roll_out(self.domain, self.profile, learner.act, SIZE, np.random.default_rng(1), True)
        learner.learn(experience, 1.0)
        for key, array in arrays.items():
            if not np.array_equal(array, before[key], equal_nan=True):
                raise _Broken(f"arrays()['{key}'] changed with later learning. Return a copy.")

    def saving(self) -> None:
        learner = self.pair[1]
        with tempfile.TemporaryDirectory() as folder:
            try:
                save_policy(learner, self.domain, Path(folder, "policy"))
                loaded = read_policy(Path(folder, "policy"), self.domain, algorithm=self.name)
            except DialoomError as error:
                raise _Broken(f"It cannot be saved and loaded: {error.__cause__ or error!r}") from None
        for seen in self._observations(learner.act, "act", SIZE):
            if not np.allclose(learner.values(seen)[seen.mask], loaded.values(seen)[seen.mask], atol=1e-4):
                raise _Broken("Its values differ after saving and loading. arrays() must hold all they need.")

    def _fresh(self) -> Any:
        return new_policy(self.name, self.domain, self.settings)

    def _trained(self) -> Any:
        if isinstance(policy := self._fresh(), Learner):
            train_learner(self.domain, policy, self.profile)
        return policy

    def _observations(self, choose: Callable[..., Array], method: str, size: int) -> list[Observation]:
        """Those of whole dialogues under `choose`, whose every answer is checked on the way."""
        seen = []

        def checked(observation: Observation) -> Array:
            mask, actions = observation.mask.copy(), choose(observation)
            if not isinstance(actions, np.ndarray) or actions.shape != mask.shape[:1]:
                raise _Broken(f"{method}() should return an array with one action for each dialogue.")
            if actions.dtype.kind not in "iu" or actions.min() < 0 or actions.max() >= mask.shape[1]:
                raise _Broken(f"{method}() should return whole numbers from 0 to {mask.shape[1] - 1}.")
            if not mask[np.arange(len(mask)), actions].all():
                raise _Broken(f"{method}() chose an action that the mask does not allow.")
            if not np.array_equal(mask, observation.mask):
                raise _Broken(f"{method}() changed the observation's mask.")
            seen.append(observation)
            return actions

        roll_out(self.domain, self.profile, checked, size, np.random.default_rng(0))
        return seen
