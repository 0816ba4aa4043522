"""The system's side of a batch of intent dialogues."""

from typing import Self

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.domain import Manager
from dialoom.intent.moves import CONTENDER, Heard, Said, Verb
from dialoom.intent.observation import IntentObservation
from dialoom.intent.tracker import Start, Tracker, Turn


class IntentManager(Manager):
    def __init__(self, tracker: Tracker, size: int, masks: bool, habits: Array | None = None) -> None:
        """`habits` is [dialogue, goal]: what these users tend to want, in place of the expert's weights."""
        self.tracker, self.goals, self.masks = tracker, tracker.goals, masks
        self.trail: Turn | Start = Start(size, habits)
        self.rows = np.arange(size)  # of the trail's last turn
        self.belief = tracker.follow(self.trail, self.rows)  # [dialogue, goal]
        self.refused = np.zeros(self.belief.shape, bool)  # what a person has ruled out in so many words
        self.said = Said(np.full(size, Verb.OPEN), np.zeros(size, int))
        self.agreed = np.full(size, -1)  # the goal that has just had a yes
        self.asks = np.zeros(size, int)  # open questions in a row that were to choose among contenders
        self.turn = np.zeros(size, int)

    def open(self) -> Said:
        return self.said

    def hear(self, heard: Heard) -> None:
        self.weigh(self.said, heard, drifts=bool(self.turn.any()))
        yes = np.vecdot(heard.scores, heard.signals == self.goals.yes) > 0.5
        self.agreed = np.where(yes & (self.said.verb == Verb.CONFIRM), self.said.goal, -1)

    def weigh(self, said: Said, heard: Heard, drifts: bool = False) -> None:
        """Track one answer to one question. A person's line may hold several."""
        rows = np.arange(len(self.rows))
        self.trail = Turn(self.trail, self.rows, said.take(rows), heard, drifts)
        self.rows, self.belief = rows, self.tracker.update(self.belief, self.trail)

    def observe(self) -> IntentObservation:
        return IntentObservation(self)

    def say(self, actions: Array) -> Said:
        goal = self.observe().aims[rows := np.arange(len(actions)), actions]
        self.said = Said(self.goals.verbs[actions], goal)
        self.asks = (self.asks + 1) * ((self.said.verb == Verb.ASK) & (self.belief[rows, goal] >= CONTENDER))
        self.turn = self.turn + 1
        return self.said

    def put(self, rows: Array, other: Self) -> None:
        """Two trails cannot be joined, so a new one begins at the present beliefs."""
        self.belief = self.belief.copy()
        super().put(rows, other)
        self.trail, self.rows = Start(len(self.rows), self.belief), np.arange(len(self.rows))
