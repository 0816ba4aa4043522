"""The full and the reduced space of states and actions (Cuayahuitl, Renals, Lemon and Shimodaira).

`levels` is [dialogue, position], with the closing slot last. `exists` says which positions the part has; the
others count as confirmed. A part of one question has no separate closing slot.
"""

from functools import cache
from math import comb

import numpy as np

from dialoom.batch import Array
from dialoom.slots.actions import PAPER_VERBS, Actions, Level, Verb, is_filled
from dialoom.slots.ontology import Mode, Ontology


def reduce_states(levels: Array) -> Array:
    """The closing slot stays unknown until every other slot is confirmed."""
    reduced = levels.copy()
    reduced[:, -1] *= (levels[:, :-1] == Level.CONFIRMED).all(axis=1)
    return reduced


def reduced_actions(levels: Array, exists: Array, actions: Actions) -> Array:
    mask, verbs = actions.blank_mask(len(levels))
    unknown, filled = (levels == Level.UNKNOWN) & exists, is_filled(levels) & exists
    count = filled.sum(axis=1, keepdims=True)
    next_asked = unknown.copy()
    next_asked[:, -1] &= ~unknown[:, :-1].any(axis=1)
    verbs[:, :, Verb.REQUEST] = next_asked
    verbs[:, -1, Verb.REQUEST] &= count[:, 0] == 0
    verbs[:, :, Verb.APOLOGISE] = verbs[:, :, Verb.CONFIRM] = filled
    verbs[:, :, Verb.CONFIRM_ALL] = filled & (count > 1)
    verbs[:, :, Verb.IMPLICIT] = next_asked & (count == 1)
    verbs[:, :, Verb.IMPLICIT_ALL] = next_asked & (count > 1)
    return mask


def full_actions(exists: Array, actions: Actions) -> Array:
    mask, verbs = actions.blank_mask(len(exists))
    verbs[:, :, :PAPER_VERBS] = exists[:, :, None]
    return mask


def count_spaces(ontology: Ontology) -> dict[str, dict[str, int]]:
    """The sizes of both spaces, counted from the masks that a learner is given."""
    sizes = {"full": [0, 0], "reduced": [0, 0]}
    # Each way of taking or skipping the optional parts so far has its own copy of what follows.
    histories: list[frozenset[str]] = [frozenset()]
    for part in ontology.parts:
        reached = [taken for taken in histories if all(gate.name in taken for gate in part.gates)]
        for space, size in sizes.items():
            states, pairs = _count_part(len(part.asked), part.mode != Mode.QUESTION, space == "reduced")
            size[0] += len(reached) * states
            size[1] += len(reached) * pairs
        if part.is_gate:
            histories += [taken | {part.name} for taken in reached]
    ends = len(histories) + 1  # the end states, and the user's leaving; closing is all that they allow
    return {space: {"states": s + ends, "state_actions": p + ends} for space, (s, p) in sizes.items()}


@cache
def _count_part(slots: int, closes: bool, reduced: bool) -> tuple[int, int]:
    """States that differ only in order, or in which filled level they hold, are counted through one."""
    actions, exists = Actions(slots), np.array([[True] * slots + [closes]])
    states = pairs = 0
    for unknown in range(slots + 1):
        for filled in range(slots + 1 - unknown):
            alike = comb(slots, unknown) * comb(slots - unknown, filled) * 3**filled
            ordinary = [Level.UNKNOWN] * unknown + [Level.LOW] * filled
            ordinary += [Level.CONFIRMED] * (slots - len(ordinary))
            for closing in Level if closes else [Level.CONFIRMED]:
                levels = np.array([[*ordinary, closing]], np.int8)
                finished = (levels == Level.CONFIRMED).all()
                if finished or (reduced and closes and (reduce_states(levels) != levels).any()):
                    continue
                mask = reduced_actions(levels, exists, actions) if reduced else full_actions(exists, actions)
                states += alike
                pairs += alike * int(mask.sum())
    return states, pairs
