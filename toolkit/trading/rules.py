"""The handwritten trading policy. It reads only the system's hand and the public rules."""

import numpy as np

from dialoom.batch import Array
from dialoom.trading.game import NO_TRADE, OPPONENT, SYSTEM
from dialoom.trading.observation import TradingObservation


def preferences(observation: TradingObservation) -> Array:
    """Leave the early game to luck, and trade for the last pieces.

    The opponent agrees only to what helps it too, so an early trade gains nothing on it, while a spare piece
    that is kept can still buy the win.
    """
    game = observation.game
    wanted = game.goals[OPPONENT] > 0
    always = ~game.grows[game.gets] | (~wanted[game.gives] & (game.file.opponent.temperament.obliges > 0))
    gifts = observation.answering[:, None] & ~wanted[game.gives]
    # One step earlier, it is worth asking if the system can pay with something that it has no use for.
    reach = 1 + (~observation.answering[:, None] & (game.goals[SYSTEM] == 0)[game.gives])
    timely = (observation.shortfall[:, None] <= reach) | always | gifts
    # It is likeliest to agree when paid in what it wants, for what it does not.
    appeal = (1 + wanted[game.gives] + 0.5 * ~wanted[game.gets]).astype(np.float32)
    values = ((observation.progress > 0) & timely) * appeal
    values[:, NO_TRADE] = 0.5
    return values
