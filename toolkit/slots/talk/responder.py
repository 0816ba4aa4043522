"""Builds a reply: remarks on what was heard, then the policy's move or what the turn itself calls for."""

import numpy as np

from dialoom.acts import Act, Item
from dialoom.contracts.talk import Decide, Utterance
from dialoom.language.prose import listing, with_article
from dialoom.slots.actions import SURE, Verb
from dialoom.slots.moves import System, SystemMoves, User
from dialoom.slots.ontology import Mode, Slot
from dialoom.slots.shortlist import ONLY
from dialoom.slots.speaking.narrator import Narrator
from dialoom.slots.speaking.phrasing import recited
from dialoom.slots.speaking.speaker import sentences
from dialoom.slots.talk.meaning import OFFERS, Meaning, Objection
from dialoom.slots.talk.steering import Steering
from dialoom.slots.wishes import Wish

LISTED = 8  # rows that "what are my options?" names
UNCLEAR = ["unclear", "unclear_again", "unclear_still"]


class Response:
    """One reply in the making. Only asides take the choice of move away from the policy."""

    def __init__(
        self, narrator: Narrator, steering: Steering, meaning: Meaning, misses: int, news: dict[Slot, Wish]
    ) -> None:
        self.narrator = narrator
        self.steering = steering
        self.meaning = meaning
        self.misses = misses  # turns in a row that were not understood
        self.news = news  # the wishes that this turn made sure of, and that have yet to be acknowledged
        self.speaker = narrator.speaker
        self.manager = narrator.manager
        self.notation = narrator.notation
        self.shortlist = narrator.shortlist
        self.part = self.speaker.part
        self.remarks: list[str] = []
        self.hinted = False
        self.said = self.manager.blank()  # the reply as a move, where an aside counts as a pardon
        self.said.type[0] = System.PARDON

    def make(self, decide: Decide, part_before: int) -> Utterance:
        manager, say = self.manager, self.speaker.say
        if manager.finished[0] or manager.leaving[0] >= SURE:
            if User.THANKYOU in self.meaning.types and not manager.finished[0]:
                self.remarks.append(say("welcome"))
            return self._move(Verb.CLOSE)
        self._remark(part_before)
        for answer in (self._go_back, self._clarify, self._choose, self._browse, self._change, self._linger):
            if utterance := answer():
                return utterance
        # The observation outlives this turn in `/why`, so it looks at a copy.
        return self._tell(manager.say(np.array([decide(manager.take(ONLY).observe())])))

    def _remark(self, part_before: int) -> None:
        speaker, say, meaning, manager = self.speaker, self.speaker.say, self.meaning, self.manager
        if self.misses:
            self.remarks.append(say(UNCLEAR[min(self.misses, len(UNCLEAR)) - 1]))
        elif User.THANKYOU in meaning.types and meaning.type == User.THANKYOU:
            self.remarks.append(say("welcome"))
        elif meaning.type == User.HELLO and not meaning.wishes:
            self.remarks.append(say("hello_again"))
        for part in manager.layout.parts[part_before : self.part.index]:
            if manager.agreed[0, part.asked[0].index] and not part.is_gate:
                self.remarks += filter(None, [speaker.settled("done", part)])
        if "reopen" in meaning.asides:
            self.remarks.append(say("reopened", title=speaker.title(self.part)))
        self.remarks += map(self._explain, meaning.objections[:3])
        if unmet := self.steering.drop_unmet_filters():
            wishes = self.notation.wishes(manager.wishes[0])
            self.remarks.append(say("no_match", lacking=speaker.such({**wishes, **unmet})))
        for field in meaning.bygone:
            row = int(manager.booked[0, field.part.index])
            self.remarks.append(speaker.answer(field, row, True) if row >= 0 else speaker.wish_for(field))

    def _explain(self, objection: Objection) -> str:
        (reason, slot, wish), speaker = objection, self.speaker
        if slot is None:
            return speaker.say(reason, value=wish)
        if isinstance(wish, str):
            reason = "unserved_slot" if slot.type == "choice" else "unreadable"
        spec, held = slot.spec, self.steering.interpreter.held
        source = self.manager.layout.ontology.slots.get(spec.after or "")
        earlier = source and held(source)
        text = speaker.say(
            reason,
            label=slot.label,
            a_label=with_article(slot.label),
            value=wish if isinstance(wish, str) else speaker.phrasing.value(slot, wish),
            min=speaker.phrasing.point(slot, spec.min) if spec.min is not None else "",
            max=speaker.phrasing.point(slot, spec.max) if spec.max is not None else "",
            earlier=speaker.phrasing.value(source, earlier) if source and earlier else "",
        )
        if (kept := held(slot)) is not None and reason != "excluded":
            return sentences(text, speaker.say("kept", value=speaker.phrasing.value(slot, kept)))
        return text

    def _go_back(self) -> Utterance | None:
        """A new wish about a part that is over takes back a booking, so it is asked about first."""
        speaker, meaning = self.speaker, self.meaning
        for slot in meaning.late:
            if slot.spec.fixed and (held := self.steering.interpreter.held(slot)):
                self.remarks.append(
                    speaker.say("fixed", label=slot.label, value=speaker.phrasing.value(slot, held))
                )
        late = {slot: wish for slot, wish in meaning.late.items() if not slot.spec.fixed}
        named = (self.notation.field(item.slot, self.part) for item in meaning.asides.get("change", ()))
        doubted = [slot for slot in named if slot and slot.part.index < self.part.index]
        if not late and not doubted:
            return None
        part = min((slot.part for slot in (*late, *doubted)), key=lambda part: part.index)
        items = tuple(item for slot, wish in late.items() for item in self.notation.items(slot, wish))
        change = Act("inform", items) if late else Act("change", tuple(Item(slot.name) for slot in doubted))
        self.narrator.proposal = (Act("reopen", (Item(part.asked[0].name),)), change)
        key = "settled" if late and not part.is_gate else "settled_open"
        text = speaker.say(key, title=speaker.title(part), wishes=recited(speaker.phrases(late)))
        return self._aside(text, Act("confirm", items or (Item("change", part.name),)))

    def _clarify(self) -> Utterance | None:
        speaker, options = self.speaker, list[tuple[Slot, Wish, Item]]()
        for item in self.meaning.asides.get("ambiguous", ()):
            slot = self.notation.field(item.slot, self.part)
            if isinstance(slot, Slot) and (wish := self.notation.wish(slot, item.value or "")):
                options.append((slot, wish, item))
        if len(options) < 2:
            return None
        slots = list(dict.fromkeys(slot for slot, _, _ in options))
        values = list(dict.fromkeys(speaker.phrasing.value(slot, wish) for slot, wish, _ in options))
        if len(values) == 1:
            text = speaker.say("which_slot", value=values[0], options=speaker.labels(slots, "or"))
        else:
            text = speaker.say("select", options=listing(values, "or", LISTED))
        self._await(slots[0] if len(slots) == 1 else None)
        return self._aside(text, Act("select", tuple(item for _, _, item in options)))

    def _choose(self) -> Utterance | None:
        asides, speaker = self.meaning.asides, self.speaker
        if self.part.key is None or not asides.keys() & {"choose", "rank"}:
            return None
        if items := asides.get("choose"):
            if (row := self.steering.find(items)) < 0:
                wishes = {**self.notation.wishes(self.manager.wishes[0]), **self.steering.conditions(items)}
                lack = speaker.say("no_match", lacking=speaker.such(wishes))
                self.remarks.append(lack if self.steering.conditions(items) else speaker.say("no_such_row"))
                return None
            self.steering.turn_to(row)
        elif "choose" in asides and self.part.mode == Mode.SEARCH and self.shortlist.row[0] >= 0:
            self.remarks.append(speaker.say("good_choice", None, int(self.shortlist.row[0])))
            return self._move(Verb.REQMORE) if not self.meaning.asks else self._offer(chosen=True)
        if not self.manager.ready()[0]:
            self.remarks += [speaker.say("okay")] if not self.news else []
            return None
        return self._offer(chosen=True)

    def _browse(self) -> Utterance | None:
        asides, speaker = self.meaning.asides, self.speaker
        asked = self._asked()
        named = [self.notation.field(item.slot, self.part) for item in asides.get("options", ())]
        rows_wanted = self.part.key is not None and not (
            self.part.mode == Mode.BOOKING and "list" in asides and not self.manager.ready()[0]
        )
        if ("options" in asides and not named) or (asides.keys() & {"list", "count"} and not rows_wanted):
            named = [asked or next((slot for slot in self.part.asked if not self._is_known(slot)), None)]
        for slot in (slot for slot in named[:2] if isinstance(slot, Slot)):
            self.remarks.append(speaker.hint(slot, every=True))
            self.hinted = True
            if slot in self.part.asked and not self._is_known(slot):
                return self._ask(slot)
        if not rows_wanted or not asides.keys() & {"list", "count"}:
            return None
        if not (rows := self.narrator.matches()):
            return self._offer()
        count, description = f"{len(rows):,}", self.narrator.wanted(len(rows))
        self.news = {}
        if "list" not in asides or len(rows) == 1:
            self.remarks.append(speaker.say("count", count=count, description=description))
            return self._offer(chosen=True) if "list" in asides else None
        named_rows = rows if len(rows) <= LISTED + 1 else rows[:LISTED]
        self.shortlist.mention(named_rows, afresh=True)
        self._await(None)
        assert self.part.key
        items = [
            Item("count", str(len(rows))),
            *(Item("name", self.part.key.cells[row]) for row in named_rows),
        ]
        text = speaker.say("list", count=count, description=description, rows=speaker.rows(rows, LISTED))
        return self._aside(text, Act("list", tuple(items)))

    def _change(self) -> Utterance | None:
        meaning = self.meaning
        named = [self.notation.field(item.slot, self.part) for item in meaning.asides.get("change", ())]
        # A turn whose only content was refused is asked again, whatever else is still unknown.
        if "unknown" in meaning.asides or any(
            each.reason not in ("unserved", "needed") for each in meaning.objections
        ):
            named += [objection.slot for objection in meaning.objections]
        for slot in named:
            if isinstance(slot, Slot) and slot in self.part.asked and not self._is_known(slot):
                self.speaker.times_asked[slot] += "unknown" in meaning.asides  # so that the options are given
                return self._ask(slot)
        if "change" not in meaning.asides or named or meaning.wishes:
            return None
        self._await(None)
        known = [slot for slot in self.part.asked if self._is_known(slot)] or self.part.asked
        return self._aside(
            self.speaker.say("what_to_change", options=self.speaker.labels(known, "or")), Act("change")
        )

    def _linger(self) -> Utterance | None:
        """After a turn that moved nothing on, come back to what was being asked."""
        meaning, said = self.meaning, self.manager.said
        moved = meaning.wishes or meaning.asks or meaning.denied or meaning.indifferent or meaning.row >= 0
        moved = moved or meaning.types - {
            User.NULL,
            User.INFORM,
            User.THANKYOU,
            User.HELLO,
            User.REQUEST,
            User.CONFIRM,
        }
        steered = meaning.asides.keys() & {"prefer", "rank", "fallback", "reopen"} or self.manager.news[0]
        if moved or steered or not (meaning.asides or meaning.late or meaning.bygone):
            return None
        if said.type[0] in (System.HELLO, System.PARDON) or said.part[0] != self.part.index:
            return None
        if self.part.mode == Mode.SEARCH and said.type[0] in (*OFFERS, System.REQMORE):
            if "wait" in meaning.asides and said.type[0] == System.REQMORE and not self.remarks:
                return self._aside(self.speaker.say("what_else"), Act("reqmore"))
            return self._move(Verb.REQMORE)
        said.told[:] = False
        return self._tell(said)

    def _asked(self) -> Slot | None:
        index = self.manager.said.slot[0]
        return self.manager.layout.slots[index] if index >= 0 else None

    def _is_known(self, slot: Slot) -> bool:
        return bool(self.manager.wishes[0, slot.index])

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
        speaker, type, self.said = self.speaker, said.type[0], said
        presents = type in (*OFFERS, System.NO_MATCH)
        self.news = {
            slot: wish
            for slot, wish in self.news.items()
            if not said.values[0, slot.index]
            and not (presents and slot.part is self.part)
            and type != System.BYE
        }
        if said.row[0] < 0 and type not in (System.BYE, System.PARDON, System.NO_MATCH):
            for field in self.meaning.asks[:2]:
                if self.part.key is None or (isinstance(field, Slot) and self._is_known(field)):
                    self.remarks.append(speaker.wish_for(field))
                elif self.shortlist.row[0] < 0:
                    found = with_article(speaker.entity())
                    self.remarks.append(speaker.say("not_yet", label=field.label, description=found))
        if self.hinted and (slot := self._asked()):
            speaker.times_asked[slot] = 0
        noted = self._acknowledgement(type == System.IMPLICIT)
        text = self.narrator.tell(said, self.meaning.checks, chosen, hint=self.misses > 1)
        way_out = speaker.say("way_out") if self.misses >= len(UNCLEAR) else ""
        if type == System.PARDON and self.misses:
            text = ""  # the remarks have said it
        return Utterance(sentences(*noted, text, way_out), self.notation.system_acts(said))

    def _aside(self, text: str, act: Act) -> Utterance:
        return Utterance(sentences(*self._acknowledgement(False), text), (act,))

    def _acknowledgement(self, implicit: bool) -> list[str]:
        """The remarks, with what was understood."""
        speaker = self.speaker
        phrases = [
            (speaker.phrasing.labelled if slot.part.index > self.part.index else speaker.phrasing.phrase)(
                slot, wish
            )
            for slot, wish in self.news.items()
            if not slot.part.is_gate or slot.part.index > self.part.index
        ]
        if phrases:
            noted = speaker.say("noted", wishes=recited(phrases))
            return [noted, *self.remarks] if self.meaning.objections else [*self.remarks, noted]
        return [speaker.say("okay")] if self.news and not self.remarks and not implicit else self.remarks
