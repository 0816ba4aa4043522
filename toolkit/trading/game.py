"""The rules of one game as lookup tables. They are public: both players know them."""

from functools import cached_property
from itertools import permutations

import numpy as np

from dialoom.batch import Array
from dialoom.documents import Document, Place
from dialoom.errors import Mistake, Mistakes, suggest
from dialoom.trading.schema import TradingFile

SYSTEM, OPPONENT = 0, 1
NO_TRADE = 0  # to pass, or to reject an offer
SPARE, ENOUGH, LACKING = range(3)  # how a holding stands against a goal
FACES = 2**16  # of a die


class Needs:
    """A goal. All that matters about a hand for winning and for temperament is its pattern of standings."""

    def __init__(self, goal: Array, most: int) -> None:
        self.goal = goal
        self.standing = ENOUGH + np.sign(goal[:, None] - np.arange(most + 1))  # [resource, level]
        self.shape = tuple(3 if wanted else 2 for wanted in goal)  # what is not wanted is never lacking
        self.patterns = np.indices(self.shape).reshape(len(goal), -1).T  # [pattern, resource]
        self.met = (self.patterns != LACKING).all(axis=1)  # [pattern]
        strides = np.cumprod((1, *self.shape[:0:-1]))[::-1]
        self._codes = self.standing * strides[:, None]

    def pattern(self, hands: Array) -> Array:
        """[hand], from [hand, resource]."""
        found = self._codes[0].take(hands[:, 0])
        for resource in range(1, len(self.goal)):
            found += self._codes[resource].take(hands[:, resource])
        return found

    def helped(self, gets: Array, gives: Array) -> Array:
        """[pattern, trade]: whether the trade brings something lacking for something spare."""
        return (self.patterns[:, gets] == LACKING) & (self.patterns[:, gives] == SPARE)


class Game:
    """Trades are numbered from 1, and named from the system's side: what it `gives` and what it `gets`."""

    def __init__(self, file: TradingFile, document: Document) -> None:
        self.file = file
        self.names = list(file.resources)
        self.most = file.most
        reader = _Reader(self.names, file.most, document)
        sides = {"system": file.system, "opponent": file.opponent}
        self.goals = np.array([reader.counts(side.goal, (key, "goal")) for key, side in sides.items()])
        self.start = np.array([reader.counts(side.hand, (key, "hand")) for key, side in sides.items()])
        self.pays_with = reader.preference(file.opponent.temperament.pays_with, self.goals[OPPONENT])
        for key, goal, hand in zip(sides, self.goals, self.start, strict=True):
            if (hand >= goal).all() and not reader.misread:
                reader.refuse(
                    (key, "goal"), f"the {key}'s starting hand meets its goal already. Ask for more."
                )
        weights = np.array([resource.weight for resource in file.resources.values()])
        if not weights.any():
            reader.refuse(("resources",), "every weight is 0. For no random updates, write 'updates: [0]'.")
        if reader.mistakes:
            raise Mistakes(reader.mistakes)

        self.needs = [Needs(goal, self.most) for goal in self.goals]
        self.picked = weights / weights.sum()  # [resource] the chance that an update falls on it
        self.grows = (self.picked > 0) & (max(file.updates) > 0)  # [resource] whether luck can bring it
        self.gives, self.gets = np.array([(0, 0), *permutations(range(len(self.names)), 2)]).T
        self.trades = len(self.gives)
        one = np.eye(len(self.names), dtype=np.int16)
        self.effects = one[self.gets] - one[self.gives]  # [trade, resource], on the system's hand
        self.added_by_trade = np.stack([self.effects, -self.effects], axis=1)  # [trade, player, resource]

    def trade(self, gives: int, gets: int) -> int:
        return int(np.flatnonzero((self.gives == gives) & (self.gets == gets))[0])

    @cached_property
    def answers(self) -> Array:
        """[offer, trade]: what may follow the opponent's offer. With none to answer, any trade may."""
        allowed = np.eye(self.trades, dtype=bool)
        allowed[NO_TRADE] = allowed[:, NO_TRADE] = True
        return allowed

    @cached_property
    def progress(self) -> Array:
        """[pattern, trade]: how many pieces nearer its goal the trade brings the system: 1, 0 or -1."""
        patterns = self.needs[SYSTEM].patterns
        gained = (patterns[:, self.gets] == LACKING).astype(np.int8) - (patterns[:, self.gives] != SPARE)
        gained[:, NO_TRADE] = 0
        return gained

    @cached_property
    def updates(self) -> tuple[Array, Array]:
        """What an update may add to a hand, [update, resource], and the chance of each."""
        changes, counts = np.unique(self.file.updates, return_counts=True)
        added = np.kron(np.eye(len(self.names)), changes[:, None]).astype(np.int16)
        return added, np.kron(self.picked, counts / counts.sum())

    @cached_property
    def added_by_update(self) -> Array:
        """[update, resource], where update 0 adds nothing."""
        return np.pad(self.updates[0], ((1, 0), (0, 0)))

    @cached_property
    def update_on_face(self) -> Array:
        """[face]: the update that a throw of the die stands for."""
        ends = np.rint(self.updates[1].cumsum() * FACES).astype(int)
        return np.repeat(np.arange(1, len(ends) + 1, dtype=np.int16), np.diff(ends, prepend=0))

    @cached_property
    def drift(self) -> Array:
        """[resource, level, next level]: what one update does to each holding."""
        levels = np.arange(self.most + 1)
        moves = np.zeros((len(self.names), len(levels), len(levels)), np.float32)
        for added, chance in zip(*self.updates, strict=True):
            for resource, change in enumerate(added):
                moves[resource, levels, (levels + change).clip(0, self.most)] += chance
        return moves

    @cached_property
    def accepts(self) -> Array:
        """[pattern, trade]: the chance that the adversary agrees to the system's offer."""
        temperament = self.file.opponent.temperament
        chances = np.where(self._helps_adversary, temperament.accepts, temperament.obliges)
        chances[:, NO_TRADE] = 0
        return chances.astype(np.float32)

    @cached_property
    def offers(self) -> Array:
        """[pattern, trade]: the chance that the adversary proposes it, or passes."""
        rank = np.where(self._helps_adversary, self.pays_with[self.gets], np.inf)
        chosen = self._helps_adversary & (rank == rank.min(axis=1, keepdims=True))
        chances = chosen / chosen.sum(axis=1, keepdims=True).clip(1) * self.file.opponent.temperament.offers
        chances[:, NO_TRADE] = (1 - chances.sum(axis=1)).clip(0)
        return chances.astype(np.float32)

    @cached_property
    def offer_on_face(self) -> Array:
        """`offers` as one rising run of die faces, pattern after pattern, so one search draws them all."""
        ends = np.rint(self.offers.cumsum(axis=1) * FACES).astype(int)
        return (ends + FACES * np.arange(len(ends))[:, None]).ravel()

    @cached_property
    def _helps_adversary(self) -> Array:
        return self.needs[OPPONENT].helped(gets=self.gives, gives=self.gets)


class _Reader:
    """Turns the names in a file into resource numbers, and collects what is wrong with them."""

    def __init__(self, names: list[str], most: int, document: Document) -> None:
        self.names = names
        self.most = most
        self.document = document
        self.mistakes: list[Mistake] = []
        self.misread = False
        self.numbers: dict[str, int] = {}
        for number, name in enumerate(names):
            if self.numbers.setdefault(name.casefold(), number) != number:
                self.refuse(("resources", name), f"'{name}' is listed twice. Remove one.")

    def counts(self, given: dict[str, int] | None, place: Place) -> Array:
        counts = np.full(len(self.names), given is None, np.int16)
        named: set[int] = set()
        for name, count in (given or {}).items():
            if count > self.most:
                self.refuse((*place, name), f"no hand holds {count} {name}. Raise 'most' from {self.most}.")
            if (number := self.number(name, (*place, name))) is not None:
                if number in named:
                    self.refuse((*place, name), f"'{name}' is written twice. Remove one.")
                named.add(number)
                counts[number] = count
        return counts

    def preference(self, given: list[str] | None, goal: Array) -> Array:
        """[resource]: the lower, the sooner it is paid with."""
        if given is None:
            return (goal > 0).astype(int)
        ranks = np.full(len(self.names), len(given))
        for rank, name in enumerate(given):
            if (number := self.number(name, ("opponent", "temperament", "pays_with", rank))) is not None:
                ranks[number] = min(rank, ranks[number])
        return ranks

    def number(self, name: str, place: Place) -> int | None:
        if (number := self.numbers.get(name.casefold())) is None:
            self.misread = True
            self.refuse(place, f"'{name}' is not among the resources. {suggest(name, self.names)}")
        return number

    def refuse(self, place: Place, message: str) -> None:
        self.mistakes.append(self.document.mistake(place, message))
