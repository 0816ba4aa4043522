"""The manager of slot domains: follows a dialogue through its parts, and turns actions into acts."""

from collections.abc import Callable

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.domain import Manager
from dialoom.slots.actions import HEARD, SURE, Actions, Verb
from dialoom.slots.belief import total
from dialoom.slots.codebook import ANY, UNKNOWN, Codebook
from dialoom.slots.layout import Layout
from dialoom.slots.moves import Heard, System, SystemMoves, User, among
from dialoom.slots.observation import SlotsObservation
from dialoom.slots.ontology import Mode, Part
from dialoom.slots.search import Search
from dialoom.slots.tracker import Tracker

ASSUMED = 0.9  # belief in a default value, or in a row that was picked: short of sure, so it is read back
WORTH_ANSWERING = 0.04  # a needless answer costs less than a missed one


class SlotsManager(Manager):
    def __init__(
        self,
        layout: Layout,
        codebook: Codebook,
        size: int,
        masks: bool = True,
        tracker: Callable[[Layout, Codebook, int], Tracker] = Tracker,
    ) -> None:
        self.layout = layout
        self.codebook = codebook
        self.masks = masks
        self.actions = Actions(layout.width)
        self.tracker = tracker(layout, codebook, size)
        self.search = Search(layout, codebook, size)
        slots = len(layout.slots)
        self.part = np.zeros(size, int)
        self.finished = np.zeros(size, bool)  # every part is done or skipped
        self.wishes = np.zeros((size, slots), np.int32)  # the present part's likeliest values
        self.agreed = np.zeros((size, slots), np.int32)  # those of finished parts
        self.booked = np.full((size, len(layout.parts)), -1, np.int32)
        self.accepted = np.zeros(size, np.float32)  # the closing slot: the chance that the user said yes
        self.wants_other: Array = np.zeros(size, np.float32)
        self.leaving = np.zeros(size, np.float32)
        self.news = np.zeros(size, bool)  # the last user turn changed a wish or the row
        self.turn = np.zeros(size, np.int16)
        self.times_asked = np.zeros((size, slots), np.int8)
        self.repeats = np.zeros(size, np.int8)  # turns that said just what the one before did
        self.last_action = np.full(size, -1)
        self.said = self.blank()  # what the user is answering
        self.pardoned = np.zeros(size, bool)  # they were asked to answer it again
        self.search.refresh(np.arange(size), self.part, self.wishes)

    def open(self) -> SystemMoves:
        return self.said

    def observe(self) -> SlotsObservation:
        return SlotsObservation(self)

    def hear(self, heard: Heard) -> None:
        tracker, search, said = self.tracker, self.search, self.said
        tracker.update(heard, said, np.column_stack([search.row, search.rejected[:, :3]]))
        mode, acts = self.layout.mode[self.part], tracker.acts
        changed = self.read_wishes()

        offering = among(said.type, System.OFFER, System.REVIEW, System.NO_OTHERS)
        self.wants_other = (acts[:, User.REQALTS] + offering * tracker.refusal) * (search.row >= 0)
        anything_else = (said.type == System.REQMORE) & (search.row >= 0)
        self.leaving = acts[:, User.BYE] + anything_else * tracker.refusal
        rejecting = self.wants_other > 0.5
        search.reject(np.flatnonzero(rejecting))
        search.refresh(np.flatnonzero(changed | rejecting), self.part, self.wishes)

        consent = tracker.consent * (offering & (mode != Mode.SEARCH))
        objection = acts[:, User.NEGATE] + acts[:, User.DENY] + acts[:, User.REQALTS]
        self.accepted = consent + (1 - consent - objection).clip(0, 1) * self.accepted
        self.accepted[changed | rejecting] = 0
        self.news = changed
        if len(named := np.flatnonzero(tracker.naming > 0.5)):
            self._turn_to_named(named, rejecting[named])
        self._advance()

    def _turn_to_named(self, at: Array, rejecting: Array) -> None:
        """Naming a row brings it under discussion. In a booking it picks the row, unless it is a question."""
        rows = self.tracker.named_row[at]
        another = (rows != self.search.row[at]) | rejecting
        self.news[at] |= another
        self.search.focus(at, rows)
        picks = (self.layout.mode[self.part[at]] == Mode.BOOKING) & (total(self.tracker.asked[at]) < 0.5)
        at, another = at[picks], another[picks]
        self.accepted[at] = np.maximum(ASSUMED * self.tracker.naming[at], self.accepted[at] * ~another)

    def say(self, actions: Array) -> SystemMoves:
        said = self.blank()
        said.type[:] = System.PARDON  # unless the action makes sense
        verb, position = self.actions.verb[actions], self.actions.position[actions]
        closing = position == self.actions.closing
        self._ask(said, np.flatnonzero(~closing), verb, position)

        others = np.flatnonzero((verb == Verb.ALTERNATIVES) & (self.search.row >= 0))
        if len(others):
            self.wants_other[others] = 1
            self.search.reject(others)
            self.search.refresh(others, self.part, self.wishes)
        reviews = closing & among(verb, Verb.CONFIRM, Verb.CONFIRM_ALL)
        offers = closing & among(verb, Verb.REQUEST, Verb.APOLOGISE, Verb.IMPLICIT, Verb.IMPLICIT_ALL)
        offers[others] = True
        self._offer(said, np.flatnonzero(offers | reviews & (self.accepted >= HEARD)), reviews)
        self._answer(said, np.flatnonzero((verb == Verb.ANSWER) & (self.search.row >= 0)))
        said.type[(verb == Verb.REQMORE) & (self.layout.mode[self.part] == Mode.SEARCH)] = System.REQMORE
        said.type[verb == Verb.CLOSE] = System.BYE

        self.tracker.asked *= ~said.told
        self.turn += self.turn < 10_000
        self.last_action = np.array(actions)
        return self._unless_repeated(said)

    def _unless_repeated(self, said: SystemMoves) -> SystemMoves:
        """After a turn that was hard to hear, ask for it again rather than say the same thing twice."""
        senseless, same = said.type == System.PARDON, said.fingerprint() == self.said.fingerprint()
        pardon = senseless | same & ~self.pardoned & (self.tracker.clarity < SURE) & (said.type != System.BYE)
        self.repeats += np.where(self.pardoned, pardon, same & ~pardon) & (self.repeats < 9)
        self.pardoned, at = pardon, np.flatnonzero(pardon)
        if not len(at):
            self.said = said
            return said
        context = said.take(np.arange(len(pardon)))
        context.put(at, self.said.take(at))  # the user will be answering the same thing as before
        said.put(at, self.blank().take(at))
        said.type[at], said.senseless = System.PARDON, senseless
        self.said = context
        return said

    def ready(self) -> Array:
        """[dialogue]: enough is known to offer, to read back, or to say that nothing matches."""
        mode = self.layout.mode[self.part]
        missing = total(self.layout.asks[self.part] & (self.wishes == UNKNOWN))
        hopeless = self.search.candidate < 0
        return (
            (mode == Mode.SEARCH)
            | (mode != Mode.QUESTION) & (missing == 0)
            | (mode == Mode.BOOKING) & hopeless
        )

    def blank(self) -> SystemMoves:
        return SystemMoves.blank(self.part, self.agreed, self.booked, len(self.layout.ontology.fields))

    def read_wishes(self) -> Array:
        """Take the wishes from the belief. Returns where they changed."""
        belief = self.tracker.belief
        usable = (belief.confidence >= HEARD) & ((belief.best != ANY) | self.layout.allows_any)
        wishes = belief.best * (usable & self.layout.owns[self.part])
        changed = total(wishes != self.wishes) > 0
        self.wishes = wishes
        return changed

    def _ask(self, said: SystemMoves, at: Array, verbs: Array, positions: Array) -> None:
        """The questions about ordinary slots."""
        at = at[self.layout.occupied[self.part[at], positions[at]]]
        verb, slot = verbs[at], self.layout.slot_at[self.part[at], positions[at]]
        belief, each = self.tracker.belief, np.arange(len(at))
        wishes, confidence = self.wishes[at], belief.confidence[at]
        doubtful = (wishes != UNKNOWN) & (confidence < SURE)
        known, rival = wishes[each, slot] != UNKNOWN, belief.codes[at, slot, 1]

        implicit = among(verb, Verb.IMPLICIT, Verb.IMPLICIT_ALL)
        stated = doubtful & among(verb, Verb.CONFIRM_ALL, Verb.IMPLICIT_ALL)[:, None]
        single = np.flatnonzero(verb == Verb.IMPLICIT)
        stated[single, np.where(doubtful[single], confidence[single], 2).argmin(axis=1)] = True
        stated &= doubtful
        stated[each, slot] = among(verb, Verb.CONFIRM, Verb.CONFIRM_ALL, Verb.SELECT)
        sensible = np.where(implicit, total(stated) > 0, known | (verb == Verb.REQUEST))
        sensible &= (verb != Verb.SELECT) | (rival != UNKNOWN)

        at, verb, slot = at[sensible], verb[sensible], slot[sensible]
        said.type[at] = _QUESTIONS[verb]
        said.values[at] = (wishes * stated)[sensible]
        said.slot[at] = np.where(said.type[at] == System.CONFIRM, -1, slot)
        said.other[at] = rival[sensible] * (verb == Verb.SELECT)
        self.times_asked[at, slot] += self.times_asked[at, slot] < 9

    def _offer(self, said: SystemMoves, at: Array, reviews: Array) -> None:
        """Whatever the closing slot calls for: a row, the form read back, or word that there is no row."""
        at = at[self.ready()[at]]
        search, mode = self.search, self.layout.mode[self.part[at]]
        said.values[at] = self.wishes[at]
        said.type[at] = np.where(reviews[at] | (mode == Mode.FORM), System.REVIEW, System.OFFER)
        at = at[mode != Mode.FORM]

        none = at[search.candidate[at] < 0]
        if len(none):
            said.type[none], search.row[none] = System.NO_MATCH, -1
            said.values[none] = search.conflict(self.part[none], self.wishes[none])
        at = at[search.candidate[at] >= 0]
        booking = self.layout.mode[self.part[at]] == Mode.BOOKING

        spent = search.exhausted[at] & (self.wants_other[at] > 0.5) & ~self.news[at]
        said.type[at[spent]] = System.NO_OTHERS
        said.listed[at[spent]] = search.rejected[at[spent], : said.LISTED]
        again = at[search.exhausted[at]]
        search.rejected[again], search.exhausted[again] = -1, False

        fresh = (search.candidate[at] != search.row[at]) | self.news[at]
        self.accepted[at] *= search.candidate[at] == search.row[at]
        said.row[at] = search.row[at] = search.candidate[at]
        for table, within in self.layout.by_table(self.part[at]):
            rows = at[within]
            # A new row is described in full, so that it cannot break a wish that was never heard.
            wanted = (fresh | booking)[within, None] | (self.wishes[rows] > ANY)
            said.shown[rows] = table.filled[said.row[rows]] & wanted
            said.values[rows] *= table.meets(said.row[rows], self.wishes[rows], self.codebook)
        said.shown[at[spent & ~booking]] = False
        said.told[at[~spent]] = self.tracker.asked[at[~spent]] >= WORTH_ANSWERING

        # In a search, a row that was just presented is not presented again for nothing.
        idle = at[~fresh & ~booking & ~spent & (self.said.type[at] == System.OFFER)]
        idle = idle[(total(said.told[idle]) == 0) & (self.tracker.acts[idle, User.INFORM] < 0.5)]
        said.type[idle], said.row[idle] = System.REQMORE, -1
        said.values[idle], said.shown[idle] = UNKNOWN, False

    def _answer(self, said: SystemMoves, at: Array) -> None:
        """Just the answers, about the row under discussion."""
        booking = self.layout.mode[self.part[at]] == Mode.BOOKING
        at = at[~booking]  # a booking is always restated, since a yes would then make it
        said.type[at], said.row[at] = System.OFFER, self.search.row[at]
        said.told[at] = self.tracker.asked[at] >= WORTH_ANSWERING

    def _advance(self) -> None:
        """Move past every part that is complete or ruled out."""
        if self.layout.mode[0] == Mode.SEARCH:
            return
        for part in self.layout.parts:
            at = np.flatnonzero((self.part == part.index) & ~self.finished)
            skipped = np.zeros(len(at), bool)
            for gate in part.gates:
                skipped |= self.agreed[at, gate.index] != self.codebook.yes[gate.index]
            if part.mode == Mode.QUESTION:
                slot = part.asked[0].index
                known = self.wishes[at, slot] != UNKNOWN
                complete = known & (self.tracker.belief.confidence[at, slot] >= SURE)
            else:
                complete = self.accepted[at] >= SURE
            done = at[complete & ~skipped]
            self.agreed[done] += self.wishes[done]
            self.booked[done, part.index] = self.search.row[done]
            at = at[complete | skipped]
            if part is self.layout.parts[-1]:
                self.finished[at] = True
            elif len(at):
                self.enter(self.layout.parts[part.index + 1], at)

    def enter(self, part: Part, at: Array) -> None:
        self.part[at] = part.index
        self.accepted[at] = self.wants_other[at] = self.tracker.asked[at] = 0
        self.search.reset(at)
        belief = self.tracker.belief
        for slot in part.slots:
            if slot.spec.default:
                source = self.layout.ontology.slots[slot.spec.default]
                codes = self.agreed[at, source.index]
                if source.type == "choice" and source.column:  # "any" has become the booked row's value
                    rows, table = self.booked[at, source.part.index], self.layout.tables[source.part.index]
                    codes = np.where(rows >= 0, table.codes[rows, source.index], codes)
                empty = (codes != UNKNOWN) & (slot.spec.fixed | (belief.confidence[at, slot.index] < 0.5))
                carried = self.codebook.carried(source, slot, codes[empty])
                belief.set(at[empty], slot.index, carried, 1 if slot.spec.fixed else ASSUMED)
        self.read_wishes()
        self.search.refresh(at, self.part, self.wishes)


_QUESTION_OF = {
    Verb.REQUEST: System.REQUEST,
    Verb.APOLOGISE: System.APOLOGISE,
    Verb.CONFIRM: System.CONFIRM,
    Verb.CONFIRM_ALL: System.CONFIRM,
    Verb.IMPLICIT: System.IMPLICIT,
    Verb.IMPLICIT_ALL: System.IMPLICIT,
    Verb.SELECT: System.SELECT,
}
_QUESTIONS = np.array([_QUESTION_OF[verb] for verb in sorted(_QUESTION_OF)])  # [verb]
