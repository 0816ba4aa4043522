"""The handwritten trading policy. It reads only the system's hand and the public rules."""

import numpy as np

from dialoom.batch import Array
from dialoom.trading.game import NO_TRADE, OPPONENT, SYSTEM, Game
from dialoom.trading.observation import TradingObservation

EARLY = 3  # pieces from the goal


class Rules:
    """Leave the early game to luck, and trade for the last pieces.

    The opponent agrees only to what helps it too, so an early trade gains nothing on it, while a spare piece
    that is kept can still buy the win.
    """

    def __init__(self, game: Game) -> None:
        answering, shortfall = np.indices((2, EARLY + 1)).reshape(2, -1, 1)
        wanted = game.goals[OPPONENT] > 0
        obliging = game.file.opponent.temperament.obliges > 0
        always = ~game.grows[game.gets] | (~wanted[game.gives] & (obliging | (answering == 1)))
        # One step earlier, it is worth asking if the system can pay with something that it has no use for.
        reach = 1 + ((answering == 0) & (game.goals[SYSTEM] == 0)[game.gives])
        # It is likeliest to agree when paid in what it wants, for what it does not.
        appeal = 1 + wanted[game.gives] + 0.5 * ~wanted[game.gets]
        self.appeal = (((shortfall <= reach) | always) * appeal).astype(np.float32)  # [situation, trade]

    def preferences(self, observation: TradingObservation) -> Array:
        situation = observation.answering * (EARLY + 1) + np.minimum(observation.shortfall, EARLY)
        values = self.appeal.take(situation, axis=0) * (observation.progress > 0)
        values[:, NO_TRADE] = 0.5
        return values
