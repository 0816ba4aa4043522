"""The agenda-based user, with a method for each way of reacting. In a search it behaves as PyDial's does."""

from typing import Self

import numpy as np

from dialoom.batch import Array, Rng, any_allowed
from dialoom.contracts.simulator import Reaction, Simulator, StandIn
from dialoom.profiles import Profile
from dialoom.simulators.slots.agenda import Agenda
from dialoom.simulators.slots.behaviour import Behaviour
from dialoom.simulators.slots.channel import channel_for
from dialoom.slots.belief import total
from dialoom.slots.codebook import ANY, UNKNOWN
from dialoom.slots.domain import SlotsDomain
from dialoom.slots.moves import Heard, System, SystemMoves, User, among
from dialoom.slots.ontology import Mode


class AgendaUser(Simulator):
    Behaviour = Behaviour
    default_profile = "standard"

    def __init__(self, domain: SlotsDomain, profile: Profile, size: int, rng: Rng) -> None:
        self.layout = domain.layout
        self.codebook = domain.layout.codebook
        self.profile = profile
        self.rng = rng
        self.channel = channel_for(domain.layout)
        self.agenda = Agenda(domain.layout, profile.behaviour, size, rng)
        least, most = profile.behaviour.patience
        self.full_patience = rng.integers(least, most + 1, size).clip(1)
        self.patience = self.full_patience.copy()
        self.last_heard = np.zeros(size, np.int64)
        self.considered = np.zeros(size, bool)  # has made up their mind about this part's first offer
        self.turns = np.full(size, -1)

    @classmethod
    def start(cls, domain: SlotsDomain, profile: Profile, size: int, rng: Rng) -> Self:
        return cls(domain, profile, size, rng)

    @classmethod
    def stand_in(cls, domain: SlotsDomain, profile: Profile, rng: Rng) -> StandIn:
        from dialoom.simulators.slots.stand_in import SlotsStandIn

        return SlotsStandIn(cls(domain, profile, 1, rng), domain, rng)

    def heard(self) -> Heard:
        return self.channel.transmit(self.agenda.move, self.agenda.part, self.profile.noise, self.rng)

    def react(self, said: SystemMoves) -> Reaction:
        agenda, rewards = self.agenda, self.profile.behaviour.reward
        left = agenda.move.type == User.BYE
        self.turns = self.turns + 1
        agenda.begin_turn()
        self._follow(said)
        fingerprint = said.fingerprint()
        self.patience = self.patience - (fingerprint == self.last_heard)
        self.last_heard = fingerprint
        staying = (self.patience > 0) & ~left
        agenda.say(np.flatnonzero(~staying), User.BYE)
        for types, respond in (
            ((System.HELLO,), self._greet),
            ((System.REQUEST, System.APOLOGISE), self._answer_request),
            ((System.CONFIRM,), self._answer_confirmation),
            ((System.IMPLICIT,), self._answer_implicit_confirmation),
            ((System.SELECT,), self._answer_selection),
            ((System.OFFER, System.REVIEW), self._consider_offer),
            ((System.NO_MATCH,), self._consider_no_match),
            ((System.NO_OTHERS,), self._consider_no_others),
            ((System.REQMORE,), self._answer_anything_else),
            ((System.PARDON,), lambda at, said: agenda.repeat(at)),
        ):
            if len(at := np.flatnonzero(staying & among(said.type, *types))):
                respond(at, said)

        done = left | (said.type == System.BYE) | (self.turns >= self.layout.most_turns)
        success = np.zeros(len(done), bool)
        if len(ended := np.flatnonzero(done)):
            success[ended] = self._satisfied(ended, said)
        prize = rewards.success * (self.layout.goals if rewards.per_goal else 1)
        cost = np.where(said.senseless, rewards.senseless, rewards.turn)
        return Reaction(cost + prize * success, done, success)

    def _satisfied(self, at: Array, said: SystemMoves) -> Array:
        """Whether the user really has what they now want."""
        agenda, layout = self.agenda, self.layout
        goal = agenda.goal[at]
        if layout.mode[0] == Mode.SEARCH:
            row = agenda.heard_of[at]
            fits = layout.tables[0].meets(row, goal, self.codebook).all(axis=1)
            return (row >= 0) & (row != agenda.excluded[at]) & fits & ~agenda.open_questions(at).any(axis=1)
        right, agreed = np.ones(len(at), bool), said.agreed[at]
        for part in layout.parts:
            wanted = np.ones(len(at), bool)
            for gate in part.gates:
                wanted &= goal[:, gate.index] == self.codebook.yes[gate.index]
            met = (agreed == goal) | (goal == ANY) & (agreed != UNKNOWN)
            if table := layout.tables.get(part.index):
                row = said.booked[at, part.index]
                row_meets = table.meets(row, goal, self.codebook) & (row >= 0)[:, None]
                met = np.where(layout.has_column, row_meets, met)
            right &= ~wanted | met[:, layout.owns[part.index]].all(axis=1)
        return right

    def _follow(self, said: SystemMoves) -> None:
        """Move on when the system does."""
        agenda = self.agenda
        if len(at := np.flatnonzero(said.part != agenda.part)):
            agenda.part[at] = said.part[at]
            agenda.forget_answers(at)
            agenda.accepted[at] = agenda.excluded[at] = -1
            self.considered[at] = agenda.entity_pending[at] = False

    def _searching(self, at: Array) -> Array:
        return self.layout.mode[self.agenda.part[at]] == Mode.SEARCH

    def _greet(self, at: Array, said: SystemMoves) -> None:
        greeting = self.agenda.does("greet", at)
        self.agenda.say(at[greeting], User.HELLO)
        self.agenda.elaborate(at[greeting])
        self.agenda.go_on(at[~greeting])

    def _answer_request(self, at: Array, said: SystemMoves) -> None:
        agenda = self.agenda
        busy = (agenda.heard_of[at] >= 0) & (total(agenda.open_questions(at)) > 0) & self._searching(at)
        if busy.any():
            agenda.ask(at[busy], several=False)
            agenda.move.row[at[busy]] = agenda.heard_of[at[busy]]
        at = at[~busy]
        irrelevant = agenda.goal[at, said.slot[at]] == UNKNOWN
        if irrelevant.any():
            restates, shrugs = agenda.either("restate", "shrug", at)
            restating, shrugging = at[restates & irrelevant], at[shrugs & irrelevant]
            agenda.tell(restating, any_allowed(agenda.goal[restating] != UNKNOWN, self.rng))
            agenda.say(shrugging, User.INFORM)
            agenda.move.indifferent[shrugging] = True
            agenda.elaborate(np.concatenate([restating, shrugging]))
            at = at[~(irrelevant & (restates | shrugs))]
        self._answer_selection(at, said)

    def _answer_selection(self, at: Array, said: SystemMoves) -> None:
        agenda, slot = self.agenda, said.slot[at]
        wish = agenda.goal[at, slot] = np.maximum(agenda.goal[at, slot], ANY)
        agenda.tell(at, slot)
        # Short answers. PyDial's user spells even a yes out, so a searcher does too.
        bare = (wish == ANY) & agenda.does("omit_slot", at)
        agenda.move.indifferent[at[bare]] = True
        yes, no = (
            (wish == codes[slot]) & ~self._searching(at) for codes in (self.codebook.yes, self.codebook.no)
        )
        agenda.say(at[yes], User.AFFIRM)
        agenda.say(at[no], User.NEGATE)
        short = bare | yes | no
        agenda.move.values[at[short], slot[short]] = UNKNOWN
        agenda.elaborate(at)

    def _answer_confirmation(self, at: Array, said: SystemMoves) -> None:
        at = self._disown(self._correct_mistakes(at, said), said)
        self.agenda.say(at, User.AFFIRM)
        self.agenda.add_next(at[self.agenda.does("add_to_yes", at)])
        self.agenda.elaborate(at)

    def _answer_implicit_confirmation(self, at: Array, said: SystemMoves) -> None:
        self._answer_request(self._disown(self._correct_mistakes(at, said), said), said)

    def _disown(self, at: Array, said: SystemMoves) -> Array:
        """Object to a wish that the user never had. Returns the rest."""
        invented = (said.values[at] > ANY) & (self.agenda.goal[at] == UNKNOWN)
        objecting = total(invented) > 0
        self.agenda.say(at[objecting], User.NEGATE)
        self.agenda.move.values[at[objecting], invented[objecting].argmax(axis=1)] = ANY
        self.agenda.elaborate(at[objecting])
        return at[~objecting]

    def _left_out(self, at: Array, said: SystemMoves) -> Array:
        """[at, slot]: firm wishes on which the system's act is silent."""
        silent = (said.values[at] == UNKNOWN) & ~said.shown[at] & ~said.told[at, : len(self.layout.slots)]
        return silent & (self.agenda.goal[at] > ANY) & self._searching(at)[:, None]

    def _correct_mistakes(self, at: Array, said: SystemMoves) -> Array:
        """Correct the first thing that goes against the goal. Returns those who found nothing."""
        agenda, slots = self.agenda, len(self.layout.slots)
        goal, stated, row = agenda.goal[at], said.values[at], said.row[at]
        wrong = (stated != UNKNOWN) & (stated != goal)
        offered = (row >= 0) & (said.type[at] != System.NO_OTHERS) | (row >= 0) & ~self._searching(at)
        for table, within in self.layout.by_table(np.where(offered, agenda.part[at], -1)):
            rows = at[within]
            visible = (said.shown[rows] | said.told[rows, :slots]) & self.layout.has_column
            misses = ~table.meets(row[within], goal[within], self.codebook)
            wrong[within] = np.where(visible, misses, wrong[within])
            stated[within] = np.where(visible, table.codes[row[within]], stated[within])
        wrong &= goal > ANY
        unwanted = offered & (row == agenda.excluded[at])
        accepted = agenda.accepted[at]
        switched = offered & (accepted >= 0) & (row != accepted) & (total(said.told[at, slots:]) > 0)
        mistaken = unwanted | switched | (total(wrong) > 0)
        if not mistaken.any():
            return at

        weariness = (1 - self.patience[at] / self.full_patience[at]) ** 2
        quits = mistaken & (self.rng.random(len(at)) < weariness)
        agenda.say(at[quits], User.BYE)
        fixes = mistaken & ~quits
        agenda.forget_answers(at[fixes])
        empty_handed = among(said.type[at], System.NO_MATCH, System.NO_OTHERS)
        left_out = self._left_out(at, said) & ~empty_handed[:, None]
        overrules = fixes & (total(left_out) > 0) & agenda.does("overrule", at)
        agenda.question(at[overrules], any_allowed(left_out[overrules], self.rng))
        fixes &= ~overrules
        agenda.say(at[fixes & unwanted], User.REQALTS)
        fixes &= ~unwanted

        negates, denies = agenda.either("negate", "deny", at)
        type = np.select([negates, denies], [User.NEGATE, User.DENY], User.INFORM)
        renames, rewishes = fixes & switched, fixes & ~switched
        agenda.say(at[renames], type[renames])
        agenda.move.row[at[renames]] = accepted[renames]
        slot = wrong.argmax(axis=1)
        priority = agenda.pending[at, slot]
        agenda.tell(at[rewishes], slot[rewishes], type[rewishes])
        denies &= rewishes
        agenda.move.denied[at[denies]] = stated[denies, slot[denies]]
        agenda.pending[at[denies], slot[denies]] = priority[denies] * self._searching(at[denies])
        agenda.elaborate(at[fixes & (type != User.DENY)])
        return at[~mistaken]

    def _consider_offer(self, at: Array, said: SystemMoves) -> None:
        agenda = self.agenda
        agenda.forget_answers(at[said.row[at] != agenda.heard_of[at]])
        at = self._check_omissions(self._correct_mistakes(at, said), said)
        first = ~self.considered[at]
        self.considered[at] = True
        another, changes = agenda.either("want_another", "change_goal", at)
        another &= first & (said.row[at] >= 0)
        changes &= first
        agenda.say(at[another], User.REQALTS)
        agenda.excluded[at[another]] = said.row[at[another]]
        if changes.any():
            self._change_goal(at[changes], said)
        self._take_offer(at[~another & ~changes], said.row[at[~another & ~changes]], said)

    def _check_omissions(self, at: Array, said: SystemMoves) -> Array:
        """Perhaps ask about a wish that the offer left out. Returns those who do not."""
        agenda, left_out = self.agenda, self._left_out(at, said)
        curious = np.flatnonzero(total(left_out) > 0)
        if not len(curious):
            return at
        rows = at[curious]
        items = total(said.shown[rows] | (said.values[rows] != UNKNOWN))
        items += (agenda.accepted[rows] >= 0) | (agenda.excluded[rows] >= 0)
        curious = curious[self.rng.random(len(rows)) < 1 - (1 - agenda.chance("check", rows)) ** items]
        agenda.question(at[curious], any_allowed(left_out[curious], self.rng))
        self._note_answers(at[curious], said.row[at[curious]], said)
        return np.delete(at, curious)

    def _note_answers(self, at: Array, row: Array, said: SystemMoves) -> None:
        agenda, given = self.agenda, said.told[at]
        given[:, : len(self.layout.slots)] |= said.shown[at] | (said.values[at] != UNKNOWN)
        agenda.answered[at] |= np.take_along_axis(given, agenda.questions[at, agenda.part[at]], axis=1)
        agenda.heard_of[at] = row

    def _take_offer(self, at: Array, row: Array, said: SystemMoves) -> None:
        agenda = self.agenda
        agenda.accepted[at] = row
        self._note_answers(at, row, said)
        curious, searching = total(agenda.open_questions(at)) > 0, self._searching(at)
        agenda.say(at[~searching & ~curious], User.AFFIRM)

        agenda.as_questions[at] |= searching & agenda.does("ask_instead", at)
        thanks, acknowledges = agenda.either("thank", "acknowledge", at)
        agenda.say(at[searching & thanks], User.THANKYOU)
        agenda.say(at[searching & acknowledges], User.ACK)
        free = searching & ~thanks & ~acknowledges
        asks = curious & (~searching | free & ~(agenda.has_more(at) & agenda.does("carry_on", at)))
        agenda.ask(at[asks], several=True)
        agenda.go_on(at[free & ~asks])

    def _consider_no_match(self, at: Array, said: SystemMoves) -> None:
        self.agenda.forget_answers(at)
        self._change_goal(self._correct_mistakes(at, said), said)

    def _consider_no_others(self, at: Array, said: SystemMoves) -> None:
        """Settle for a listed row, and give up the wishes that the system did not mention."""
        agenda, searching = self.agenda, self._searching(at)
        agenda.excluded[at[~searching]] = -1
        self._consider_offer(at[~searching], said)
        agenda.forget_answers(at[searching])
        at = self._correct_mistakes(at[searching], said)
        listed, accepted = said.listed[at], agenda.accepted[at, None]
        welcome = (listed >= 0) & (listed != agenda.excluded[at, None])
        fitting = welcome & ((accepted < 0) | (listed == accepted))
        resigned = total(fitting) == 0
        agenda.excluded[at[resigned]] = -1
        fitting[resigned] = listed[resigned] >= 0
        goal = agenda.goal[at]
        agenda.goal[at] = np.where(said.values[at] == UNKNOWN, np.minimum(goal, ANY), goal)
        self._take_offer(at, listed[np.arange(len(at)), any_allowed(fitting, self.rng)], said)
        asking = at[agenda.move.type[at] == User.REQUEST]
        agenda.move.row[asking] = agenda.heard_of[asking]

    def _change_goal(self, at: Array, said: SystemMoves) -> None:
        agenda, layout, codebook = self.agenda, self.layout, self.codebook
        changeable = layout.asks[agenda.part[at]]
        stated = (said.shown[at] | (said.values[at] > ANY)) & changeable
        unstated = (total(stated) == 0)[:, None] & (agenda.goal[at] != UNKNOWN) & changeable
        slot = any_allowed(stated | unstated, self.rng)
        old, first, count = agenda.goal[at, slot], codebook.first[slot], codebook.count[slot]
        drawn = self.rng.integers(np.maximum(count - (old > ANY), 1))
        other = first + np.where(old > ANY, (old - first + 1 + drawn) % count, drawn)
        relaxes = (agenda.does("relax", at) | (old == UNKNOWN)) & layout.allows_any[slot]
        relaxes &= layout.has_column[slot]
        agenda.goal[at, slot] = np.where(relaxes, ANY, other)
        agenda.accepted[at] = agenda.excluded[at] = -1
        agenda.forget_answers(at)
        self._carry_change(at, slot, old)

        # Only a searcher can keep a change to themselves, since they go on to ask about it.
        searching = self._searching(at)
        tells = (said.type[at] == System.NO_MATCH) | agenda.does("tell_change", at) | ~searching
        agenda.say(at, np.where(searching, User.REQALTS, User.NEGATE))
        agenda.move.values[at[tells], slot[tells]] = agenda.goal[at[tells], slot[tells]]
        agenda.excluded[at[~tells & relaxes]] = said.row[at[~tells & relaxes]]
        agenda.questions[at[~tells & ~relaxes], 0, -1] = slot[~tells & ~relaxes]

    def _carry_change(self, at: Array, slot: Array, old: Array) -> None:
        """Later wishes that followed the old value follow the new one."""
        goal, carried = self.agenda.goal, self.codebook.carried
        for heir in self.layout.slots:
            if heir.spec.default:
                source = self.layout.ontology.slots[heir.spec.default]
                rows, before = at[slot == source.index], old[slot == source.index]
                rows = rows[goal[rows, heir.index] == carried(source, heir, before)]
                goal[rows, heir.index] = carried(source, heir, goal[rows, source.index])

    def _answer_anything_else(self, at: Array, said: SystemMoves) -> None:
        agenda = self.agenda
        holding, curious = agenda.heard_of[at] >= 0, total(agenda.open_questions(at)) > 0
        going = agenda.has_more(at) & (~agenda.entity_pending[at] | holding & ~curious)
        agenda.go_on(at[going], elaborate=False)
        agreeing = at[going & agenda.does("yes_and", at) & (agenda.move.type[at] == User.INFORM)]
        agenda.say(agreeing, User.AFFIRM)
        content = at[~going & holding & ~curious]
        agenda.say(content, np.where(agenda.does("decline_more", content), User.NEGATE, User.BYE))
        agenda.ask(at[~going & holding & curious], several=False)
        lost = at[~going & ~holding]
        terse = agenda.does("just_yes", lost)
        agenda.say(lost, np.where(terse, User.AFFIRM, User.INFORM))
        lost = lost[~terse]
        agenda.move.values[lost] = agenda.goal[lost] * (agenda.goal[lost] > ANY)
        agenda.move.names_entity[lost], agenda.entity_pending[lost] = True, False
        agenda.pending[lost] *= agenda.goal[lost] == ANY
