"""Where a live slot dialogue stands, in JSON values."""

from collections import defaultdict
from typing import Any

from dialoom.contracts.talk import Status
from dialoom.slots.live import Live
from dialoom.slots.ontology import Mode, Slot


def report(live: Live, requested: list[str], done: bool) -> Status:
    manager, notation = live.manager, live.notation
    state, belief, extras = {}, {}, defaultdict[str, dict[str, Any]](dict)
    for slot in manager.layout.slots:
        if not manager.tracker.belief.best[0, slot.index] or live.is_declined(slot.part):
            continue
        if chances := _chances(live, slot):
            belief[slot.name] = chances
        if (wish := live.held(slot)) is None:
            continue
        if wish.without:
            extras["excluded"][slot.name] = list(wish.without)
        else:
            state[slot.name] = notation.as_json(slot, wish)
        if len(wish.among) > 1:
            extras["either"][slot.name] = list(wish.among)
    for slot, wishes in live.shortlist.fallbacks.items():
        extras["fallbacks"][slot.name] = [notation.as_json(slot, wish) for wish in wishes]
    for field, wish in live.shortlist.filters.items():
        if wish.without:
            extras["excluded"][field.name] = list(wish.without)
        else:
            extras["preferred"][field.name] = notation.as_json(field, wish)
    return Status(state, belief, requested, done, _result(live, state) if done else None, dict(extras))


def _chances(live: Live, slot: Slot) -> dict[str, float]:
    belief, notation = live.manager.tracker.belief, live.notation
    codes, weights = belief.codes[0, slot.index], belief.chances[0, slot.index]
    chances = defaultdict[str, float](float)
    for code, chance in zip(codes.tolist(), weights.tolist(), strict=True):
        if code and not (wish := notation.codebook.wish(slot, code)).without:
            chances[str(notation.as_json(slot, wish))] += chance
    return {value: round(chance, 4) for value, chance in chances.items()}


def _result(live: Live, state: dict[str, Any]) -> dict[str, Any]:
    """What was agreed. With several parts, each row is under `bookings`, since their columns may clash."""
    manager, notation = live.manager, live.notation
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
                several = len(cell.among) > 1
                cells[field.name] = cells[field.column] = (
                    [*cell.among] if several else notation.as_json(field, cell)
                )
        if len(parts) == 1:
            result |= cells
        else:
            result |= {
                slot.name: cells[slot.name] for slot in part.slots if slot.column and slot.name in cells
            }
            result.setdefault("bookings", {})[part.name] = cells
    return result
