"""What the system thinks the opponent holds.

Each resource has its own distribution. Evidence is weighed on the joint pattern of standings and projected
back (assumed-density filtering), so the cost does not grow with the number of possible hands.
"""

from collections.abc import Callable
from functools import partial
from typing import Self

import numpy as np

from dialoom.batch import Array, Batch
from dialoom.trading.game import OPPONENT, Game

DOUBT = 0.01  # people stray from any temperament, so no reply or offer rules a hand out
TINY = 1e-12


class Inference:
    """The arithmetic, on chances of shape [resource, level, game]. Games come last for speed."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.needs = needs = game.needs[OPPONENT]
        standings = np.arange(3)
        self.levels_in = (needs.standing[:, None] == standings[:, None]).astype(np.float32)
        self.patterns_in = (needs.patterns.T[:, None] == standings[:, None]).astype(np.float32)
        self.playing = (~needs.met[:, None]).astype(np.float32)

    def start(self, size: int) -> Array:
        certain = np.eye(self.game.most + 1, dtype=np.float32)[self.game.start[OPPONENT]]
        return np.repeat(certain[..., None], size, axis=-1)

    def standings(self, chances: Array) -> Array:
        """[resource, standing, game]."""
        return self.levels_in @ chances

    def patterns(self, standings: Array) -> Array:
        """[pattern, game], without the patterns that would have ended the game."""
        joint = outer([standing[:size] for standing, size in zip(standings, self.needs.shape, strict=True)])
        return joint * self.playing

    def replied(self, trades: Array, agreed: Array, chances: Array) -> Array:
        accepts = self.game.accepts.take(trades, axis=1)
        return self._given(accepts * (2 * agreed - 1) + (1 + DOUBT - agreed), chances)

    def offered(self, scores: Array, chances: Array) -> Array:
        return self._given(self.game.offers @ scores.T + DOUBT, chances)

    def paid(self, trades: Array, chances: Array) -> Array:
        """The opponent handed over one resource, so it held one, and took another."""
        rows = np.flatnonzero(trades)
        lost, gained = self.game.gets[trades[rows]], self.game.gives[trades[rows]]
        chances = chances.copy()
        held = chances[lost, 1:, rows]
        held[:, 0] += TINY
        chances[lost, :-1, rows], chances[lost, -1, rows] = held / held.sum(axis=1, keepdims=True), 0
        before = chances[gained, :, rows]
        chances[gained, 0, rows], chances[gained, 1:, rows] = 0, before[:, :-1]
        chances[gained, -1, rows] += before[:, -1]
        return chances

    def dealt(self, due: Array, chances: Array) -> Array:
        return self._given(1, np.where(due, self.game.drift.transpose(0, 2, 1) @ chances, chances), due)

    def _given(self, likelihood: Array | float, chances: Array, rows: Array | bool = True) -> Array:
        before = self.standings(chances)
        after = self.patterns_in @ (self.patterns(before) * likelihood)
        total = after[0].sum(axis=0)
        # Where the evidence seems impossible, the old belief stands.
        ratio = np.where(rows & (total > TINY), after / (before * total + TINY**2), 1)
        return chances * (self.levels_in.transpose(0, 2, 1) @ ratio)


def outer(factors: list[Array]) -> Array:
    """[combination, game], from one [option, game] for each factor."""
    joint = factors[0]
    for factor in factors[1:]:
        joint = (joint[:, None] * factor).reshape(-1, joint.shape[-1])
    return joint


class _Pending:
    """Chances that are worked out from earlier ones when first read."""

    def __init__(self, source: "_Pending | None", step: Callable[..., Array]) -> None:
        self.source, self.step = source, step
        self.chances: Array | None = None

    def read(self) -> Array:
        chain = [self]
        while (source := chain[-1].source) is not None:
            chain.append(source)
        chances = chain[-1].chances
        while chain:
            link = chain.pop()
            if link.chances is None:
                link.chances, link.source = link.step(chances), None
            chances = link.chances
        assert chances is not None
        return chances


class Belief(Batch):
    """Evidence is only queued until the belief is read, so a policy that ignores it does not pay for it."""

    def __init__(self, inference: Inference, size: int) -> None:
        self.inference = inference
        self._pending = _Pending(None, lambda _: inference.start(size))

    @property
    def chances(self) -> Array:
        """[resource, level, game]."""
        return self._pending.read()

    def note(self, evidence: Callable[..., Array], *facts: Array) -> None:
        """Queue a method of `Inference`. The facts must not change afterwards."""
        self._pending = _Pending(self._pending, partial(evidence, *facts))

    def take(self, rows: Array) -> Self:
        part = super().take(rows)
        part.note(lambda kept, chances: chances.take(kept, axis=-1), rows.copy())
        return part

    def put(self, rows: Array, other: Self) -> None:
        chances = self.chances.copy()
        chances[..., rows] = other.chances
        self._pending = _Pending(None, lambda _: chances)
