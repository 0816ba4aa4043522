"""What a policy sees of a trading game: the system's own hand, the offer, and the belief."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from dialoom.batch import Array, best_allowed
from dialoom.contracts.observation import Observation, Phrases
from dialoom.trading.belief import TINY
from dialoom.trading.game import LACKING, NO_TRADE, OPPONENT, SYSTEM

if TYPE_CHECKING:
    from dialoom.trading.manager import TradingManager

FAR = 4  # shortfalls from here on are not told apart
LIKELY = 0.4  # a chance from here on is called likely


class TradingObservation(Observation):
    """A shortfall is the number of pieces that a hand still needs."""

    def __init__(self, manager: "TradingManager") -> None:
        self.manager = manager
        self.game = manager.domain.game
        self.answering = manager.offer != NO_TRADE

    @cached_property
    def mask(self) -> Array:
        manager, game = self.manager, self.game
        allowed = game.answers.take(manager.offer, axis=0)
        if manager.masks:
            allowed &= (manager.hand > 0).take(game.gives, axis=1)
            allowed[:, NO_TRADE] = True
        return allowed

    @property
    def counts(self) -> Array:
        return self.manager.hand

    @cached_property
    def features(self) -> Array:
        """A trade's worth lies in how near both players are to the end, so most of these measure that."""
        mine, theirs = self.shortfall, self._their_shortfall
        near_me, near_them = 1 / (1 + mine), 1 / (1 + theirs)
        scale, goals = self.game.goals.max(), self.game.goals
        lead = np.tanh((theirs - mine) / np.sqrt(1 + theirs + mine))
        columns = [
            self.answering,
            1 - np.exp(-self.manager.round / goals.sum()),
            lead,
            near_me,
            near_them,
            near_me * near_them,
            near_me * self._chance_of_best,
            self._threat,
            self._threat * near_me,
            np.tanh((np.hypot.reduce(self._their_missing) - np.hypot.reduce(self._missing)) / scale),
            *(np.minimum(mine, FAR) == np.arange(1, FAR + 1)[:, None]),
            *((self.manager.hand - goals[SYSTEM]).clip(-scale, 2) / scale).T,
            *(self._standing == LACKING).T,
            *(1 / (1 + self.manager.hand)).T,
            *np.minimum(np.arange(self.game.most + 1) / scale @ self.manager.belief.chances, 2),
            *self._their_standings[:, LACKING],
        ]
        return np.array(columns, np.float32).T.copy()

    @cached_property
    def action_features(self) -> Array:
        """What a trade would change, times the chance that it comes about. To pass changes nothing."""
        rows, trades = np.nonzero(self.mask[:, 1:])
        trades += 1
        chance, progress = self._chance[rows, trades], self.progress[rows, trades]
        gives, gets, left = self.game.gives[trades], self.game.gets[trades], self.shortfall[rows] - progress
        closer, finishes_them = progress > 0, self._finishes_them[rows, trades]
        near_me, near_them = 1 / (1 + left), 1 / (1 + self._their_shortfall[rows])
        effects = [
            np.ones(len(rows)),
            self.answering[rows],
            closer,
            progress < 0,
            left == 0,
            closer & (left == 1),
            closer & (left == 2),
            progress * near_me,
            near_them,
            near_them * near_me,
            finishes_them,
            finishes_them * (left == 0),
            self._their_standings[gives, LACKING, rows],
            self._their_missing[gives, rows] * near_them,
            self._missing[gets, rows] * near_me,
            self.game.goals[SYSTEM, gives] > 0,
            self.manager.hand[rows, gives] == 1,
        ]
        features = np.zeros((*self.mask.shape, 1 + len(effects)), np.float32)
        features[:, NO_TRADE, 0] = 1
        features[rows, trades, 1:] = (np.array(effects, np.float32) * chance).T
        return features

    @cached_property
    def states(self) -> Array:
        """The most promising trade, what it would leave to do, and how the race stands."""
        likely = self._chance_of_best >= LIKELY
        facts = [self._best, self.answering, np.minimum(self.shortfall, FAR), likely, self._danger]
        return np.ravel_multi_index(facts, (self.game.trades, 2, FAR + 1, 2, 3))

    def tabular(self, reduced: bool) -> tuple[Array, Array]:
        """The full space is the paper's: the system's hand, and the offer that it answers."""
        game = self.game
        if reduced:
            trades = np.arange(game.trades)
            return self.states, (trades == NO_TRADE) | (trades == self._best[:, None])
        shape = (game.trades, *[game.most + 1] * len(game.names))
        return np.ravel_multi_index((self.manager.offer, *self.manager.hand.T), shape), self.mask

    @cached_property
    def state_phrases(self) -> Phrases:
        book = self.manager.domain.phrasebook
        ids = [
            book.ids["phase"] + self.answering,
            book.ids["shortfall"] + np.minimum(self.shortfall, FAR),
            book.ids["danger"] + self._danger,
        ]
        return Phrases(book.texts, np.stack(ids, axis=1))

    @cached_property
    def action_phrases(self) -> Phrases:
        book, trading = self.manager.domain.phrasebook, np.arange(self.game.trades) != NO_TRADE
        left = self.shortfall[:, None] - self.progress
        effect = np.where(self.progress > 0, np.minimum(left, 2), 3 - self.progress)
        ids = [
            book.ids["move"] + 2 * self.answering[:, None] + trading,
            (book.ids["effect"] + effect) * trading,
            (book.ids["chance"] + np.digitize(self._chance, (LIKELY / 8, LIKELY))) * trading,
        ]
        return Phrases(book.texts, np.stack(ids, axis=2))

    def action_names(self, row: int) -> list[str]:
        return self.manager.domain.phrasebook.action_names(bool(self.answering[row]))

    @cached_property
    def shortfall(self) -> Array:
        return self._missing.sum(axis=0)

    @cached_property
    def progress(self) -> Array:
        """[game, trade]: by how much it would cut the system's shortfall: 1, 0 or -1."""
        return self.game.progress.take(self._pattern, axis=0)

    @cached_property
    def _pattern(self) -> Array:
        return self.game.needs[SYSTEM].pattern(self.manager.hand)

    @property
    def _standing(self) -> Array:
        return self.game.needs[SYSTEM].patterns.take(self._pattern, axis=0)

    @cached_property
    def _their_standings(self) -> Array:
        return self.manager.domain.inference.standings(self.manager.belief.chances)

    @cached_property
    def _missing(self) -> Array:
        """[resource, game]."""
        return np.maximum(self.game.goals[SYSTEM, :, None] - self.manager.hand.T.copy(), 0)

    @cached_property
    def _their_missing(self) -> Array:
        missing = (self.game.goals[OPPONENT, :, None, None] - np.arange(self.game.most + 1)).clip(0)
        return (missing.astype(np.float32) @ self.manager.belief.chances)[:, 0]

    @cached_property
    def _their_shortfall(self) -> Array:
        return self._their_missing.sum(axis=0)

    @cached_property
    def _last_piece(self) -> Array:
        """[resource, game]: the chance that one of it is all that the opponent lacks, if it lacks it."""
        goal, lacking = self.game.goals[OPPONENT], self._their_standings[:, LACKING]
        one_short = self.manager.belief.chances[np.arange(len(goal)), goal - 1] * (goal > 0)[:, None]
        met = (1 - lacking).clip(1e-4)
        return one_short / (lacking + TINY) * met.prod(axis=0) / met

    @cached_property
    def _threat(self) -> Array:
        """[game]: the chance that the opponent is one piece from its goal."""
        return (self._last_piece * self._their_standings[:, LACKING]).sum(axis=0)

    @property
    def _danger(self) -> Array:
        return np.digitize(self._threat, (LIKELY / 8, LIKELY / 2))

    @cached_property
    def _finishes_them(self) -> Array:
        """[game, trade]: the chance that it completes the opponent's goal, if agreed."""
        met = (1 - self._their_standings[:, LACKING]).clip(1e-4)
        # To agree, the opponent must have what it pays to spare.
        return (self._last_piece[self.game.gives] / met[self.game.gets]).T.clip(0, 1)

    @cached_property
    def _chance(self) -> Array:
        """[game, trade]: the chance that choosing it brings it about."""
        patterns = self.manager.domain.inference.patterns(self._their_standings)
        agreed = patterns.T @ self.game.accepts / (patterns.sum(axis=0) + TINY)[:, None]
        return np.where(self.answering[:, None], np.float32(1), agreed)

    @cached_property
    def _best(self) -> Array:
        """[game]: the helpful trade that is likeliest to come about, if there is one."""
        return best_allowed((self.progress > 0) * self._chance, self.mask)

    @cached_property
    def _chance_of_best(self) -> Array:
        best = self._best
        return self._chance[np.arange(len(best)), best] * (best != NO_TRADE)
