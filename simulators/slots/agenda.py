"""What each simulated user wants, has yet to say, and is saying now. `at` is always an array of rows."""

import numpy as np

from dialoom.batch import Array, Batch, Rng
from dialoom.simulators.slots.behaviour import Behaviour, Traits
from dialoom.simulators.slots.goals import MOST_QUESTIONS, draw_questions, draw_wishes
from dialoom.slots.belief import total
from dialoom.slots.codebook import ANY, UNKNOWN
from dialoom.slots.layout import Layout
from dialoom.slots.moves import User, UserMoves
from dialoom.slots.ontology import Mode

TRAITS = {name: column for column, name in enumerate(Traits.model_fields)}


class Agenda(Batch):
    """PyDial's stack of acts, kept as a priority for each wish that is still to be told."""

    def __init__(self, layout: Layout, behaviour: Behaviour, size: int, rng: Rng) -> None:
        self.layout = layout
        self.rng = rng
        least, most = np.array([getattr(behaviour.traits, name) for name in TRAITS], np.float32).T
        self.traits = least + (most - least) * rng.random((size, len(TRAITS)), np.float32)
        self.goal = draw_wishes(layout, behaviour.goal, size, rng)  # [user, slot]; UNKNOWN: never thought of
        self.part = np.zeros(size, int)
        self.pending = (self.goal != UNKNOWN) * (1 + rng.random(self.goal.shape, np.float32))  # highest first
        for slot in layout.slots:
            if slot.spec.default:  # what goes without saying
                source = layout.ontology.slots[slot.spec.default]
                default = layout.codebook.carried(source, slot, self.goal[:, source.index])
                self.pending[:, slot.index] *= self.goal[:, slot.index] != default
        # "I want a restaurant" comes first.
        self.entity_pending = np.full(size, layout.mode[0] >= Mode.BOOKING)
        self.as_questions = np.zeros(size, bool)  # pending wishes come out as "is it cheap?"
        # [user, part, question], with room for one more that a silent change of goal adds.
        self.questions = np.full((size, len(layout.parts), MOST_QUESTIONS + 1), -1, np.int16)
        for part in layout.parts:
            self.questions[:, part.index, :-1] = draw_questions(part, behaviour.goal, size, rng)
        self.answered = np.zeros((size, MOST_QUESTIONS + 1), bool)
        self.heard_of = np.full(size, -1)  # the row that the answers are about
        self.accepted = np.full(size, -1)
        self.excluded = np.full(size, -1)
        self.move = UserMoves.blank(size, len(layout.slots))
        self.previous = self.move

    def chance(self, trait: str, at: Array) -> Array:
        return self.traits[at, TRAITS[trait]]

    def does(self, trait: str, at: Array) -> Array:
        return self.rng.random(len(at), np.float32) < self.chance(trait, at)

    def either(self, first: str, second: str, at: Array) -> tuple[Array, Array]:
        """Two traits that exclude each other."""
        roll, chance = self.rng.random(len(at), np.float32), self.chance(first, at)
        return roll < chance, (roll >= chance) & (roll < chance + self.chance(second, at))

    def begin_turn(self) -> None:
        self.previous, self.move = self.move, UserMoves.blank(*self.goal.shape)

    def waiting(self, at: Array) -> Array:
        """[at, slot]: the priorities of what is still to be told in the present part."""
        return self.pending[at] * self.layout.asks[self.part[at]]

    def has_more(self, at: Array) -> Array:
        return self.entity_pending[at] | (total(self.waiting(at)) > 0)

    def open_questions(self, at: Array) -> Array:
        return (self.questions[at, self.part[at]] >= 0) & ~self.answered[at]

    def forget_answers(self, at: Array) -> None:
        self.answered[at], self.heard_of[at] = False, -1

    def say(self, at: Array, type: int | Array) -> None:
        self.move.type[at] = type

    def tell(self, at: Array, slot: Array, type: int | Array = User.INFORM) -> None:
        """State the wish for one slot, which then no longer waits."""
        self.move.type[at], self.move.values[at, slot] = type, self.goal[at, slot]
        self.pending[at, slot] = 0

    def question(self, at: Array, slot: Array) -> None:
        """Ask whether the offer meets a wish."""
        self.tell(at, slot, User.CONFIRM)
        self.move.asks[at, 0] = slot

    def ask(self, at: Array, several: bool) -> None:
        """Ask the first open question, and perhaps further ones."""
        self.say(at, User.REQUEST)
        unasked, fields = self.open_questions(at), self.questions[at, self.part[at]]
        going = np.arange(len(at))
        for position in range(MOST_QUESTIONS + 1 if several else 1):
            first = unasked[going].argmax(axis=1)
            self.move.asks[at[going], position], unasked[going, first] = fields[going, first], False
            going = going[(total(unasked[going]) > 0) & self.does("ask_more", at[going])]
            if not len(going):
                break
        naming = at[(self.move.asks[at, 1] < 0) & self.does("name_row", at)]
        self.move.row[naming] = self.heard_of[naming]

    def repeat(self, at: Array) -> None:
        self.move.put(at, self.previous.take(at))

    def go_on(self, at: Array, elaborate: bool = True) -> None:
        """Say what is next on the agenda. Below everything lies goodbye."""
        more = self.has_more(at)
        self.say(at[~more], User.BYE)
        at = at[more]
        slot = self.waiting(at).argmax(axis=1)
        asking = self._is_question(at, slot)
        self.question(at[asking], slot[asking])
        at = at[~asking]
        self.say(at, User.INFORM)
        self.add_next(at)
        if elaborate:
            self.elaborate(at)

    def elaborate(self, at: Array) -> None:
        """Over-answer: add the next wishes, each with the same chance."""
        while len(at := at[self.does("add_more", at)]):
            at = self.add_next(at)

    def add_next(self, at: Array) -> Array:
        """Add the top of the agenda to the move, if it is a statement. Returns where it was."""
        naming = self.entity_pending[at]
        self.move.names_entity[at[naming]], self.entity_pending[at[naming]] = True, False
        rest = at[~naming]
        waiting = self.waiting(rest)
        slot = waiting.argmax(axis=1)
        adding = (total(waiting) > 0) & ~self._is_question(rest, slot)
        rest, slot = rest[adding], slot[adding]
        self.tell(rest, slot, self.move.type[rest])
        return np.concatenate([at[naming], rest])

    def _is_question(self, at: Array, slot: Array) -> Array:
        return self.as_questions[at] & ~self.entity_pending[at] & (self.goal[at, slot] > ANY)
