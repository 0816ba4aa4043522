"""Planning on the expected parameters of a flat POMDP, which every dialogue makes surer (Doshi and Roy)."""

import time
from functools import cached_property
from typing import Literal

import numpy as np
from pydantic import Field

from dialoom.batch import Array, Rng
from dialoom.contracts.flat import FlatModel, expected
from dialoom.contracts.observation import Observation, Task
from dialoom.contracts.policy import Experience, Learner, LearnerSettings
from dialoom.planning.lookahead import action_values
from dialoom.planning.solver import Solver

NEGLIGIBLE = 0.002  # the chance of an answer below which planning does not tailor what follows to it
ROUNDS = 4  # of finding beliefs and backing them up, in the first plan
MOST_STATES_COUNTED = 100  # for `beliefs_per_state`, since a backup costs the square of the beliefs


class FlatSettings(LearnerSettings):
    replanning: Literal["convergence", "fixed", "variance", "none"] = Field(
        description="How many backups follow a dialogue. With none, nothing is learned either."
    )
    fixed_backups: int = Field(ge=1, description="Backups after each dialogue under the fixed rule.")
    variance_backups: float = Field(
        gt=0, description="Under the variance rule, the backups that removing all prior variance would earn."
    )
    most_backups: int = Field(ge=1, description="The most backups in a row under any rule.")
    tolerance: float = Field(
        gt=0, description="Converged means a mean change in value below this share of a good return."
    )
    beliefs: int = Field(ge=1, le=20_000, description="Belief points, beside those that each state adds.")
    beliefs_per_state: int = Field(
        ge=0, le=100, description="Further belief points for each state, up to 100 states."
    )


class Posterior:
    """Dirichlets over the chances, and one joint Gaussian over the rewards."""

    def __init__(self, model: FlatModel) -> None:
        self.counts, means, confidences = model.priors()
        self.precision, self.shift = np.diag(confidences), confidences * means

    def rewards(self) -> Array:
        return np.linalg.solve(self.precision, self.shift)

    def update(self, model: FlatModel, experience: Experience) -> None:
        counts, earned = model.evidence(experience, expected(self.counts))
        self.counts = {name: count + counts[name] for name, count in self.counts.items()}
        # Which reward a turn earned is itself uncertain, so this is a regression rather than a mean.
        self.precision = self.precision + earned.T @ earned
        self.shift = self.shift + earned.T @ experience.rewards

    def variances(self) -> Array:
        """One for each Dirichlet and each reward."""
        chances = expected(self.counts).values()
        spreads = (
            p * (1 - p) / (n.sum(axis=-1, keepdims=True) + 1)
            for p, n in zip(chances, self.counts.values(), strict=True)
        )
        return np.append([spread.sum() for spread in spreads], np.linalg.inv(self.precision).diagonal())


class FlatPlanner(Learner):
    """Tracks with its own chances, and acts by looking one step ahead to its value vectors."""

    Settings = FlatSettings
    settings: FlatSettings

    def __init__(self, task: Task, settings: FlatSettings, rng: Rng) -> None:
        super().__init__(task, settings, rng)
        assert isinstance(task.model, FlatModel)
        self.model = task.model
        self.posterior = Posterior(self.model)
        self.prior_variances = self.posterior.variances()
        self.owed = 0.0  # backups that the variance rule has earned but not yet made
        self.backups, self.planning_seconds = 0, 0.0  # since the first plan
        self._adopt_posterior()

    def values(self, observation: Observation) -> Array:
        beliefs, actions = self.track(observation), self.model.actions(observation)
        return action_values(self.pomdp, self.vectors, beliefs, actions, NEGLIGIBLE)

    def learn(self, experience: Experience, progress: float) -> None:
        settings, solver = self.settings, self.solver
        if settings.replanning == "none":
            return
        before = self.posterior.variances()
        self.posterior.update(self.model, experience)
        self._adopt_posterior()
        fall = ((before - self.posterior.variances()) / self.prior_variances).mean()
        self.owed += settings.variance_backups * max(fall, 0)
        due = {
            "convergence": settings.most_backups,
            "fixed": settings.fixed_backups,
            "variance": int(self.owed),
        }
        self.owed %= 1
        if most := min(due[settings.replanning], settings.most_backups):
            started = time.process_time()
            solver.use(self.pomdp)
            tolerance = 0 if settings.replanning == "fixed" else self._tolerance
            self.backups += solver.improve(most, tolerance, only_upward=False)
            self.vectors = solver.plan()
            self.planning_seconds += time.process_time() - started

    def measures(self) -> dict[str, float]:
        return {"backups": self.backups, "planning_seconds": self.planning_seconds}

    def arrays(self) -> dict[str, Array]:
        posterior = self.posterior
        arrays = {"vectors": self.vectors, "precision": posterior.precision, "shift": posterior.shift}
        arrays |= {f"counts.{name}": count for name, count in posterior.counts.items()}
        return {name: array.copy() for name, array in arrays.items()}

    def restore(self, arrays: dict[str, Array]) -> None:
        posterior = self.posterior
        posterior.counts = {
            name: arrays[f"counts.{name}"].reshape(n.shape) for name, n in posterior.counts.items()
        }
        posterior.precision, posterior.shift = arrays["precision"], arrays["shift"]
        self._adopt_posterior()
        self.vectors = arrays["vectors"].reshape(-1, len(self.pomdp.start))

    @cached_property
    def vectors(self) -> Array:
        return self.solver.plan()

    @cached_property
    def solver(self) -> Solver:
        """The first plan. Its beliefs also cover where a poor plan leads, since the model will change."""
        settings, states = self.settings, len(self.pomdp.start)
        solver = Solver(self.pomdp, self.rng, NEGLIGIBLE)
        solver.add(np.eye(states), states)
        in_all = settings.beliefs + settings.beliefs_per_state * min(states, MOST_STATES_COUNTED)
        wanted = in_all // ROUNDS + 1
        for erratic in np.linspace(0.6, 0.2, ROUNDS):
            solver.improve(settings.most_backups, 30 * self._tolerance)
            solver.add(solver.wander(wanted, 8, erratic), wanted)
        solver.improve(settings.most_backups, self._tolerance)
        return solver

    @property
    def _tolerance(self) -> float:
        return self.settings.tolerance * self.task.reward_scale

    def _adopt_posterior(self) -> None:
        chances = expected(self.posterior.counts)
        self.pomdp = self.model.pomdp(chances, self.posterior.rewards())
        self.track = self.model.tracker(chances)
