"""The system's side of a batch of games: its own hand, the offer before it, and its belief."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.domain import Manager
from dialoom.trading.belief import Belief
from dialoom.trading.game import NO_TRADE, SYSTEM
from dialoom.trading.observation import TradingObservation

if TYPE_CHECKING:
    from dialoom.trading.domain import TradingDomain


class Heard(NamedTuple):
    """All that reaches the system between two decisions, in the order in which it happened."""

    agreed: Array  # [game] the score of accept(), if the system had made an offer
    traded: Array  # [game] the trade that was carried out
    offers: Array  # [game, trade] the scores of the opponent's offer or pass; all 0 if it was not its turn
    offer: Array  # [game] the offer that the system must answer. Without one, a new round has begun.
    hand: Array  # [game, resource] the system's own


class TradingManager(Manager):
    """An action is a trade's number. It proposes that trade, or accepts it if it is on the table."""

    def __init__(self, domain: "TradingDomain", size: int, masks: bool) -> None:
        self.domain = domain
        self.masks = masks
        self.hand = np.tile(domain.game.start[SYSTEM], (size, 1))
        self.round = np.zeros(size, int)
        self.offer = np.zeros(size, int)  # the opponent's
        self.proposal = np.zeros(size, int)  # the system's
        self.belief = Belief(domain.inference, size)

    def open(self) -> None:
        return None

    def say(self, actions: Array) -> Array:
        self.proposal = actions * (self.offer == NO_TRADE)
        return actions

    def hear(self, heard: Heard) -> None:
        self.note_reply(heard.agreed)
        self.note_trade(heard.traded, heard.hand)
        self.note_offer(heard.offers, heard.offer)
        self.note_round(heard.offer == NO_TRADE, heard.hand)

    def note_reply(self, agreed: Array) -> None:
        self.belief.note(self.belief.inference.replied, self.proposal, agreed)

    def note_trade(self, traded: Array, hand: Array) -> None:
        self.belief.note(self.belief.inference.paid, traded)
        self.hand = hand.copy()

    def note_offer(self, scores: Array, offer: Array) -> None:
        self.belief.note(self.belief.inference.offered, scores)
        self.offer = offer.copy()

    def note_round(self, begun: Array, hand: Array) -> None:
        self.belief.note(self.belief.inference.dealt, begun)
        self.round = self.round + begun
        self.offer = self.offer * ~begun
        self.hand = hand.copy()

    def observe(self) -> TradingObservation:
        return TradingObservation(self)
