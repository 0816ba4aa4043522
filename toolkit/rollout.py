"""The one loop in which a policy meets simulated users."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from dialoom.batch import Array, Rng
from dialoom.contracts.domain import Domain
from dialoom.contracts.observation import Observation
from dialoom.contracts.policy import Experience
from dialoom.contracts.simulator import Reaction
from dialoom.profiles import Profile

Choose = Callable[[Observation], Array]


@dataclass(frozen=True)
class Outcomes:
    """How each dialogue went, in the order in which they started."""

    reward: Array  # undiscounted
    turns: Array
    success: Array
    tallies: dict[str, Array] = field(default_factory=dict)

    @classmethod
    def joined(cls, parts: Sequence["Outcomes"]) -> "Outcomes":
        return cls(
            np.concatenate([part.reward for part in parts]),
            np.concatenate([part.turns for part in parts]),
            np.concatenate([part.success for part in parts]),
            {name: np.concatenate([part.tallies[name] for part in parts]) for name in parts[0].tallies},
        )


class Dialogues:
    """A manager and its simulated users, waiting for the policy's next actions."""

    def __init__(self, domain: Domain, profile: Profile, size: int, rng: Rng) -> None:
        self.users = profile.simulator.start(domain, profile, size, rng)
        self.manager = domain.manager(size, rng, profile.masks)
        self.users.react(self.manager.open())
        self.manager.hear(self.users.heard())

    def step(self, actions: Array) -> Reaction:
        """Take one turn. Dialogues that end leave the batch. Earlier observations stay valid."""
        manager = self.manager.take(np.arange(len(actions)))
        reaction = self.users.react(manager.say(actions))
        going = np.flatnonzero(~reaction.done)
        if len(going) < len(actions):
            manager, self.users = manager.take(going), self.users.take(going)
        if len(going):
            manager.hear(self.users.heard())
        self.manager = manager
        return reaction


def roll_out(
    domain: Domain, profile: Profile, choose: Choose, size: int, rng: Rng, record: bool = False
) -> tuple[Outcomes, Experience | None]:
    """Run `size` dialogues to their ends. With `record`, also keep what a learner needs."""
    outcomes = Outcomes(np.zeros(size), np.zeros(size, int), np.zeros(size, bool))
    dialogues, live, steps = Dialogues(domain, profile, size, rng), np.arange(size), []
    while len(live):
        observation = dialogues.manager.observe()
        actions = choose(observation)
        reaction = dialogues.step(actions)
        outcomes.reward[live] += reaction.reward
        outcomes.turns[live] += 1
        outcomes.success[live] = reaction.success
        for name, tally in reaction.tallies.items():
            outcomes.tallies.setdefault(name, np.zeros(size))[live] = tally
        if record:
            steps.append((observation, live, actions, reaction.reward, reaction.done))
        live = live[~reaction.done]
    return outcomes, _flatten(steps, size) if record else None


def _flatten(steps: list[tuple[Observation, Array, Array, Array, Array]], size: int) -> Experience:
    observations, *columns = zip(*steps, strict=True)
    dialogue, actions, rewards, done = map(np.concatenate, columns)
    turn = np.repeat(np.arange(len(steps)), [len(live) for live in columns[0]])
    # Survivors keep their order: the k-th decision that goes on leads to the k-th after the first turn.
    following = np.where(done, -1, size + np.cumsum(~done) - 1)
    return Experience(list(observations), dialogue, turn, actions, rewards, following)
