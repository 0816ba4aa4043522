"""Logged turns, replayed without a policy."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dialoom.acts import Act, Hypothesis
from dialoom.contracts.domain import Domain
from dialoom.contracts.talk import Occasion, Status
from dialoom.conversation.turns import Alternative, Luck, steering, understand


class _Logged(NamedTuple):
    system: Sequence[Act] | None
    hypotheses: list[Hypothesis]
    reply: Sequence[Act] | None


class Tracking:
    """Understanding and tracking alone, over logged turns. No policy speaks."""

    def __init__(self, domain: Domain, occasion: Occasion | None = None, seed: int = 0) -> None:
        self.domain = domain
        self.occasion = occasion or Occasion()
        self.seed = seed
        self.restart()

    def restart(self, opening: Sequence[Act] | None = None, luck: Luck | None = None) -> None:
        """With the `luck` of the logged dialogue, a story shuffles and draws as it did then."""
        self._luck = luck or Luck(self.seed)
        self.talk = self.domain.talk(self.occasion, np.random.default_rng(self._luck))
        self._opening, self._turns = opening, list[_Logged]()
        self._take_reply(opening)

    def hear(
        self,
        alternatives: Sequence[Alternative],
        system: Sequence[Act] | None = None,
        reply: Sequence[Act] | None = None,
    ) -> Status:
        """Track a user turn that answers the acts of `system`, and was answered with those of `reply`."""
        self._take_question(system)
        hypotheses = understand(self.talk, alternatives)
        match steering(alternatives, hypotheses):
            case "restart":
                self.restart(reply, self._luck.following())
            case "undo":
                earlier = self._turns[:-1]
                self.restart(self._opening, self._luck)
                for turn in earlier:
                    self._take_question(turn.system)
                    self._take_turn(turn)
            case None:
                self._take_turn(_Logged(system, hypotheses, reply))
        return self.talk.status()

    def _take_question(self, acts: Sequence[Act] | None) -> None:
        """A transcript has each reply twice: the next line repeats it as what the person answers."""
        if acts is not None and acts != self._reply:
            self.talk.overhear(acts)

    def _take_turn(self, turn: _Logged) -> None:
        self.talk.hear(turn.hypotheses)
        self._turns.append(turn)
        self._take_reply(turn.reply)

    def _take_reply(self, acts: Sequence[Act] | None) -> None:
        self._reply = acts
        if acts is not None:
            self.talk.overhear(acts)
