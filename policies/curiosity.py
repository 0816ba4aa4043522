"""Curiosity in place of random exploration (Wesselmann, Wu and Gasic, after Pathak et al.)."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Self

import numpy as np
import torch
from pydantic import Field, field_validator
from torch import Tensor, nn

from dialoom.batch import Array, Rng, any_allowed
from dialoom.contracts.observation import Observation, Task
from dialoom.contracts.policy import Experience, Learner, LearnerSettings
from dialoom.errors import suggest
from dialoom.loading import new_policy
from dialoom.policies.neural import descend, seeded
from dialoom.registry import POLICIES

if TYPE_CHECKING:
    from dialoom.contracts.domain import Domain


class CuriositySettings(LearnerSettings):
    learner: str = Field(description="The learner that is made curious.")
    learner_settings: Mapping[str, Any] = Field(
        description="Changes to its settings. Its epsilon starts as 0."
    )
    eta: float = Field(ge=0, description="The bonus for a first-sight surprise, as a share of a good return.")
    beta: float = Field(ge=0, le=1, description="The forward loss's share; the inverse loss has the rest.")
    encoder: Literal["learned", "raw"] = Field(
        description="raw predicts the belief itself, with no inverse model."
    )
    hidden: int = Field(ge=1, le=4096, description="Units in the encoder and in both models.")
    learning_rate: float = Field(gt=0, description="Adam's step size for the models.")
    fade: float | None = Field(gt=0, description="The share of the training after which the bonus is gone.")
    temperature: float = Field(ge=0, description="Of the learner's softmax, if it has one. 0 is greedy.")
    warm_up: int = Field(ge=0, description="Dialogues of random actions at the start.")
    turn_penalty: bool = Field(description="If false, only a dialogue's last reward is learned from.")
    external: bool = Field(description="If false, the bonus is the only reward that is learned from.")

    @field_validator("learner")
    @classmethod
    def _is_another_learner(cls, name: str) -> str:
        # Settings are also read from policy files, which must not name code.
        if name not in POLICIES.built_in and name not in POLICIES.targets():
            raise ValueError(f"there is no policy called '{name}'. {suggest(name, POLICIES.targets())}")
        if not issubclass(found := POLICIES.named(name), Learner) or issubclass(found, Curious):
            raise ValueError(f"'{name}' cannot be made curious. Name a learner such as dqn.")
        return name


class Surprise(nn.Module):
    """The intrinsic curiosity module. The inverse model keeps the encoder to what actions can affect."""

    def __init__(self, task: Task, settings: CuriositySettings) -> None:
        super().__init__()
        hidden, self.learned = settings.hidden, settings.encoder == "learned"
        code = hidden if self.learned else task.features
        self.encoder = (
            nn.Sequential(nn.Linear(task.features, code), nn.Tanh()) if self.learned else nn.Identity()
        )
        self.predictor = nn.Sequential(
            nn.Linear(code + task.action_features, hidden), nn.ReLU(), nn.Linear(hidden, code)
        )
        self.inverse = nn.Sequential(nn.Linear(2 * code, hidden), nn.ReLU(), nn.Linear(hidden, task.actions))

    def forward(
        self, before: Tensor, action: Tensor, after: Tensor, action_id: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The forward model's error for each step, and the inverse model's loss."""
        before, after = self.encoder(before), self.encoder(after)
        # Detached, or the encoder would make prediction easy by saying nothing.
        error = (self.predictor(torch.cat([before.detach(), action], 1)) - after.detach()).square().sum(1) / 2
        if not self.learned:
            return error, torch.zeros(())
        return error, nn.functional.cross_entropy(self.inverse(torch.cat([before, after], 1)), action_id)


class Curious(Learner):
    """DQN, or another learner, that explores by seeking what it cannot yet predict."""

    Settings = CuriositySettings
    settings: CuriositySettings
    learner: Learner
    first_error: float | None = None  # sets the bonus's scale, whatever the size of the features

    @classmethod
    def for_domain(cls, domain: "Domain", settings: CuriositySettings, rng: Rng) -> Self:
        curious = cls(domain.task, settings, rng)
        own = POLICIES.named(settings.learner).Settings.model_fields
        exploration = {"epsilon": 0, "final_epsilon": 0, "temperature": settings.temperature}
        changes = {key: value for key, value in exploration.items() if key in own}
        changes.update(settings.learner_settings)
        inner = new_policy(settings.learner, domain, changes, int(rng.integers(2**32)))
        assert isinstance(inner, Learner)
        curious.learner = inner
        return curious

    @cached_property
    def surprise(self) -> Surprise:
        with seeded(self.rng):
            return Surprise(self.task, self.settings)

    @cached_property
    def optimiser(self) -> torch.optim.Optimizer:
        return torch.optim.Adam(self.surprise.parameters(), self.settings.learning_rate, fused=True)

    def side_by_side(self) -> int:
        return self.learner.side_by_side()

    def values(self, observation: Observation) -> Array:
        return self.learner.values(observation)

    def act(self, observation: Observation) -> Array:
        return self.learner.act(observation)

    def explore(self, observation: Observation, progress: float) -> Array:
        if progress * self.settings.dialogues < self.settings.warm_up:
            return any_allowed(observation.mask, self.rng)
        return self.learner.explore(observation, progress)

    def learn(self, experience: Experience, progress: float) -> None:
        settings = self.settings
        last = experience.following < 0
        rewards = experience.rewards * (settings.external & (last | settings.turn_penalty))
        strength = settings.eta * (1 - progress / settings.fade if settings.fade else 1)
        if strength > 0 and not last.all():
            rewards = rewards.astype(float)
            rewards[~last] += strength * self.task.reward_scale * self._surprise(experience, ~last)
        self.learner.learn(replace(experience, rewards=rewards), progress)

    def _surprise(self, experience: Experience, going: Array) -> Array:
        """How unexpected each step was, measured before the models learn from it."""
        states = experience.view(lambda seen: seen.features)
        chosen = [experience.actions[turn] for turn in experience.turns]
        turns = zip(experience.observations, chosen, strict=True)
        taken = np.concatenate([seen.action_features[np.arange(len(ids)), ids] for seen, ids in turns])
        steps = (states[going], taken[going], states[experience.following[going]], experience.actions[going])
        error, inverse_loss = self.surprise(*map(torch.from_numpy, steps))
        descend(self.optimiser, self.settings.beta * error.mean() + (1 - self.settings.beta) * inverse_loss)
        errors = error.detach().numpy()
        self.first_error = self.first_error or float(errors.mean()) + 1e-9
        return errors / self.first_error

    def arrays(self) -> dict[str, Array]:
        return self.learner.arrays()

    def restore(self, arrays: dict[str, Array]) -> None:
        self.learner.restore(arrays)
