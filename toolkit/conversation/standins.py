"""Simulated people in live conversations: slower than batches, but through real understanding and wording."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from dialoom.contracts.domain import Domain
from dialoom.contracts.policy import Policy
from dialoom.contracts.simulator import Line
from dialoom.contracts.talk import Occasion
from dialoom.conversation import Alternative, Conversation, Reply
from dialoom.evaluation import TESTING, Score, stream
from dialoom.profiles import Profile
from dialoom.rollout import Outcomes

Channel = Callable[[Line, Conversation], list[Alternative]]  # how a simulated line reaches the system


def as_heard(line: Line, conversation: Conversation) -> list[Alternative]:
    """As acts, through the noise channel."""
    return [Alternative(hypothesis.acts, hypothesis.score) for hypothesis in line.heard]


def as_text(line: Line, conversation: Conversation) -> list[Alternative]:
    """As a typed sentence."""
    return [Alternative(line.text)]


class Exchange(NamedTuple):
    line: Line
    heard: list[Alternative]
    reply: Reply


@dataclass(frozen=True)
class Episode:
    """One simulated dialogue."""

    opening: Reply
    exchanges: list[Exchange]
    reward: float
    success: bool
    tallies: dict[str, float]

    @property
    def turns(self) -> int:
        return len(self.exchanges)


def converse(
    domain: Domain,
    policy: Policy,
    profile: Profile,
    seed: int,
    channel: Channel,
    occasion: Occasion | None = None,
) -> Episode:
    nobody = replace(occasion or Occasion(), person=None)  # a simulation must not teach anyone's memory
    conversation = Conversation(domain, policy, nobody, seed)
    person = profile.simulator.stand_in(domain, profile, stream(seed, TESTING))
    opening, exchanges = conversation.last, list[Exchange]()
    while (line := person.answer(conversation.talk)) and len(exchanges) <= domain.task.most_turns:
        heard = channel(line, conversation)
        exchanges.append(Exchange(line, heard, conversation.hear(heard)))
    tallies = {name: float(tally) for name, tally in getattr(person, "tallies", {}).items()}
    return Episode(opening, exchanges, float(person.reward), bool(person.success), tallies)


def dialogue_seeds(seed: int, dialogues: int) -> list[int]:
    return stream(seed, TESTING).integers(2**62, size=dialogues).tolist()


def score_through(
    domain: Domain,
    policy: Policy,
    profile: Profile,
    dialogues: int,
    seed: int,
    channel: Channel,
    occasion: Occasion | None = None,
) -> Score:
    seeds = dialogue_seeds(seed, dialogues)
    return score_episodes(converse(domain, policy, profile, own, channel, occasion) for own in seeds)


def score_episodes(episodes: Iterable[Episode]) -> Score:
    rows, tallies = [], []
    for episode in episodes:
        rows.append((episode.reward, episode.turns, episode.success))
        tallies.append(episode.tallies)
    reward, turns, success = map(np.array, zip(*rows, strict=True))
    names = dict.fromkeys(name for tally in tallies for name in tally)
    shares = {name: np.array([tally.get(name, 0.0) for tally in tallies]) for name in names}
    return Score.of(Outcomes(reward, turns, success, shares))
