"""Builds a reply around the policy's move, or around the answer that an aside calls for."""

from collections.abc import Iterator

import numpy as np

from dialoom.acts import Act, Item
from dialoom.batch import Array
from dialoom.contracts.talk import Decide, Utterance
from dialoom.language.prose import listing, with_article
from dialoom.slots.actions import SURE, Verb
from dialoom.slots.live import OFFERS
from dialoom.slots.live.shortlist import ONLY
from dialoom.slots.moves import System, SystemMoves, User
from dialoom.slots.ontology import Mode, Slot
from dialoom.slots.speaking.labels import noun
from dialoom.slots.speaking.narrator import Narrator
from dialoom.slots.speaking.phrasing import described, recited
from dialoom.slots.speaking.speaker import PLAIN_ASKINGS, sentences
from dialoom.slots.speaking.wording import english
from dialoom.slots.talk.remarks import UNCLEAR, Turn, remarks
from dialoom.slots.talk.steering import Steering
from dialoom.slots.wishes import Wish

LISTED = 8  # rows that "what are my options?" names
RIVAL = 0.25  # the chance at which a second reading of a time is worth a question
IDLE = {User.NULL, User.INFORM, User.THANKYOU, User.HELLO, User.REQUEST, User.CONFIRM}  # if they hold nothing


class Response:
    """One reply in the making. Only asides and goodbyes take the choice of move away from the policy."""

    def __init__(self, narrator: Narrator, steering: Steering, turn: Turn) -> None:
        self.narrator = narrator
        self.steering = steering
        self.turn = turn
        self.meaning = turn.meaning
        self.speaker = narrator.speaker
        self.live = steering.live
        self.manager = steering.manager
        self.part = self.live.part
        self.remarks: list[str] = []
        self.news = dict(turn.news)  # what has yet to be acknowledged
        self.said = self.manager.blank()  # the reply as a move, where an aside counts as a pardon
        self.said.type[0] = System.PARDON

    def make(self, decide: Decide) -> Utterance:
        manager, speaker = self.manager, self.speaker
        if manager.finished[0] or manager.leaving[0] >= SURE:
            if User.THANKYOU in self.meaning.types and not manager.finished[0]:
                self.remarks.append(speaker.say("welcome"))
            return self._move(Verb.CLOSE)
        self.remarks += remarks(self.turn, speaker)
        if unmet := self.steering.drop_unmet_filters():
            self.remarks.append(speaker.lack(unmet))
        wanted = self.narrator.wanted() if self.live.shortlist.filters else ""
        if self.steering.drop_spent_filters():
            self.remarks.append(speaker.say("no_more", lacking=wanted))
        asides = (self._go_back, self._clarify, self._choose, self._options, self._browse, self._change)
        for answer in (*asides, self._check_guess, self._am_or_pm, self._linger):
            if utterance := answer():
                return utterance
        # The observation outlives this turn in `/why`, so it looks at a copy.
        return self._tell(manager.say(np.array([decide(manager.take(ONLY).observe())])))

    def _go_back(self) -> Utterance | None:
        """A new wish about a part that is over takes back a booking, so it is asked about first."""
        live, speaker = self.live, self.speaker
        late = {slot: wish for slot, wish in self.meaning.late.items() if not slot.spec.fixed}
        doubted = [slot for slot in self._named("change") if slot.part.index < self.part.index]
        named = {item.value for item in self.meaning.asides.get("change", ()) if item.slot == "part"}
        parts = [
            part for part in live.layout.parts[: self.part.index] if part.name in named and not part.is_gate
        ]
        if not (parts := parts + [slot.part for slot in (*late, *doubted)]):
            return None
        part = min(parts, key=lambda part: part.index)
        declined = [
            gate for gate in (*part.gates, *part.slots[: part.is_gate]) if live.held(gate) == Wish(("no",))
        ]
        items = [item for slot, wish in late.items() for item in live.notation.items(slot, wish)]
        items += [Item(gate.name, "yes") for gate in declined if gate not in late]
        self.narrator.proposal = (
            Act("reopen", (Item([*declined, *part.asked][0].name),)),
            Act("inform", tuple(items)) if items else Act("change", tuple(Item(s.name) for s in doubted)),
        )
        key = "declined" if declined else "settled" if late and not part.is_gate else "settled_open"
        title = speaker.title(part)
        text = speaker.say(key, title=title, a_title=with_article(title), wishes=speaker.recite(late))
        return self._aside(text, Act("confirm", tuple(items) or (Item("change", part.name),)))

    def _clarify(self) -> Utterance | None:
        speaker, options = self.speaker, dict[Item, tuple[Slot, str]]()
        for item in self.meaning.asides.get("ambiguous", ()):
            for slot in self.live.slots_in([item]):
                if wish := self.live.notation.wish(slot, item.value or ""):
                    options[item] = slot, speaker.phrasing.value(slot, wish)
        if len(options) < 2:
            return None
        slots = list(dict.fromkeys(slot for slot, _ in options.values()))
        values = list(dict.fromkeys(value for _, value in options.values()))
        if len(values) > 1 and len(slots) > 1:  # two things were ordered at once
            self.remarks.append(speaker.say("one_at_a_time"))
            slots = [min(slots, key=lambda slot: slot.index)]
            options = {item: option for item, option in options.items() if option[0] in slots}
            values = [value for _, value in options.values()]
        if len(values) == 1:
            text = speaker.say("which_slot", value=values[0], options=speaker.labels(slots, "or"))
        else:
            text = speaker.say("select", options=listing(values, "or", LISTED))
        self._await(slots[0] if len(slots) == 1 else None)
        return self._aside(text, Act("select", tuple(options)))

    def _check_guess(self) -> Utterance | None:
        """A value that only resembles what was said is not used without a yes."""
        for slot in self._named("guess"):
            if slot in self.part.asked and not self.live.is_open(slot):
                return self._move(Verb.CONFIRM, self.part.asked.index(slot))
        return None

    def _am_or_pm(self) -> Utterance | None:
        """A read-back would get a careless yes, so times that are half a day apart are set side by side."""
        belief = self.manager.tracker.belief
        for slot in self.part.asked if self.live.last_move != System.SELECT else ():
            if (
                slot.type == "time"
                and slot in self.meaning.wishes
                and belief.chances[0, slot.index, 1] > RIVAL
            ):
                one, other = (self.live.codebook.wish(slot, code) for code in belief.codes[0, slot.index, :2])
                if one.exact and other.exact and abs(one.low - other.low) == 12 * 60:
                    return self._move(Verb.SELECT, self.part.asked.index(slot))
        return None

    def _choose(self) -> Utterance | None:
        live, asides, speaker = self.live, self.meaning.asides, self.speaker
        if self.part.key is None or not asides.keys() & {"choose", "rank"}:
            return None
        if items := asides.get("choose"):
            row, conditions = self.steering.find(items), self.steering.conditions(items)
            if row < 0:
                self.remarks.append(speaker.lack(conditions) if conditions else speaker.say("no_such_row"))
                return None
            self.steering.turn_to(row, conditions)
        elif "choose" in asides and self.part.mode == Mode.SEARCH and live.row >= 0:
            self.remarks.append(speaker.say("good_choice", None, live.row))
            return self._offer(chosen=True) if self.meaning.asks else self._move(Verb.REQMORE)
        if not self.manager.ready()[0]:
            self.remarks += [] if self.news else [speaker.say("okay")]
            return None
        for field, end in self.steering.columns(asides.get("rank", ()))[-1:]:
            if (extreme := english("extremes").get(field.type, {}).get(end)) and len(live.matches()) > 1:
                self.remarks.append(speaker.say("ranked", extreme=extreme, label=noun(field)))
        return self._offer(chosen=True)

    def _options(self) -> Utterance | None:
        """Says what a slot can be. Until there are rows to speak of, that is also what a list is."""
        live, asides, slots = self.live, self.meaning.asides, self._named("options")
        early = "list" in asides and self.part.mode == Mode.BOOKING and not self.manager.ready()[0]
        tableless = self.part.key is None and asides.keys() & {"list", "count"}
        if not slots and ("options" in asides or early or tableless):
            slots = [live.asked] if live.asked else [*filter(live.is_open, self.part.asked)][:1]
        if slots == [live.asked] and self.part.mode == Mode.SEARCH and 0 < len(live.matches()) <= LISTED:
            self.remarks.append(self._list(live.matches())[0])  # "my options" may as well mean these
        for slot in slots[:2]:
            self.remarks.append(self.speaker.hint(slot, every=True))
            self.speaker.times_asked[slot] = 0  # or the question would bring them up again
            if live.is_open(slot):
                return self._ask(slot)
        return None

    def _browse(self) -> Utterance | None:
        asides, speaker = self.meaning.asides, self.speaker
        if self.part.key is None or not asides.keys() & {"list", "count"}:
            return None
        if not len(rows := self.live.matches()):
            return self._offer(chosen=True)
        self.news = {}
        if "list" not in asides or len(rows) == 1:
            description = self.narrator.wanted(len(rows))
            self.remarks.append(speaker.say("count", count=f"{len(rows):,}", description=description))
            return self._offer(chosen=True) if "list" in asides else None
        self._await(None)
        text, named = self._list(rows)
        items = (Item("count", str(len(rows))), *(Item("name", self.part.key.cells[row]) for row in named))
        return self._aside(sentences(text, speaker.say("which_row")), Act("list", items))

    def _list(self, rows: Array) -> tuple[str, list[int]]:
        """A sentence for the matches, and those that it names."""
        named, speaker = rows[: LISTED + (len(rows) == LISTED + 1)].tolist(), self.speaker
        self.live.shortlist.mention(named, afresh=True)
        description, listed = self.narrator.wanted(len(rows)), speaker.rows(rows, LISTED)
        return speaker.say("list", count=f"{len(rows):,}", description=description, rows=listed), named

    def _change(self) -> Utterance | None:
        meaning, speaker, slots = self.meaning, self.speaker, self._named("change")
        # A turn whose only content was refused is asked again, whatever else is still unknown.
        reasons = {objection.reason for objection in meaning.objections}
        if "unknown" in meaning.asides or reasons - {"unserved", "needed"}:
            slots += [objection.slot for objection in meaning.objections if objection.slot]
        for slot in filter(self.live.is_open, slots):
            speaker.times_asked[slot] += PLAIN_ASKINGS * bool(reasons)  # so that it says what would do
            return self._ask(slot)
        if "change" not in meaning.asides or slots or meaning.wishes:
            return None
        self._await(None)
        known = [slot for slot in self.part.asked if not self.live.is_open(slot)] or self.part.asked
        question = speaker.say("what_to_change", options=speaker.labels(known, "or"))
        return self._aside(sentences(question, speaker.way_round()), Act("change"))

    def _linger(self) -> Utterance | None:
        """After a turn that moved nothing on, come back to what was being asked."""
        meaning, said, move = self.meaning, self.manager.said, self.live.last_move
        moved = meaning.wishes or meaning.asks or meaning.denied or meaning.indifferent or meaning.row >= 0
        preferred = self.steering.columns(meaning.asides.get("prefer", ()))  # not those for a later part
        steered = preferred or meaning.asides.keys() & {"rank", "fallback", "reopen"} or self.manager.news[0]
        if moved or steered or meaning.types - IDLE or not (meaning.asides or meaning.late or meaning.bygone):
            return None
        if move == System.HELLO and (slot := self.narrator.opening_question) and self.live.is_open(slot):
            return self._ask(slot)
        if move in (System.HELLO, System.PARDON) or said.part[0] != self.part.index:
            return None
        if self.part.mode == Mode.SEARCH and move in (*OFFERS, System.REQMORE):
            if "wait" in meaning.asides and move == System.REQMORE and not self.remarks:
                self.said = said
                return self._aside(self.speaker.say("what_else"), Act("reqmore"))
            return self._move(Verb.REQMORE)
        said.told[:] = False
        said.type[said.type == System.NO_OTHERS] = System.OFFER  # that has been said
        return self._tell(said)

    def _named(self, aside: str) -> list[Slot]:
        return self.live.slots_in(self.meaning.asides.get(aside, ()))

    def _await(self, slot: Slot | None) -> None:
        """Leave the manager's last move behind, so that a yes cannot be taken as its answer."""
        if slot:
            self.said.type[0], self.said.slot[0] = System.REQUEST, slot.index
        self.manager.said, self.manager.accepted[0] = self.said, 0

    def _ask(self, slot: Slot) -> Utterance:
        return self._move(Verb.REQUEST, self.part.asked.index(slot))

    def _offer(self, chosen: bool = False) -> Utterance:
        self.manager.news[0] = True
        return self._move(Verb.REQUEST, self.manager.actions.closing, chosen)

    def _move(self, verb: Verb, position: int = 0, chosen: bool = False) -> Utterance:
        self.manager.tracker.clarity[0] = 1  # it is meant, even if it is what was said last
        return self._tell(self.manager.say(np.array([self.manager.actions.of(verb, position)])), chosen)

    def _tell(self, said: SystemMoves, chosen: bool = False) -> Utterance:
        type, misses, self.said = said.type[0], self.turn.misses, said
        stated = self.live.notation.wishes(said.values[0])
        if type == System.IMPLICIT:
            self.news |= stated
        else:
            presented = self.part.slots if type in (*OFFERS, System.NO_MATCH) else []
            covered = self.news if type == System.BYE else {*stated, *presented}
            self.news = {slot: wish for slot, wish in self.news.items() if slot not in covered}
        rowless = said.row[0] < 0 and type not in (System.BYE, System.PARDON, System.NO_MATCH)
        opening = sentences(self._opening(), *(self._unanswered() if rowless else ()))
        said_already = type == System.PARDON and misses  # by the remarks
        text = "" if said_already else self.narrator.tell(said, self.meaning.checks, chosen, hint=misses > 1)
        way_out = self.speaker.say("way_out") if misses >= len(UNCLEAR) else ""
        return Utterance(sentences(opening, text, way_out), self.live.notation.system_acts(said))

    def _aside(self, text: str, act: Act) -> Utterance:
        return Utterance(sentences(self._opening(), text), (act,))

    def _unanswered(self) -> Iterator[str]:
        """For the person's questions, when the move presents no row."""
        speaker, asks = self.speaker, self.meaning.asks
        own = [field for field in asks if self.part.key is None or field in self.live.wishes]
        yield from map(speaker.wish_for, own)
        if (rest := [field for field in asks if field not in own]) and self.live.row < 0:
            yield speaker.say("not_yet", label=speaker.labels(rest))

    def _opening(self) -> str:
        """The remarks, with what was understood. A mere yes or no gets a mere okay."""
        speaker, phrases = self.speaker, []
        for slot, wish in sorted(self.news.items(), key=lambda pair: pair[0].index):
            if slot.part.index > self.part.index:
                phrases.append(speaker.phrasing.ahead(slot, wish))
            elif not slot.part.is_gate and (slot.spec.any or wish != Wish()):
                phrases.append(speaker.phrasing.phrase(slot, wish))
                seconds = self.live.shortlist.fallbacks.get(slot, ())
                phrases += [speaker.phrasing.second_choice(slot, second) for second in seconds]
        if not phrases:
            taken = self.news or "prefer" in self.meaning.asides
            return sentences(*self.remarks) or (speaker.say("okay") if taken else "")
        inherited = {*self.part.gates, *(slot for slot in self.part.slots if slot.spec.default)}
        if self.turn.passed and self.news.keys() <= inherited:
            goal = described(speaker.title(self.part), phrases)
            return sentences(*self.remarks, speaker.say("assumed", description=goal))
        noted = speaker.say("recap" if self.turn.misses else "noted", wishes=recited(phrases))
        return sentences(noted, *self.remarks) if self.meaning.objections else sentences(*self.remarks, noted)
