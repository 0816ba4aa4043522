"""Weighs a recogniser's guesses by the dialogue, of which it knows nothing."""

from collections.abc import Sequence
from math import prod

from dialoom.acts import Act
from dialoom.slots.understanding.context import Context
from dialoom.slots.wishes import Wish

# These were fitted to DSTC2's training calls.
SHARPNESS = 1.25  # the foot of a list is right less often than its scores say
# How much likelier each sort of wish is to have been said than made up, where a guess with none counts 1.
ANSWER = 16.0  # about the slot that was asked
CORRECTION = 4.0  # about one that was read back, or that nothing matched
OPENING = 4.0  # one of the first
ASIDE = 0.3  # one that nothing called for
CHANGE = 0.08  # the same, in place of an earlier wish


def odds(acts: Sequence[Act], context: Context) -> float:
    wishes = {
        item.slot: item.value for act in acts if act.type in ("inform", "unknown") for item in act.items
    }
    return prod(_odds(slot, value, context) for slot, value in wishes.items() if slot)


def _odds(slot: str, value: str | None, context: Context) -> float:
    repeated = value in context.wishes.get(slot, Wish()).among
    if slot in context.asked:
        return ANSWER
    if slot in context.checked or slot in context.unmet:
        return 1 if repeated else CORRECTION
    if slot in context.wishes and not repeated:
        return CHANGE
    return ASIDE if context.asked or context.wishes else OPENING
