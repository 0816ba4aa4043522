"""Bayesian tracking of the goal, under the expert's chances or anyone else's."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.flat import Chances
from dialoom.intent.goals import Goals
from dialoom.intent.moves import Heard, Said, Verb

RULED_OUT = 1e-9  # what is left of the belief in a refused goal; not 0, because every goal may be refused


class Likelihood(NamedTuple):
    """[dialogue, goal] each: the chance of what was heard, by how it came about."""

    heard_right: Array
    misheard: Array
    total: Array  # those two, and noise that tells nothing


class Tracker:
    """The arithmetic of one setting of the chances."""

    def __init__(self, goals: Goals, chances: Chances) -> None:
        self.goals, self.chances = goals, chances
        self.keeps = chances["keeps_goal"][0]
        self.strays = (1 - self.keeps) / (len(goals) - 1)  # to one other goal
        self.accuracy = np.array([chances["heard_after_ask"][0], chances["heard_after_confirm"][0]])
        self._numbers = np.arange(len(goals))

    @cached_property
    def usage(self) -> Array:
        return self.goals.usage(self.chances["vague"][0])

    def aimed(self, said: Said, verb: Verb) -> Array:
        """[dialogue, goal] bool: the goal that was confirmed or acted on."""
        return np.where(said.verb == verb, said.goal, -1)[:, None] == self._numbers

    def drift(self, weights: Array) -> Array:
        """A turn's changes of mind. They are symmetric, so this serves forwards and backwards."""
        return weights * (self.keeps - self.strays) + weights.sum(axis=1, keepdims=True) * self.strays

    def likelihood(self, said: Said, heard: Heard) -> Likelihood:
        confirmed, signals = said.verb == Verb.CONFIRM, self.goals.signals
        fits = self.usage[heard.signals] if heard.fits is None else heard.fits
        meant = (heard.scores[:, :, None] * fits).sum(axis=1)
        if confirmed.any():
            yes, no = (np.vecdot(heard.scores, heard.signals == s) for s in (self.goals.yes, self.goals.no))
            answered = np.where(self.aimed(said, Verb.CONFIRM), yes[:, None], no[:, None])
            meant = np.where(confirmed[:, None], answered, meant)
        accuracy, listed = self.accuracy[confirmed.astype(int), None], heard.scores.sum(axis=1, keepdims=True)
        right, misheard = accuracy * meant, (1 - accuracy) / (signals - 1) * (listed - meant).clip(0)
        return Likelihood(right, misheard, right + misheard + (1 - listed).clip(0) / signals)

    def update(self, belief: Array, turn: "Turn") -> Array:
        # The dialogue has gone on, so whatever was acted on was wrong.
        belief = np.where(self.aimed(turn.said, Verb.ACT), RULED_OUT * belief, belief)
        prior = self.drift(belief) if turn.drifts else belief
        belief = prior * self.likelihood(turn.said, turn.heard).total
        return belief / belief.sum(axis=1, keepdims=True)

    def follow(self, trail: "Turn | Start", rows: Array) -> Array:
        """[dialogue, goal]: the beliefs at the end of a trail. Each turn is worked out only once."""
        waiting = []
        while isinstance(trail, Turn) and (trail.tracked is None or trail.tracked[0] is not self):
            waiting.append(trail)
            trail = trail.before
        if isinstance(trail, Turn):
            assert trail.tracked
            belief = trail.tracked[1]
        else:
            belief = np.tile(self.chances["goals"], (trail.size, 1)) if trail.belief is None else trail.belief
        for turn in reversed(waiting):
            belief = self.update(belief[turn.rows], turn)
            turn.tracked = (self, belief)
        return belief[rows]


def without(refused: Array, belief: Array) -> Array:
    if not refused.any():
        return belief
    belief = np.where(refused, RULED_OUT * belief, belief)
    return belief / belief.sum(axis=1, keepdims=True)


class Start(NamedTuple):
    """Where a trail begins."""

    size: int
    belief: Array | None  # [dialogue, goal] if these users' habits are known


@dataclass(eq=False)
class Turn:
    """One link of the trail of all that a batch has said and heard, for a planner to track in its own way.

    Copies of a manager share the trail, so keeping it costs nothing as dialogues grow.
    """

    before: "Turn | Start"
    rows: Array  # [dialogue] its row in the turn before
    said: Said
    heard: Heard
    drifts: bool  # whether the user had time to change their mind
    tracked: tuple[Tracker, Array] | None = None
