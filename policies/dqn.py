"""Deep Q-learning: masked, double and with replay, on one network that scores any action by its features."""

import copy
from collections import deque
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import torch
from pydantic import Field
from torch import Tensor, nn

from dialoom.batch import Array, Rng, sometimes_any
from dialoom.contracts.observation import Observation, Task
from dialoom.contracts.policy import Experience, Learner, LearnerSettings
from dialoom.policies.neural import descend, load_weights, seeded, weights_of

MOST_SIDE_BY_SIDE = 500


class DqnSettings(LearnerSettings):
    hidden: int = Field(ge=1, le=4096, description="Units in each of the two hidden layers.")
    learning_rate: float = Field(gt=0, description="Adam's step size at the start. It falls to a tenth.")
    epsilon: float = Field(ge=0, le=1, description="The chance of a random action at the start.")
    final_epsilon: float = Field(ge=0, le=1, description="The same from halfway on.")
    temperature: float = Field(
        ge=0, description="Of the softmax over values while training, as a share of a good return."
    )
    optimism: float = Field(description="Every action's value at the start, as a share of a good return.")
    trace: float = Field(
        ge=0, le=1, description="Lambda: how far later errors are passed back. 0 is one-step."
    )
    replay: int = Field(ge=1, description="Batches of dialogues that are remembered.")
    replayed: int = Field(ge=0, description="Remembered batches that are learned from with each new one.")
    steps: int = Field(ge=1, description="Gradient steps among which those decisions are divided.")
    growth: float = Field(ge=0, description="A batch is at least this share of all the dialogues before it.")
    target_rate: float = Field(gt=0, le=1, description="How far the target network follows after each batch.")


class Network(nn.Module):
    """Q(s, a) = V(s) + A(s, a). Sharing weights among actions makes many slots as easy to learn as few."""

    def __init__(self, task: Task, hidden: int) -> None:
        super().__init__()
        self.state = nn.Linear(task.features, 2 * hidden)
        self.action = nn.Linear(task.action_features, hidden, bias=False)
        self.value = nn.Linear(hidden, 1)
        self.advantage = nn.Sequential(nn.ReLU(), nn.Linear(hidden, hidden), nn.ReLU(), nn.Linear(hidden, 1))

    def forward(self, states: Tensor, actions: Tensor, owners: Tensor | slice = slice(None)) -> Tensor:
        """A value for each row of `actions`; `owners` says which state each belongs to."""
        alone, shared = self.state(states).chunk(2, dim=1)
        advantage = self.advantage(shared[owners] + self.action(actions))
        return (self.value(alone.relu())[owners] + advantage)[:, 0]

    @torch.no_grad()
    def table(self, states: Tensor, options: Tensor, mask: Array) -> Array:
        """[state, action] values, from the features of the allowed actions alone."""
        values = np.full(mask.shape, -np.inf, np.float32)
        values[mask] = self(states, options, torch.from_numpy(mask.nonzero()[0])).numpy()
        return values


@dataclass(frozen=True)
class Memory:
    """A batch of finished dialogues, kept as the network reads them."""

    experience: Experience
    states: Tensor  # [decision, feature]
    mask: Array  # [decision, action]
    options: Tensor  # [allowed action, feature], in half precision since there are many
    row: Array  # [decision, action] into `options`

    @classmethod
    def of(cls, experience: Experience) -> "Memory":
        mask = experience.view(lambda seen: seen.mask)
        return cls(
            replace(experience, observations=[]),
            torch.from_numpy(experience.view(lambda seen: seen.features)),
            mask,
            torch.from_numpy(experience.view(lambda seen: seen.action_features[seen.mask])).half(),
            mask.cumsum(dtype=np.int32).reshape(mask.shape) - 1,
        )

    def features_of(self, actions: Array) -> Tensor:
        return self.options[self.row[np.arange(len(actions)), actions]].float()


class Dqn(Learner):
    """A deep Q-network that is shared among actions."""

    Settings = DqnSettings
    settings: DqnSettings

    def __init__(self, task: Task, settings: DqnSettings, rng: Rng) -> None:
        super().__init__(task, settings, rng)
        with seeded(rng):
            self.online = Network(task, settings.hidden)
        # Without hope, hanging up at once looks best, and the reward for finishing is never found.
        nn.init.constant_(self.online.value.bias, settings.optimism)
        self.target = copy.deepcopy(self.online)  # a running mean of `online`; being steadier, it also acts
        self.memories: deque[Memory] = deque(maxlen=settings.replay)
        self.dialogues = 0

    @cached_property
    def optimiser(self) -> torch.optim.Optimizer:
        return torch.optim.Adam(self.online.parameters(), self.settings.learning_rate, fused=True)

    def side_by_side(self) -> int:
        """Small batches learn the basics soonest. Large ones are cheaper, and tell close actions apart."""
        return max(
            self.settings.side_by_side, min(int(self.settings.growth * self.dialogues), MOST_SIDE_BY_SIDE)
        )

    def values(self, observation: Observation) -> Array:
        return self._values(self.target, observation) * self.task.reward_scale

    def explore(self, observation: Observation, progress: float) -> Array:
        epsilon = np.interp(progress, [0, 0.5], [self.settings.epsilon, self.settings.final_epsilon])
        values, mask = self._values(self.online, observation), observation.mask
        # Where nothing else is random, dialogues that run side by side would otherwise all be the same.
        values[mask] += self.settings.temperature * (1 - progress) * self.rng.gumbel(size=mask.sum())
        return sometimes_any(values.argmax(axis=1), mask, epsilon, self.rng)

    def learn(self, experience: Experience, progress: float) -> None:
        self.memories.append(Memory.of(experience))
        self.dialogues += experience.turns[0].stop
        lessons = [-1, *self.rng.integers(len(self.memories), size=self.settings.replayed)]
        examples = {lesson: self._examples(self.memories[lesson]) for lesson in set(lessons)}
        states, actions, targets = map(torch.cat, zip(*(examples[lesson] for lesson in lessons), strict=True))

        self.optimiser.param_groups[0]["lr"] = self.settings.learning_rate * (1 - 0.9 * progress)
        order = torch.from_numpy(self.rng.permutation(len(targets)))
        for at in order.tensor_split(min(self.settings.steps, len(order))):
            descend(self.optimiser, nn.functional.mse_loss(self.online(states[at], actions[at]), targets[at]))
        rate = max(self.settings.target_rate, 1 / len(self.memories) ** 0.5)
        with torch.no_grad():
            for slow, fast in zip(self.target.parameters(), self.online.parameters(), strict=True):
                slow.lerp_(fast, rate)

    @torch.no_grad()
    def _examples(self, memory: Memory) -> tuple[Tensor, Tensor, Tensor]:
        """States, actions and targets. The online network picks what follows; the target values it."""
        past, discount = memory.experience, self.task.discount
        best = self.online.table(memory.states, memory.options.float(), memory.mask).argmax(axis=1)
        taken = memory.features_of(past.actions)
        value = np.append(self.target(memory.states, memory.features_of(best)).numpy(), 0)
        estimate = self.target(memory.states, taken).numpy()
        errors = past.rewards / self.task.reward_scale + discount * value[past.following] - estimate
        targets = estimate + past.accumulate(errors, discount * self.settings.trace)
        return memory.states, taken, torch.from_numpy(targets).float()

    def _values(self, network: Network, observation: Observation) -> Array:
        mask = observation.mask
        states, options = map(torch.from_numpy, (observation.features, observation.action_features[mask]))
        return network.table(states, options, mask)

    def arrays(self) -> dict[str, Array]:
        return weights_of(self.target)

    def restore(self, arrays: dict[str, Array]) -> None:
        load_weights(self.online, arrays)
        load_weights(self.target, arrays)
