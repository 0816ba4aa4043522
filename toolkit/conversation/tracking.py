"""Logged turns, replayed without a policy."""

from collections.abc import Sequence

import numpy as np

from dialoom.acts import Act, Hypothesis
from dialoom.contracts.domain import Domain
from dialoom.contracts.talk import Occasion, Status
from dialoom.conversation.turns import Alternative, steering, understand


class Tracking:
    """Understanding and tracking alone, over logged turns. No policy speaks."""

    def __init__(self, domain: Domain, occasion: Occasion | None = None, seed: int = 0) -> None:
        self.domain = domain
        self.occasion = occasion or Occasion()
        self.seed = seed
        self.restart()

    def restart(self) -> None:
        self.talk = self.domain.talk(self.occasion, np.random.default_rng([self.seed, 0]))
        self.turns: list[tuple[Sequence[Act] | None, list[Hypothesis]]] = []

    def hear(self, alternatives: Sequence[Alternative], system: Sequence[Act] | None = None) -> Status:
        """Track a user turn that answers the acts of `system`."""
        if system is not None:
            self.talk.overhear(system)
        hypotheses = understand(self.talk, alternatives)
        match steering(alternatives, hypotheses):
            case "restart":
                self.restart()
            case "undo":
                self._replay(self.turns[:-1])
            case None:
                self.talk.hear(hypotheses)
                self.turns.append((system, hypotheses))
        return self.talk.status()

    def _replay(self, turns: list[tuple[Sequence[Act] | None, list[Hypothesis]]]) -> None:
        self.restart()
        self.turns = turns
        for system, hypotheses in turns:
            if system is not None:
                self.talk.overhear(system)
            self.talk.hear(hypotheses)
