"""What simulated users want."""

import numpy as np

from dialoom.batch import Array, Rng
from dialoom.simulators.slots.behaviour import Goals
from dialoom.slots.codebook import ANY, UNKNOWN
from dialoom.slots.index import RowIndex, count_rows
from dialoom.slots.layout import Layout
from dialoom.slots.ontology import Mode, Part

MOST_QUESTIONS = 2
DRAWS, ROUNDS = 32, 40  # for each user who still lacks a goal with the wanted number of matches


def draw_wishes(layout: Layout, goals: Goals, size: int, rng: Rng) -> Array:
    """[user, slot] codes. Some row meets each part's wishes, if any meets those that it inherits."""
    codebook = layout.codebook
    wishes = (codebook.first + rng.integers(codebook.count, size=(size, len(layout.slots)))).astype(np.int32)
    for part in layout.parts:
        inherited = np.zeros_like(wishes)
        for slot in part.slots:
            if slot.spec.default:
                source = layout.ontology.slots[slot.spec.default]
                keeps = slot.spec.fixed | (rng.random(size) < goals.keep_default)
                inherited[:, slot.index] = codebook.carried(source, slot, wishes[:, source.index]) * keeps
        if table := layout.tables.get(part.index):
            drawn = table.codes[_rows_meeting(table, inherited, layout, rng)]
            drawn[(rng.random(drawn.shape) < goals.indifferent) & layout.allows_any] = ANY
            wishes = np.where(layout.owns[part.index] & layout.has_column, drawn, wishes)
        wishes = np.where(inherited != UNKNOWN, inherited, wishes)
        if table and part.mode == Mode.SEARCH:
            wishes *= _some_slots(wishes.shape, goals.wishes, rng)
            if goals.matches:
                _draw_evenly(wishes, table, layout, goals.wishes, goals.matches, rng)
    return wishes


def draw_questions(part: Part, goals: Goals, size: int, rng: Rng) -> Array:
    """[user, MOST_QUESTIONS] fields to ask about, with -1 for none."""
    questions = np.full((size, MOST_QUESTIONS), -1, np.int16)
    if part.key:
        least, most = goals.questions if part.mode == Mode.SEARCH else goals.booking_questions
        fields = np.array([-1, *(told.index for told in part.info)])  # as in PyDial, a draw may be the name
        first = rng.integers(len(fields), size=size)
        second = (first + 1 + rng.integers(max(len(fields) - 1, 1), size=size)) % len(fields)
        count = rng.integers(least, most + 1, size)
        questions[:, 0] = np.where(count > 0, fields[first], -1)
        questions[:, 1] = np.where(count > 1, fields[second], -1)
    return questions


def _rows_meeting(table: RowIndex, wishes: Array, layout: Layout, rng: Rng) -> Array:
    if not wishes.any():
        return rng.integers(table.rows, size=len(wishes))
    distinct, inverse = np.unique(wishes, axis=0, return_inverse=True)
    bits = table.matching(distinct, layout.codebook)
    counts = count_rows(bits)
    rows = np.nonzero(np.unpackbits(bits.view(np.uint8), axis=1, bitorder="little"))[1]
    drawn = (counts.cumsum() - counts)[inverse] + (rng.random(len(wishes)) * counts[inverse]).astype(int)
    return np.append(rows, 0)[drawn]


def _some_slots(shape: tuple[int, ...], count: int, rng: Rng) -> Array:
    if count >= shape[1]:
        return np.ones(shape, bool)
    keys = rng.random(shape)
    return keys < np.partition(keys, count, axis=1)[:, count, None]


def _draw_evenly(
    wishes: Array, table: RowIndex, layout: Layout, count: int, matches: tuple[int, int], rng: Rng
) -> None:
    """Replace goals with PyDial's kind, for as many users as the table makes that feasible."""
    codebook, served = layout.codebook, 0
    for _ in range(ROUNDS):
        size = min(max(DRAWS * (len(wishes) - served), 1024), 2**22 // len(table.everything))
        offsets = (rng.random((size, wishes.shape[1]), np.float32) * (codebook.count + 1)).astype(np.int32)
        drawn = np.where(offsets >= codebook.count, ANY, codebook.first + offsets)
        drawn *= _some_slots(drawn.shape, count, rng)
        found = count_rows(table.matching(drawn, codebook))
        fitting = drawn[(found >= matches[0]) & (found <= matches[1])][: len(wishes) - served]
        wishes[served : served + len(fitting)] = fitting
        served += len(fitting)
        if served == len(wishes):
            return
