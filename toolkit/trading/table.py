"""The referee of a batch of games. It alone holds both hands, and no manager or policy is given it."""

import numpy as np

from dialoom.batch import Array, Batch, Rng
from dialoom.trading.game import OPPONENT, SYSTEM, Game

_STEP, _FIRST_MIX, _SECOND_MIX = np.array([0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB], "u8")


class Table(Batch):
    """Each game has its own stream of luck, so under one seed every policy is dealt the same updates."""

    def __init__(self, game: Game, size: int, rng: Rng) -> None:
        self.game = game
        self.round = np.zeros(size, int)
        self.luck = rng.integers(2**64, size=size, dtype=np.uint64)
        self.dice = np.zeros((size, 4), np.uint16)  # this round's: one for each update, two for the adversary
        self.lay(np.tile(game.start, (size, 1, 1)))

    def deal(self, due: Array) -> None:
        """Start the next round, with its hidden updates, in the games where it is `due`."""
        due = due & ~self.over
        self.round = self.round + due
        self.luck = self.luck + due * _STEP
        self.dice = _splitmix(self.luck).astype("<u8", copy=False).view("<u2").reshape(-1, 4)
        updates = self.game.update_on_face.take(self.dice[:, :2])
        updates *= (due & (self.round <= self.game.file.rounds))[:, None]
        self.lay(self.hands + self.game.added_by_update.take(updates, axis=0))

    def holds(self, player: int, resources: Array) -> Array:
        """[game]: whether the player has at least one of that game's resource."""
        starts = np.arange(player * self.hands.shape[2], self.hands.size, self.hands[0].size)
        return self.hands.take(starts + resources) > 0

    def swap(self, trades: Array) -> Array:
        """Carry out the trades for which both players hold the goods, and return those."""
        game = self.game
        possible = self.holds(SYSTEM, game.gives.take(trades)) & self.holds(OPPONENT, game.gets.take(trades))
        trades = trades * (possible & ~self.over)
        self.lay(self.hands + game.added_by_trade.take(trades, axis=0))
        return trades

    def lay(self, hands: Array) -> None:
        """Put these hands on the table, [game, player, resource], and judge them."""
        self.hands = np.minimum(np.maximum(hands, 0), self.game.most)
        system, opponent = self.game.needs
        self.pattern = opponent.pattern(self.hands[:, OPPONENT])
        mine, theirs = system.met.take(system.pattern(self.hands[:, SYSTEM])), opponent.met.take(self.pattern)
        self.won, self.lost = mine & ~theirs, theirs & ~mine
        self.over = mine | theirs | (self.round > self.game.file.rounds)

    def payoffs(self) -> Array:
        """[game]: the system's reward for the games that are over."""
        rewards = self.game.file.rewards
        return np.where(self.won, rewards.win, np.where(self.lost, rewards.loss, rewards.draw)) * self.over


def _splitmix(state: Array) -> Array:
    """SplitMix64's output function. NumPy has no generator with a separate stream for each row."""
    state = (state ^ (state >> 30)) * _FIRST_MIX
    state = (state ^ (state >> 27)) * _SECOND_MIX
    return state ^ (state >> 31)
