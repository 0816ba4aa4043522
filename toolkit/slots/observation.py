"""What a policy sees of a slot dialogue. Slots are described alike, so what is learned of one serves all."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.observation import Observation, Phrases
from dialoom.slots import spaces
from dialoom.slots.actions import HEARD, POSITIONED, SURE, Level, Verb, level
from dialoom.slots.belief import total
from dialoom.slots.codebook import ANY, UNKNOWN
from dialoom.slots.moves import System, User, digest
from dialoom.slots.ontology import Mode

if TYPE_CHECKING:
    from dialoom.slots.manager import SlotsManager

FEW = 3  # with no more matches than this, a search has nothing left to ask


class SlotsObservation(Observation):
    """Arrays by position are [dialogue, position] over the present part's ordinary slots."""

    def __init__(self, manager: "SlotsManager") -> None:
        self.manager = manager
        self.actions = manager.actions
        layout, search = manager.layout, manager.search
        self.size = len(manager.part)
        self.mode = layout.mode[manager.part]
        self.occupied = layout.occupied[manager.part]
        self.wishes = self._by_position(manager.wishes)
        self.confidence = self._by_position(manager.tracker.belief.confidence) * (self.wishes != UNKNOWN)
        self.unknown = self.occupied & (self.wishes == UNKNOWN)
        self.filled = (self.wishes != UNKNOWN) & (self.confidence < SURE)
        self.searching = self.mode == Mode.SEARCH
        self.hopeless = (self.mode >= Mode.BOOKING) & (search.candidate < 0)
        self.row_fits = (search.row >= 0) & (search.row == search.candidate) & ~search.exhausted
        self.over = manager.finished | (manager.leaving >= SURE)

    def _by_position(self, per_slot: Array) -> Array:
        return self.manager.layout.by_position(per_slot, self.manager.part)

    @cached_property
    def rival(self) -> Array:
        """By position: the chance of the second value."""
        return self._by_position(self.manager.tracker.belief.chances[:, :, 1])

    @cached_property
    def variety(self) -> Array:
        """By position: how well the slot tells rows apart."""
        layout = self.manager.layout
        return layout.variety[layout.slot_at[self.manager.part]]

    @cached_property
    def times_asked(self) -> Array:
        return self._by_position(self.manager.times_asked)

    @cached_property
    def question(self) -> Array:
        """[dialogue]: the chance that a question awaits its answer."""
        return total(self.manager.tracker.asked).clip(0, 1)

    @cached_property
    def at_a_loss(self) -> Array:
        """[dialogue]: the first turn told nothing to search by, so an open question is in order."""
        return (self.manager.turn == 0) & (total(self.wishes) == 0) & (self.manager.search.row < 0)

    @cached_property
    def mask(self) -> Array:
        if self.manager.masks:
            return self.sensible
        mask, verbs = self.actions.blank_mask(self.size)
        verbs[:, :-1] = self.occupied[:, :, None]
        mask[:, self.actions.offer] = mask[:, self.actions.positioned :] = True
        verbs[:, -1, Verb.CONFIRM] = ~self.searching
        return self._closing_when_over(mask)

    @cached_property
    def sensible(self) -> Array:
        """The mask when masks are on."""
        manager, of = self.manager, self.actions.of
        mask, verbs = self.actions.blank_mask(self.size)
        count, has_row = total(self.filled)[:, None], manager.search.row >= 0
        # What the user plainly asked for comes first, whatever a learner makes of it.
        free = ~(has_row & ((self.question >= SURE) | (manager.wants_other >= SURE)) & manager.ready())
        unknown, filled = self.unknown & (free & ~self.hopeless)[:, None], self.filled & free[:, None]
        verbs[:, :-1, Verb.REQUEST] = unknown
        verbs[:, :-1, Verb.APOLOGISE] = verbs[:, :-1, Verb.CONFIRM] = filled
        verbs[np.arange(self.size), filled.argmax(axis=1), Verb.CONFIRM_ALL] = free & (count[:, 0] > 1)
        verbs[:, :-1, Verb.IMPLICIT] = unknown & (count == 1)
        verbs[:, :-1, Verb.IMPLICIT_ALL] = unknown & (count > 1)
        verbs[:, :-1, Verb.SELECT] = filled & (self.rival >= 0.1)

        # A search offers only once it has been told something, or has asked in vain.
        informed = (total(self.wishes != UNKNOWN) > 0) | has_row | (manager.turn >= 3)
        reviewing = (manager.accepted >= HEARD) & manager.ready()
        mask[:, self.actions.offer] = manager.ready() & informed & ~reviewing
        verbs[:, -1, Verb.CONFIRM] = reviewing
        mask[:, of(Verb.ANSWER)] = self.searching & self.row_fits & (self.question >= HEARD)
        mask[:, of(Verb.ALTERNATIVES)] = self.row_fits & (manager.wants_other >= 0.05) & manager.ready()
        mask[:, of(Verb.REQMORE)] = self.searching & (self.row_fits & free & ~manager.news | self.at_a_loss)
        mask[:, of(Verb.CLOSE)] = manager.leaving >= 0.5
        return self._closing_when_over(mask)

    def _closing_when_over(self, mask: Array) -> Array:
        mask[self.over] = np.arange(len(self.actions)) == self.actions.of(Verb.CLOSE)
        return mask

    @cached_property
    def levels(self) -> Array:
        """[dialogue, position], with the closing slot last. A slot that is not worth asking is skipped."""
        search = self.manager.search
        settled = self.hopeless | self.searching & ((search.matches <= FEW) | (search.row >= 0))
        skipped = ~self.occupied | self.unknown & settled[:, None]
        ordinary = np.where(skipped, Level.CONFIRMED, level(self.confidence))
        return np.column_stack([ordinary, level(self.manager.accepted)]).astype(np.int8)

    @cached_property
    def states(self) -> Array:
        return self._state_keys(self.levels)

    def _state_keys(self, levels: Array) -> Array:
        manager = self.manager
        gates = [part.slots[0].index for part in manager.layout.parts if part.is_gate]
        taken = manager.agreed[:, gates] == manager.codebook.yes[gates]
        under_way = np.column_stack([manager.part + 1, levels]) * ~manager.finished[:, None]
        return np.where(self.over & ~manager.finished, -1, digest(np.column_stack([taken, under_way])))

    def tabular(self, reduced: bool) -> tuple[Array, Array]:
        exists = np.column_stack([self.occupied, self.mode != Mode.QUESTION])
        if not reduced:
            return self.states, self._closing_when_over(spaces.full_actions(exists, self.actions))
        levels = spaces.reduce_states(self.levels)
        mask = spaces.reduced_actions(levels, exists, self.actions)
        return self._state_keys(levels), self._closing_when_over(mask)

    @cached_property
    def _doubt(self) -> Array:
        """[dialogue]: the chance that some wish is wrong."""
        return 1 - np.where(self.wishes != UNKNOWN, self.confidence, 1).prod(axis=1)

    @cached_property
    def _summary(self) -> Array:
        """[dialogue, feature]: the state in terms that do not depend on the number of slots."""
        manager, layout = self.manager, self.manager.layout
        known, matches = self.wishes != UNKNOWN, manager.search.matches
        columns = [
            np.ones(self.size),
            total(self.unknown) / layout.width,
            total(self.unknown) == 0,
            total(self.wishes > ANY).clip(0, 6) / 3,
            total(known).clip(0, 6) / 3,
            total(self.filled).clip(0, 6) / 3,
            self._doubt,
            1 - np.where(known, self.confidence, 1).min(axis=1),
            self.hopeless,
            matches == 1,
            matches <= FEW,
            np.log1p(matches) / 5,
            manager.search.row >= 0,
            self.row_fits,
            manager.search.exhausted,
            manager.news,
            self.question,
            manager.wants_other,
            manager.leaving,
            manager.accepted,
            self.over,
            manager.turn.clip(0, layout.most_turns) / layout.most_turns,
            manager.repeats / 3,
            manager.pardoned,
            manager.part / len(layout.parts),
        ]
        return np.array(columns, np.float32).T

    @cached_property
    def features(self) -> Array:
        manager = self.manager
        return np.column_stack(
            [
                self._summary,
                manager.tracker.acts,
                manager.said.type[:, None] == np.arange(len(System)),
                manager.part[:, None] == np.arange(1, len(manager.layout.parts)),
                self.confidence,
            ]
        ).astype(np.float32, copy=False)

    @cached_property
    def action_features(self) -> Array:
        """A block for the verb, one for the slot that it is aimed at, and one for what it would achieve."""
        manager, actions = self.manager, self.actions
        verb, position, closing = actions.verb, actions.position, actions.position == actions.closing
        kinds = np.where(closing & (verb < POSITIONED), len(Verb) + (verb == Verb.CONFIRM), verb)
        just_asked = self._by_position(manager.said.slot[:, None] == np.arange(manager.wishes.shape[1]))
        of_slot = [
            self.unknown,
            (1 - self.confidence) * ~self.unknown,
            self.filled,
            self.rival,
            self.wishes == ANY,
            self.variety,
            self.times_asked.clip(0, 3) / 3,
            just_asked,
        ]
        doubt = self._doubt
        offers = kinds >= len(Verb)
        checks = (verb >= Verb.CONFIRM_ALL) & (verb <= Verb.IMPLICIT_ALL) & ~closing
        effects = [
            (offers, doubt),
            (offers, total(self.unknown) / manager.layout.width),
            (offers, np.log1p(manager.search.matches) / 5),
            (offers, self.row_fits),
            (offers, self.hopeless * doubt),
            (offers | (verb == Verb.ANSWER), self.question * (manager.search.candidate >= 0)),
            (checks, doubt),
            (checks, total(self.filled) > 0),
            (verb == Verb.ALTERNATIVES, manager.wants_other),
            (verb == Verb.REQMORE, self.row_fits * (1 - self.question)),
            (verb == Verb.CLOSE, np.maximum(manager.leaving, self.over)),
            (~closing, self.row_fits),
        ]
        start = len(Verb) + 2
        block = np.zeros((self.size, len(actions), start + len(of_slot) + len(effects) + 1), np.float32)
        block[:, np.arange(len(actions)), kinds] = 1
        aimed_at = np.array(of_slot, np.float32).transpose(1, 2, 0)[:, position[~closing]]
        block[:, : actions.closing * POSITIONED, start : start + len(of_slot)] = aimed_at
        for column, (which, amount) in enumerate(effects, start + len(of_slot)):
            block[:, which, column] = amount[:, None]
        block[:, :, -1] = manager.last_action[:, None] == np.arange(len(actions))
        return block

    @cached_property
    def state_phrases(self) -> Phrases:
        manager, layout = self.manager, self.manager.layout
        flags = {
            "no_match": self.hopeless,
            "few_matches": manager.search.matches <= FEW,
            "row_fits": self.row_fits,
            "question": self.question >= 0.5,
            "wants_other": manager.wants_other >= 0.5,
            "over": self.over,
            "all_known": total(self.unknown) == 0,
        }
        texts = ["", *flags, *(f"user_{act.name.lower()}" for act in User)]
        words = [each.name.lower() for each in Level]
        slot_ids = len(texts) + len(Level) * np.column_stack(
            [layout.slot_at[manager.part], np.full(self.size, len(layout.slots))]
        )
        names = [*(slot.name for slot in layout.slots), "closing"]
        texts += [f"{name}_{word}" for name in names for word in words]
        ids = [
            np.array(list(flags.values())).T * np.arange(1, len(flags) + 1),
            1 + len(flags) + manager.tracker.acts.argmax(axis=1),
            (slot_ids + self.levels) * np.column_stack([self.occupied, self.mode != Mode.QUESTION]),
        ]
        return Phrases(texts, np.column_stack(ids))

    @cached_property
    def action_phrases(self) -> Phrases:
        """Each action's verb, its slot, and how well that slot is known."""
        layout, actions = self.manager.layout, self.actions
        verbs = [verb.name.lower() for verb in Verb] + ["offer", "review"]
        texts = ["", *verbs, *(slot.name for slot in layout.slots), *(f"({x.name.lower()})" for x in Level)]
        aimed = actions.position < actions.closing
        reviews = (actions.verb == Verb.CONFIRM) | (actions.verb == Verb.CONFIRM_ALL)
        ids = np.zeros((self.size, len(actions), 3), np.int32)
        ids[:, :, 0] = 1 + np.where(~aimed & (actions.verb < POSITIONED), len(Verb) + reviews, actions.verb)
        positions = actions.position[aimed]
        ids[:, aimed, 1] = 1 + len(verbs) + layout.slot_at[self.manager.part][:, positions]
        ids[:, aimed, 2] = len(texts) - len(Level) + level(self.confidence)[:, positions]
        return Phrases(texts, ids)
