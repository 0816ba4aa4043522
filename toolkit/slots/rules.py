"""The handwritten policy for slot domains: preferences among the actions, strongest reason first."""

import numpy as np

from dialoom.batch import Array
from dialoom.slots.actions import Verb
from dialoom.slots.belief import total
from dialoom.slots.observation import SlotsObservation
from dialoom.slots.ontology import Mode

USUAL_WISHES = 3  # people who search rarely have more


def preferences(seen: SlotsObservation) -> Array:
    manager, of = seen.manager, seen.actions.of
    scores = np.zeros((seen.size, len(seen.actions)), np.float32)
    verbs = scores[:, : seen.actions.positioned].reshape(seen.size, seen.actions.closing + 1, -1)
    slots, doubt = verbs[:, :-1], seen.filled * (1 - seen.confidence)

    # A form asks in the author's order. A search asks what narrows it most, and no slot more than twice.
    order = np.where(seen.searching[:, None], seen.variety, 0) - np.arange(seen.actions.closing) / 1000
    known = total(~seen.unknown)
    unlikely_to_matter = (known >= 2) & (2 * (USUAL_WISHES - known) < total(seen.unknown))
    narrow = (manager.search.matches <= 1) | unlikely_to_matter | seen.row_fits
    pointless = seen.searching[:, None] & (narrow[:, None] | (seen.times_asked >= 2) | (seen.variety == 0))
    asking = np.where(seen.unknown & ~pointless, 5 + order / 2, 0)
    slots[:, :, Verb.REQUEST] = asking
    # Stating what was heard costs no turn, but a correction displaces the answer.
    slots[:, :, Verb.IMPLICIT] = slots[:, :, Verb.IMPLICIT_ALL] = asking * 1.1

    # Among many slots, a question about one would probably miss what the user cares about.
    scores[:, of(Verb.REQMORE)] = 6.5 * (seen.at_a_loss & (total(seen.unknown) > USUAL_WISHES))

    # An offer or a read-back confirms for free. Other doubts need a question of their own.
    lone = (seen.mode == Mode.QUESTION)[:, None]
    risky = seen.hopeless[:, None] & (doubt > 0.5)
    slots[:, :, Verb.CONFIRM] = np.where(seen.filled & (lone | risky), 7 + doubt, doubt)
    slots[:, :, Verb.APOLOGISE] = np.where(lone & (doubt > 0.5), 8, doubt / 2)

    scores[:, seen.actions.offer] = 4 + 5 * (seen.row_fits & (seen.question > 0.5))
    verbs[:, -1, Verb.CONFIRM] = 9
    scores[:, of(Verb.CLOSE)] = np.where(seen.over | (manager.leaving > 0.8), 10, -1)
    return np.where(seen.sensible, scores, -2)
