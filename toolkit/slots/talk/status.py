"""Where a live slot dialogue stands, in JSON values."""

from collections import defaultdict
from typing import Any

from dialoom.contracts.talk import Status
from dialoom.slots.ontology import Mode, Part, Slot
from dialoom.slots.talk.meaning import Interpreter
from dialoom.slots.wishes import Wish


def report(interpreter: Interpreter, requested: list[str], done: bool) -> Status:
    manager, notation = interpreter.manager, interpreter.notation
    state, belief, extras = {}, {}, defaultdict[str, dict[str, Any]](dict)
    for slot in manager.layout.slots:
        if not manager.tracker.belief.best[0, slot.index] or _is_skipped(interpreter, slot.part):
            continue
        if chances := _chances(interpreter, slot):
            belief[slot.name] = chances
        if (wish := interpreter.held(slot)) is None:
            continue
        if wish.without:
            extras["excluded"][slot.name] = list(wish.without)
        else:
            state[slot.name] = notation.as_json(slot, wish)
        if len(wish.among) > 1:
            extras["either"][slot.name] = list(wish.among)
    for slot, wishes in interpreter.shortlist.fallbacks.items():
        extras["fallbacks"][slot.name] = [notation.as_json(slot, wish) for wish in wishes]
    for field, wish in interpreter.shortlist.filters.items():
        if wish.without:
            extras["excluded"][field.name] = list(wish.without)
        else:
            extras["preferred"][field.name] = notation.as_json(field, wish)
    return Status(state, belief, requested, done, _result(interpreter, state) if done else None, dict(extras))


def _is_skipped(interpreter: Interpreter, part: Part) -> bool:
    return any(interpreter.held(gate) == Wish(("no",)) for gate in part.gates)


def _chances(interpreter: Interpreter, slot: Slot) -> dict[str, float]:
    belief, notation = interpreter.manager.tracker.belief, interpreter.notation
    chances = defaultdict[str, float](float)
    for code, chance in zip(
        belief.codes[0, slot.index].tolist(), belief.chances[0, slot.index].tolist(), strict=True
    ):
        if code and not (wish := notation.codebook.wish(slot, code)).without:
            chances[str(notation.as_json(slot, wish))] += chance
    return {value: round(chance, 4) for value, chance in chances.items()}


def _result(interpreter: Interpreter, state: dict[str, Any]) -> dict[str, Any]:
    """What was agreed. With several parts, each row is under `bookings`, since their columns may clash."""
    manager, notation = interpreter.manager, interpreter.notation
    parts = manager.layout.parts
    if parts[0].mode == Mode.SEARCH:
        result, rows = dict(state), manager.search.row
    else:
        agreed = notation.wishes(manager.agreed[0])
        result = {
            slot.name: notation.as_json(slot, wish) for slot, wish in agreed.items() if not wish.without
        }
        rows = manager.booked[0]
    for part, row in zip(parts, rows.tolist(), strict=True):
        if row < 0 or part.sheet is None:
            continue
        cells: dict[str, Any] = {column: values[row] for column, values in part.sheet.columns.items()}
        for field in part.fields:
            if field.column and (cell := notation.cell(field, row)):
                cells[field.column] = cells[field.name] = notation.as_json(field, cell)
        if len(parts) == 1:
            result |= cells
        else:
            result |= {
                slot.name: cells[slot.name] for slot in part.slots if slot.column and slot.name in cells
            }
            result.setdefault("bookings", {})[part.name] = cells
    return result
