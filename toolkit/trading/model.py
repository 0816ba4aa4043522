"""A game as a planner sees it: the system's hand is the seen part, and the opponent's the hidden one."""

from math import prod
from typing import Any

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.factored import Branch, FactoredModel, Situation, Stage
from dialoom.trading.belief import outer
from dialoom.trading.game import NO_TRADE, OPPONENT, SYSTEM, Game
from dialoom.trading.observation import TradingObservation

MOST_VALUES = 20_000_000  # pairs of hands times trades
MARGINS = (3, 2, 1)  # how far above its goal a holding is still counted, from the best to the cheapest

PROPOSING, LISTENING = 0, 1  # then one stage for answering each trade, and last the update


class Hands:
    """Every hand of one player, where a holding at its top stands for that much or more."""

    def __init__(self, game: Game, player: int, margin: int) -> None:
        self.game = game
        self.player = player
        self.tops = np.minimum(np.maximum(game.goals[player], 1) + margin, game.most)
        self.shape = tuple(int(top) + 1 for top in self.tops)

    def listed(self) -> Array:
        """[hand, resource]."""
        return np.indices(self.shape).reshape(len(self.shape), -1).T

    def numbers(self, hands: Array) -> Array:
        return np.ravel_multi_index(tuple(hands.T), self.shape, mode="clip")

    def patterns(self) -> Array:
        return self.game.needs[self.player].pattern(self.listed())

    def moved(self, added: Array | int = 0, chance: Array | float = 1.0) -> Any:
        from scipy.sparse import csr_array

        hands = self.listed()
        size = len(hands)
        chances = np.full(size, chance, np.float32)
        matrix = csr_array((chances, self.numbers(hands + added), np.arange(size + 1)), (size, size))
        matrix.eliminate_zeros()
        return matrix

    def able(self, trade: int) -> Array:
        """[hand] 1 where the player holds its part of the trade, else 0."""
        return (self.listed() + self.game.added_by_trade[trade, self.player] >= 0).all(axis=1).astype(float)

    def traded(self, trade: int, chance: Array | float = 1.0) -> Any:
        return self.moved(self.game.added_by_trade[trade, self.player], chance * self.able(trade))

    def updated(self) -> Any:
        return sum(self.moved(added, chance) for added, chance in zip(*self.game.updates, strict=True))


class TradingModel(FactoredModel):
    def __init__(self, game: Game, margin: int) -> None:
        self.game = game
        self.own, self.other = Hands(game, SYSTEM, margin), Hands(game, OPPONENT, margin)
        self.pairs = prod(self.own.shape) * prod(self.other.shape)

    @classmethod
    def fitting(cls, game: Game) -> "TradingModel | None":
        """The finest model that is small enough to solve."""
        models = (cls(game, margin) for margin in MARGINS)
        return next((model for model in models if model.pairs * game.trades <= MOST_VALUES), None)

    def stages(self) -> list[Stage]:
        game, own, other = self.game, self.own, self.other
        patterns, same, updating = other.patterns(), own.moved(), LISTENING + game.trades

        def proposal(trade: int, chance: Array | float, then: int) -> list[Branch]:
            agreed = chance * other.able(trade)
            return [
                Branch(own.traded(trade), other.traded(trade, agreed), then),
                Branch(own.moved(0, 1 - own.able(trade)), other.moved(0, agreed), then),
                Branch(same, other.moved(0, 1 - agreed), then),
            ]

        trades, cost = range(1, game.trades), game.file.rewards.turn
        proposals = {t: proposal(t, game.accepts[patterns, t], LISTENING) for t in trades}
        offers = [
            Branch(same, other.moved(0, game.offers[patterns, t]), LISTENING + t if t else updating)
            for t in range(game.trades)
        ]
        rejection = [Branch(same, other.moved(), updating)]
        return [
            Stage({NO_TRADE: [Branch(same, other.moved(), LISTENING)], **proposals}, cost),
            Stage({0: offers}),
            *(Stage({NO_TRADE: rejection, t: proposal(t, 1.0, updating)}, cost) for t in trades),
            Stage({0: [Branch(own.updated(), other.updated(), PROPOSING)]}),
        ]

    def endings(self) -> tuple[Array, Array]:
        mine = self.game.needs[SYSTEM].met[self.own.patterns()][:, None]
        theirs = self.game.needs[OPPONENT].met[self.other.patterns()]
        rewards = self.game.file.rewards
        payoffs = np.where(mine == theirs, rewards.draw, np.where(mine, rewards.win, rewards.loss))
        return mine | theirs, payoffs

    def locate(self, observation: TradingObservation) -> Situation:
        manager = observation.manager
        capped = [
            np.add.reduceat(chances, np.arange(top + 1))
            for chances, top in zip(manager.belief.chances, self.other.tops, strict=True)
        ]
        stage = np.where(manager.offer == NO_TRADE, PROPOSING, LISTENING + manager.offer)
        return Situation(stage, self.own.numbers(manager.hand), outer(capped).T)
