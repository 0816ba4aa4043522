"""The deep reinforcement relevance network (He et al., 2016): Q-learning on text alone."""

from typing import Literal

import numpy as np
from pydantic import Field

from dialoom.batch import Array, Rng, draw
from dialoom.contracts.observation import Observation, Task
from dialoom.contracts.policy import Experience, Learner, LearnerSettings
from dialoom.policies.drrn.memory import Memory, Plan, Sight
from dialoom.policies.drrn.networks import Network
from dialoom.policies.drrn.text import Lexicon, runs

AT_ONCE = 512  # states in one pass through the network
MOST_ROUNDS = 100  # once so many have been played, each round is this much smaller than all before it
STRETCH = 3  # where search is hopeless one game teaches little, so a round is longer by this many times
URGENT = 5  # how much oftener a state is replayed while the network is sure to choose wrongly there


class DrrnSettings(LearnerSettings):
    architecture: Literal["drrn", "per-action", "max-action", "linear"] = Field(
        description="drrn, or one of the paper's baselines."
    )
    interaction: Literal["inner", "bilinear"] = Field(description="How drrn joins a state and an action.")
    encoder: Literal["words", "sentences"] = Field(
        description="words reads bags of words. sentences adds pretrained embeddings of the actions."
    )
    hidden: int = Field(ge=1, le=1024, description="Units in each layer.")
    layers: int = Field(ge=1, le=4, description="Hidden layers.")
    learning_rate: float = Field(gt=0, description="The step size at the start. It falls to a tenth.")
    updates: int = Field(ge=1, description="Gradient steps after each round of dialogues.")
    minibatch: int = Field(ge=1, description="Remembered states in one gradient step.")
    alpha: float = Field(
        gt=0, description="The sharpness of softmax exploration at the start, per reward scale."
    )
    final_alpha: float = Field(gt=0, description="The same at the end.")
    scouting: float = Field(
        ge=0,
        le=1,
        description="The share of rounds that head for untried choices. It is less in a large world of luck.",
    )
    margin: float = Field(
        ge=0,
        description="How far a surely worse choice is held below the best, per reward scale. Luck lowers it.",
    )
    blur: float = Field(
        ge=0, le=1, description="The share of replayed actions whose words are partly changed."
    )


class Drrn(Learner):
    """Reads the state and each action as text, and scores how well they fit."""

    Settings = DrrnSettings

    def __init__(self, task: Task, settings: DrrnSettings, rng: Rng) -> None:
        super().__init__(task, settings, rng)
        self.state_words, self.action_words = Lexicon(), Lexicon(settings.encoder == "sentences")
        self.network = Network(settings, task.actions + 1, rng)  # one position more, for `/why`
        self.memory = Memory(self.state_words, self.action_words)
        self.played = 0
        self._sights: dict[Observation, Sight] = {}  # of the round being played
        self._guide = np.zeros(0)  # [remembered pair] what to explore by: values, or what is unexplored
        self._scouting, self._owed = False, 0.0

    def values(self, observation: Observation) -> Array:
        sight = Sight(observation)
        return sight.table(self._read(sight, np.arange(len(sight.keys)))) * self.task.reward_scale

    def side_by_side(self) -> int:
        return max(self._stretched(self.settings.side_by_side), self.played // MOST_ROUNDS)

    def explore(self, observation: Observation, progress: float) -> Array:
        sight = self._sights[observation] = Sight(observation)
        states = self.memory.states.find(sight.keys)
        known = states >= 0
        scores = np.zeros(len(sight.game))
        scores[known[sight.game]] = self._guide[self.memory.pairs(states[known])]
        if not known.all():
            scores[~known[sight.game]] = self._read(sight, np.flatnonzero(~known))
        alpha = self.settings.alpha * (self.settings.final_alpha / self.settings.alpha) ** progress
        scores = np.where(sight.mask, sight.table(scores), -np.inf)
        softmax = np.exp(alpha * (scores - scores.max(axis=1, keepdims=True)))
        return draw(np.where((known & self._scouting)[:, None], scores.clip(0), softmax), self.rng)

    def learn(self, experience: Experience, progress: float) -> None:
        self._remember(experience)
        memory = self.memory
        states = np.arange(len(memory.depth))
        estimates = np.concatenate([self.network.forward(memory.offers(part))[0] for part in _parts(states)])
        plan = memory.plan(estimates.astype(float), self.task.discount, self.task.most_turns)
        self.network.rate = self.settings.learning_rate * (1 - 0.9 * progress)
        self._fit(plan, estimates)

        due, self._owed = divmod(self._owed + self.settings.scouting * memory.searchable, 1)
        self._scouting = bool(due)
        self._guide = memory.unexplored() if self._scouting else plan.value

    def arrays(self) -> dict[str, Array]:
        weights = {name: array.copy() for name, array in self.network.weights.items()}
        return weights | {"state_keys": self.state_words.keys(), "action_keys": self.action_words.keys()}

    def restore(self, arrays: dict[str, Array]) -> None:
        weights = dict(arrays)
        self.state_words.restore(weights.pop("state_keys"))
        self.action_words.restore(weights.pop("action_keys"))
        self.network.restore(weights)
        self.memory = Memory(self.state_words, self.action_words)

    def _stretched(self, count: int) -> int:
        return round(count * (1 + STRETCH * (1 - self.memory.searchable)))

    def _read(self, sight: Sight, games: Array) -> Array:
        """The network's value for each pair of these games. Games that look alike are read once."""
        _, examples, copies = np.unique(sight.keys[games], return_index=True, return_inverse=True)
        offers = (sight.offers(part, self.state_words, self.action_words) for part in _parts(games[examples]))
        values = np.concatenate([self.network.forward(each)[0] for each in offers])
        widths = sight.width[games[examples]]
        return values[runs((widths.cumsum() - widths)[copies], widths[copies])]

    def _remember(self, experience: Experience) -> None:
        sights = [self._sights.get(seen) or Sight(seen) for seen in experience.observations]
        self._sights = {}
        self.played += len(sights[0].keys)
        states, pairs = self.memory.meet(sights, experience.actions)
        reached = np.append(states, -1)[experience.following]
        # Text does not show the clock, so running out of turns says nothing about the last choice.
        in_time = experience.turn + 1 < self.task.most_turns
        told = in_time | (experience.rewards > 0) | (experience.turn == 0)
        rewards = experience.rewards / self.task.reward_scale
        self.memory.record(pairs[told], rewards[told], reached[told], experience.turn[told])

    def _fit(self, plan: Plan, estimates: Array) -> None:
        memory, settings = self.memory, self.settings
        # A detour costs so little that the network's error, or a paraphrase, could make it a loop.
        # The margin prevents that.
        sure = plan.trust**4
        above_best = plan.target - plan.value[plan.best][memory.state]
        excess = (above_best + settings.margin * memory.certainty).clip(0)
        excess[plan.best] = 0
        targets = (plan.target - sure * excess).astype(np.float32)
        weights = (plan.trust / max(plan.trust.sum(), 1e-9) * np.count_nonzero(plan.trust)).astype(np.float32)

        starts = memory.first[:-1]
        wrong = np.maximum.reduceat(estimates, starts) > estimates[plan.best]
        urgency = np.sqrt(np.add.reduceat(memory.tries, starts)) * (1 + URGENT * wrong * sure[plan.best])
        shape = self._stretched(settings.updates), settings.minibatch
        for states in self.rng.choice(len(starts), shape, p=urgency / urgency.sum()):
            pairs, offers = memory.pairs(states), memory.offers(states)
            if settings.blur:
                blurred = self.action_words.blurred(offers.actions, settings.blur, self.rng)
                offers = offers._replace(actions=blurred)
            values, learn_from = self.network.forward(offers)
            learn_from((values - targets[pairs]) * weights[pairs] / len(states))


def _parts(rows: Array) -> list[Array]:
    return [rows[start : start + AT_ONCE] for start in range(0, len(rows), AT_ONCE)]
