"""The rule-based adversary of a trading game."""

from pathlib import Path
from typing import Self

import numpy as np

from dialoom.acts import Act, Hypothesis
from dialoom.batch import Array, Rng
from dialoom.contracts.simulator import Line, Reaction, Simulator, StandIn
from dialoom.language.english import word_lists
from dialoom.language.prose import inflected
from dialoom.language.templates import fill
from dialoom.profiles import Noise, Profile
from dialoom.simulators.noise import draw_lists
from dialoom.trading.domain import TradingDomain
from dialoom.trading.game import FACES, NO_TRADE, OPPONENT, SYSTEM, Game
from dialoom.trading.manager import Heard
from dialoom.trading.table import Table
from dialoom.trading.talk import TradingTalk


class Adversary(Simulator):
    """Plays by its temperament. As in a live game, the likeliest reading of what it says is acted on."""

    def __init__(self, game: Game, noise: Noise, size: int, rng: Rng) -> None:
        self.game = game
        self.noise = noise
        self.rng = rng
        self.table = Table(game, size, rng)
        self.agreed = np.zeros(size, np.float32)
        self.traded = np.zeros(size, int)
        self.offers = np.zeros((size, game.trades), np.float32)
        self.offer = np.zeros(size, int)

    @classmethod
    def start(cls, domain: TradingDomain, profile: Profile, size: int, rng: Rng) -> Self:
        return cls(domain.game, profile.noise, size, rng)

    def react(self, said: Array | None) -> Reaction:
        table = self.table
        if said is not None:
            answered = self.offer != NO_TRADE
            self.traded = table.swap(said * np.where(answered, said == self.offer, self._reply(said)))
            self._propose(~answered & ~table.over)
        table.deal(self.offer == NO_TRADE)
        return Reaction(table.payoffs() + self.game.file.rewards.turn, table.over, table.won, _tallies(table))

    def heard(self) -> Heard:
        return Heard(self.agreed, self.traded, self.offers, self.offer, self.table.hands[:, SYSTEM])

    def _reply(self, trades: Array) -> Array:
        agrees = accepts(self.table, trades)
        if self.noise.error_rate:
            scores = overhear(agrees.astype(int), 2, self.noise, self.rng)
            agrees = scores.argmax(axis=1) == 1
            self.agreed = scores[:, 1] + (1 - scores.sum(axis=1)) / 2
        else:
            self.agreed = agrees.astype(np.float32)
        return agrees

    def _propose(self, due: Array) -> None:
        game, offer = self.game, proposes(self.table)
        if self.noise.error_rate:
            scores = overhear(offer, game.trades, self.noise, self.rng)
            offer = scores.argmax(axis=1)
            offer *= self.table.holds(OPPONENT, game.gets[offer])
            self.offers = (scores + (1 - scores.sum(axis=1, keepdims=True)) / game.trades) * due[:, None]
        else:
            one_hot = np.eye(game.trades + 1, game.trades, -1, np.float32)
            self.offers = one_hot.take((offer + 1) * due, axis=0)
        self.offer = offer * due

    @classmethod
    def stand_in(cls, domain: TradingDomain, profile: Profile, rng: Rng) -> StandIn:
        return Trader(domain, profile.noise, rng)


class Trader(StandIn):
    """The adversary in a live game. It decides on its own hand alone, and speaks in varied sentences."""

    def __init__(self, domain: TradingDomain, noise: Noise, rng: Rng) -> None:
        self.book = domain.phrasebook
        self.noise = noise
        self.rng = rng
        self.tallies = {"loss": 0.0, "draw": 1.0}

    def answer(self, talk: TradingTalk) -> Line | None:
        table = talk.table
        if table.over[0] or talk.left:
            self.reward = float(table.payoffs()[0]) + talk.decisions * table.game.file.rewards.turn
            self.success = bool(table.won[0])
            self.tallies = {name: float(tally[0]) for name, tally in _tallies(table).items()}
            return None
        offer = int(proposes(table)[0])
        replies = [Act("reject"), Act("accept")]
        if talk.doubted:
            meant = talk.doubted == offer
            return self._line(replies, int(meant), self._sentence(replies[meant]))
        agrees = bool(talk.proposal and accepts(table, np.array([talk.proposal]))[0])
        if agrees or (talk.proposal and self.rng.random() < 0.5):
            return self._line(replies, int(agrees), self._sentence(replies[agrees]))
        moves = [Act("pass"), *(self.book.act("offer", t, OPPONENT) for t in range(1, table.game.trades))]
        refusal = (replies[0],) if talk.proposal else ()
        return self._line(moves, offer, " ".join(map(self._sentence, (*refusal, moves[offer]))), refusal)

    def _line(self, options: list[Act], meant: int, text: str, first: tuple[Act, ...] = ()) -> Line:
        scores = overhear(np.array([meant]), len(options), self.noise, self.rng)[0]
        heard = [
            Hypothesis((*first, options[at]), float(scores[at])) for at in np.argsort(-scores) if scores[at]
        ]
        return Line((*first, options[meant]), text, heard)

    def _sentence(self, act: Act) -> str:
        words = {}
        for role, name, _ in act.items:
            synonyms = self.book.game.file.resources[str(name)].synonyms
            words[role] = str(self.rng.choice([str(name)] * (1 + len(synonyms)) + synonyms))
        sentences = word_lists(Path(__file__).with_name("trading.yaml"))[act.type]
        return inflected(fill(str(self.rng.choice(sentences)), words))


def accepts(table: Table, trades: Array) -> Array:
    """[game]: whether the adversary agrees to each trade."""
    game = table.game
    willing = table.dice[:, 2] < FACES * game.accepts.take(table.pattern * game.trades + trades)
    return willing & table.holds(OPPONENT, game.gets.take(trades))


def proposes(table: Table) -> Array:
    """[game]: the trade that the adversary offers, if any."""
    game = table.game
    first = table.pattern * game.trades
    return game.offer_on_face.searchsorted(table.pattern * FACES + table.dice[:, 3], side="right") - first


def overhear(meant: Array, options: int, noise: Noise, rng: Rng) -> Array:
    """[game, option]: the scores of an n-best list, in which any other option may stand for the one meant."""
    lists = draw_lists(noise, len(meant), rng)
    slips = rng.integers(1, options, len(lists.rank)) * ~lists.true
    cells = lists.dialogue * options + (meant[lists.dialogue] + slips) % options
    return np.bincount(cells, lists.score, len(meant) * options).reshape(-1, options).astype(np.float32)


def _tallies(table: Table) -> dict[str, Array]:
    return {"loss": table.lost, "draw": ~(table.won | table.lost)}
