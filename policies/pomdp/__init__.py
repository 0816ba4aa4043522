"""Bayesian planning (Doshi and Roy), on whatever model the domain offers."""

from typing import Any

from pydantic import Field

from dialoom.batch import Array, Rng
from dialoom.contracts.factored import FactoredModel
from dialoom.contracts.flat import FlatModel
from dialoom.contracts.observation import Observation, Task
from dialoom.contracts.policy import Experience, Learner, LearnerSettings
from dialoom.policies.pomdp.counted import CountedPlanner, CountedSettings
from dialoom.policies.pomdp.factored import FactoredPlanner
from dialoom.policies.pomdp.flat import FlatPlanner, FlatSettings


class PomdpSettings(LearnerSettings):
    """Each planner has a section. A key that all learners share, if given here, overrides the section's."""

    flat: FlatSettings = Field(description="For a domain that offers a flat POMDP with priors.")
    factored: FactoredPlanner.Settings = Field(description="For a model with a seen and a hidden part.")
    counted: CountedSettings = Field(description="For a domain that offers no model.")


class BayesianPomdp(Learner):
    """Plans on the domain's model, or on one that it learns, and updates the model from experience."""

    Settings = PomdpSettings

    def __init__(self, task: Task, settings: PomdpSettings, rng: Rng) -> None:
        planner: type[Learner]
        section: Any
        if isinstance(task.model, FlatModel):
            planner, section = FlatPlanner, settings.flat
        elif isinstance(task.model, FactoredModel):
            planner, section = FactoredPlanner, settings.factored
        else:
            planner, section = CountedPlanner, settings.counted
        shared: dict[str, Any] = {
            key: getattr(settings if key in settings.model_fields_set else section, key)
            for key in LearnerSettings.model_fields
        }
        super().__init__(task, settings.model_copy(update=shared), rng)
        self.planner = planner(task, section.model_copy(update=shared), rng)

    def values(self, observation: Observation) -> Array:
        return self.planner.values(observation)

    def act(self, observation: Observation) -> Array:
        return self.planner.act(observation)

    def side_by_side(self) -> int:
        return self.planner.side_by_side()

    def explore(self, observation: Observation, progress: float) -> Array:
        return self.planner.explore(observation, progress)

    def learn(self, experience: Experience, progress: float) -> None:
        self.planner.learn(experience, progress)

    def converged(self) -> bool:
        return self.planner.converged()

    def measures(self) -> dict[str, float]:
        return self.planner.measures()

    def arrays(self) -> dict[str, Array]:
        return self.planner.arrays()

    def restore(self, arrays: dict[str, Array]) -> None:
        self.planner.restore(arrays)
