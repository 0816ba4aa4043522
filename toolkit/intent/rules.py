"""The handwritten policy: act when sure, confirm a clear leader, and otherwise ask."""

import numpy as np

from dialoom.batch import Array
from dialoom.intent.moves import CONTENDER
from dialoom.intent.observation import IntentObservation

SURE = 0.985
LIKELY, LEAD = 0.5, 3  # a clear leader has this chance, and this many times the next goal's


def preferences(observation: IntentObservation) -> Array:
    best, second = observation.chances[:, 0], observation.chances[:, 2]
    clear = (best >= LIKELY) & (best >= LEAD * second)
    worth_a_guess = (observation.manager.asks > 0) & (best >= CONTENDER)  # asking has not helped
    # The chances of goals order the actions that are not chosen, for anyone who asks why.
    values = observation.chances - observation.goals.verbs - 1
    values[:, 0] = 1
    values[clear | worth_a_guess, 1] = 2
    values[best >= SURE, np.flatnonzero(observation.goals.ranks == 0)[-1]] = 3
    return values
