"""The noise channel for slot dialogues: confusions of an act's type, slots or values, as in PyDial."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from dialoom.acts import DONTCARE
from dialoom.batch import Array, Rng, any_allowed, draw
from dialoom.profiles import Noise
from dialoom.simulators.noise import draw_lists
from dialoom.slots.belief import total
from dialoom.slots.codebook import ANY, UNKNOWN
from dialoom.slots.layout import Layout
from dialoom.slots.moves import Heard, User, UserMoves, among, digest
from dialoom.slots.ontology import Slot

TYPE, SLOTS, VALUE = 0.2, 0.3, 0.5  # the shares of the three sorts of confusion
NEIGHBOURS = 6
BLOCK = 500  # a long vocabulary is compared in alphabetical blocks, which keeps the work linear
REDRAWS = 8


class Neighbours:
    """For each word, the few others that it may be mistaken for."""

    def __init__(self, size: int) -> None:
        self.ids = np.repeat(np.arange(size), NEIGHBOURS).reshape(size, NEIGHBOURS)
        self.weights = np.ones((size, NEIGHBOURS), np.float32)

    def add(self, words: Sequence[str], ids: Array, rows: Array | None = None) -> None:
        """Words are confused only with others of the same call. `rows` are where they are looked up."""
        rows = ids if rows is None else rows
        rng = np.random.default_rng(0)  # ties fall the same way in every run
        for block in np.array_split(np.argsort(words), -(-len(words) // BLOCK)):
            if (count := min(NEIGHBOURS, len(block) - 1)) < 1:
                continue
            texts = [words[i] for i in block]
            distances = cdist(texts, texts, scorer=Levenshtein.distance).astype(float).clip(1)
            np.fill_diagonal(distances, np.inf)
            nearest = (distances + rng.random(distances.shape)).argsort(axis=1)[:, :count]
            closeness = 1 / np.take_along_axis(distances, nearest, axis=1)
            self.weights[rows[block]] = 0
            self.weights[rows[block], :count] = closeness / closeness.sum(axis=1, keepdims=True) + 0.15
            self.ids[rows[block], :count] = ids[block][nearest]

    def draw(self, rows: Array, rng: Rng) -> Array:
        return self.ids[rows, draw(self.weights.take(rows, axis=0), rng)]


class Channel:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        codebook, fields = layout.codebook, layout.ontology.fields
        self.types = Neighbours(len(User))
        self.types.add([type.name.lower() for type in User], np.arange(len(User)))
        self.types.weights[self.types.ids == User.BYE] = 0  # nobody is hung up on by mistake

        self.fields = Neighbours(len(fields))
        self.of_part = np.zeros((len(layout.parts), len(fields)), bool)
        self.key = np.array([part.key.index if part.key else -1 for part in layout.parts])
        for part in layout.parts:
            indexes = np.array([field.index for field in part.fields])
            self.fields.add([field.name for field in part.fields], indexes)
            self.of_part[part.index, indexes] = True
        others = self.fields.weights * ~np.isin(self.fields.ids, self.key)
        self.fields.weights = np.where(others.any(axis=1, keepdims=True), others, self.fields.weights)

        # "Any" has a row of its own for each slot, after the codes.
        self.values = Neighbours(codebook.size + len(layout.slots))
        for slot in layout.slots:
            codes = list(codebook.codes(slot))
            words = [*(self._spelling(slot, code) for code in codes), DONTCARE]
            self.values.add(words, np.array([*codes, ANY]), np.array([*codes, codebook.size + slot.index]))

    def _spelling(self, slot: Slot, code: int) -> str:
        wish = self.layout.codebook.as_in_table(code)
        return wish.among[0] if wish.among else f"{wish.low:g} {wish.high:g}"

    def transmit(self, moves: UserMoves, part: Array, noise: Noise, rng: Rng) -> Heard:
        lists = draw_lists(noise, len(part), rng)
        entries = moves.take(lists.dialogue)
        # [rank, dialogue], with the truth last: no entry may equal it or another entry.
        prints = np.full((len(noise.truth_ranks) + 1, len(part)), -1)
        at = np.flatnonzero(~lists.true)
        if len(at):
            prints[-1] = fingerprint(moves)
        for _ in range(REDRAWS):
            if not len(at):
                break
            dialogue, rank = lists.dialogue[at], lists.rank[at]
            confused = self._confuse(moves.take(dialogue), part[dialogue], rng)
            entries.put(at, confused)
            prints[rank, dialogue] = drawn = fingerprint(confused)
            at = at[(prints.take(dialogue, axis=1) == drawn).sum(axis=0) > 1]
        # What still is not distinct goes unheard.
        entries.put(at, UserMoves.blank(len(at), moves.values.shape[1]))
        return Heard(entries, lists.dialogue, lists.rank, lists.score)

    def _confuse(self, moves: UserMoves, part: Array, rng: Rng) -> UserMoves:
        valued = (total(moves.values) > 0) | (moves.row >= 0)
        movable = (valued | (moves.asks[:, 0] >= 0)) & ~moves.names_entity
        slots, value = SLOTS * (movable & ~moves.indifferent), VALUE * (valued & ~moves.indifferent)
        roll = rng.random(len(part)) * (TYPE + slots + value)
        for confuse, chosen in (
            (self._mistake_value, roll < value),
            (self._mistake_slots, (roll >= value) & (roll < value + slots)),
            (self._mistake_type, roll >= value + slots),
        ):
            if len(at := np.flatnonzero(chosen)):
                confuse(moves, at, part[at], rng)
        # "Is it cheap?" asks about whichever slots it ended up with.
        at = np.flatnonzero((moves.type == User.CONFIRM) & (total(moves.values) > 0))
        moves.asks[at, 0] = moves.values[at].argmax(axis=1)
        return moves

    def _mistake_type(self, moves: UserMoves, at: Array, part: Array, rng: Rng) -> None:
        types = self.types.draw(moves.type[at], rng)
        moves.put(at, UserMoves.blank(len(at), moves.values.shape[1]))
        moves.type[at] = types
        field = any_allowed(self.of_part[part], rng)
        asks = among(types, User.REQUEST, User.CONFIRM)
        moves.asks[at[asks], 0] = field[asks]
        states = among(types, User.INFORM, User.CONFIRM, User.AFFIRM, User.NEGATE, User.REQALTS)
        self._invent_values(moves, at[states], field[states], rng)
        naming = states & (field == self.key[part])
        self._invent_rows(moves, at[naming], part[naming], rng)

    def _mistake_slots(self, moves: UserMoves, at: Array, part: Array, rng: Rng) -> None:
        entry, question = np.nonzero(moves.asks[at] >= 0)
        moves.asks[at[entry], question] = self.fields.draw(moves.asks[at[entry], question], rng)
        entry, slot = np.nonzero(moves.values[at])
        naming = moves.row[at] >= 0
        sources = np.concatenate([slot, self.key[part[naming]]])
        moves.values[at], moves.denied[at], moves.row[at] = UNKNOWN, UNKNOWN, -1
        self._invent_values(
            moves, np.concatenate([at[entry], at[naming]]), self.fields.draw(sources, rng), rng
        )

    def _mistake_value(self, moves: UserMoves, at: Array, part: Array, rng: Rng) -> None:
        naming = moves.row[at] >= 0
        self._invent_rows(moves, at[naming], part[naming], rng)
        at = at[~naming]
        slot = any_allowed(moves.values[at] != UNKNOWN, rng)
        # In "not that, this", either value may be misheard.
        denial = (moves.denied[at] != UNKNOWN) & (rng.random(len(at)) < 0.5)
        codes = np.where(denial, moves.denied[at], moves.values[at, slot])
        size = self.layout.codebook.size
        mistaken = self.values.draw(np.where((codes == ANY) | (codes >= size), size + slot, codes), rng)
        moves.denied[at[denial]] = mistaken[denial]
        moves.values[at[~denial], slot[~denial]] = mistaken[~denial]

    def _invent_values(self, moves: UserMoves, at: Array, field: Array, rng: Rng) -> None:
        """An even draw of a value or "any", for the fields that are slots."""
        is_slot, codebook = field < moves.values.shape[1], self.layout.codebook
        at, slot = at[is_slot], field[is_slot]
        offset = (rng.random(len(at)) * (codebook.count[slot] + 1)).astype(int)
        moves.values[at, slot] = np.where(offset == codebook.count[slot], ANY, codebook.first[slot] + offset)

    def _invent_rows(self, moves: UserMoves, at: Array, part: Array, rng: Rng) -> None:
        for table, within in self.layout.by_table(part):
            moves.row[at[within]] = rng.integers(table.rows, size=len(within))


@lru_cache(maxsize=4)
def channel_for(layout: Layout) -> Channel:
    return Channel(layout)


def fingerprint(moves: UserMoves) -> Array:
    content = (digest(moves.values) * 31 + digest(moves.asks)) * 131 + moves.row
    return (
        ((content * 8191 + moves.denied) * 16 + moves.type) * 4 + 2 * moves.indifferent + moves.names_entity
    )
