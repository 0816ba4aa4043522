"""The world of a story, which answers a batch of players; and a player who types the policy's choices."""

from typing import Any, Self

import numpy as np
from pydantic import Field

from dialoom.acts import Hypothesis
from dialoom.batch import Array, Rng
from dialoom.contracts.simulator import Line, Reaction, Simulator, StandIn
from dialoom.documents import Schema
from dialoom.language.templates import fill
from dialoom.profiles import Probability, Profile
from dialoom.story.domain import StoryDomain
from dialoom.story.english import story_words
from dialoom.story.manager import Telling
from dialoom.story.talk import StoryTalk
from dialoom.story.understanding import choosing

BY_NUMBER = 0.2  # how often a simulated player gives a number rather than words


class Wording(Schema):
    paraphrased: Probability = Field(0, description="How often a choice is shown as one of its paraphrases.")
    loosely: bool = Field(False, description="Whether the paraphrases are those under `also`.")


class StoryWorld(Simulator):
    """Text is read rather than heard, so a profile's noise does not apply."""

    Behaviour = Wording

    def __init__(self, domain: StoryDomain, behaviour: Wording, size: int, rng: Rng) -> None:
        self.domain = domain
        self.behaviour = behaviour
        self.rng = rng
        self.state = np.zeros(size, int)
        self.steps = np.zeros(size, int)

    @classmethod
    def start(cls, domain: StoryDomain, profile: Profile, size: int, rng: Rng) -> Self:
        return cls(domain, profile.behaviour, size, rng)

    def react(self, said: Array | None) -> Reaction:
        if said is None:
            return Reaction(np.zeros(len(self.state)), *np.zeros((2, len(self.state)), bool))
        self.steps = self.steps + 1
        self.state, reward, done, success = self.domain.graph.step(self.state, said, self.steps, self.rng)
        return Reaction(reward, done, success)

    def heard(self) -> Telling:
        if not self.behaviour.paraphrased:
            return Telling(self.state, self.steps)
        wordings, scenes = self.domain.pages.wordings, self.domain.graph.scene[self.state]
        paraphrases = wordings.paraphrases[scenes]
        skipped, counts = (paraphrases, wordings.also[scenes]) if self.behaviour.loosely else (0, paraphrases)
        reworded = (self.rng.random(counts.shape) < self.behaviour.paraphrased) & (counts > 0)
        wording = 1 + skipped + self.rng.integers(np.maximum(counts, 1))
        return Telling(self.state, self.steps, reworded * wording)

    @classmethod
    def stand_in(cls, domain: Any, profile: Profile, rng: Rng) -> StandIn:
        return Player(profile.behaviour, rng)


class Player(StandIn):
    """Says what the policy would choose, so the score is the policy's, less what understanding loses."""

    def __init__(self, behaviour: Wording, rng: Rng) -> None:
        self.behaviour = behaviour
        self.rng = rng
        self.tallies = {}
        self.steps = -1

    def answer(self, talk: StoryTalk) -> Line | None:
        self.reward, self.success = talk.score, talk.won
        if talk.status().done or talk.advice is None:
            return None
        choice = talk.advice.written
        misunderstood, self.steps = self.steps == talk.steps, talk.steps
        if misunderstood or self.rng.random() < BY_NUMBER:
            number = talk.choices.index(talk.advice) + 1
            text = fill(self._any(story_words("stand_in_numbers")), {"number": number})
        else:
            others = choice.also if self.behaviour.loosely else choice.paraphrases
            reworded = others and self.rng.random() < self.behaviour.paraphrased
            words = self._any(others) if reworded else choice.say
            clause = words[0].lower() + words[1:].rstrip(".")
            text = fill(self._any(story_words("stand_in")), {"choice": clause})
        acts = (choosing(choice),)
        return Line(acts, text, [Hypothesis(acts)])

    def _any(self, texts: list[str]) -> str:
        return texts[self.rng.integers(len(texts))]
