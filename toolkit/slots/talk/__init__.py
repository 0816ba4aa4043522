"""One live slot dialogue: the batched manager, with understanding before it and wording after it.

`meaning` reads each hypothesis against the dialogue, and `steering` makes the changes that arrays have no act
for. A reply is `remarks` on what was heard, then the move that `response` picks or leaves to the policy.
"""

import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING

import numpy as np

from dialoom.acts import DONTCARE, Act, Hypothesis, Item
from dialoom.batch import Array, Rng
from dialoom.contracts.talk import Decide, Occasion, Status, Talk, Utterance
from dialoom.language.text import words
from dialoom.slots.actions import SURE
from dialoom.slots.live import OFFERS, Live
from dialoom.slots.manager import SlotsManager
from dialoom.slots.moves import System, User
from dialoom.slots.ontology import Mode, Slot
from dialoom.slots.speaking.narrator import Narrator
from dialoom.slots.speaking.speaker import Speaker, sentences
from dialoom.slots.talk.meaning import Interpreter, Meaning
from dialoom.slots.talk.remarks import Turn
from dialoom.slots.talk.response import Response
from dialoom.slots.talk.status import report
from dialoom.slots.talk.steering import Steering
from dialoom.slots.understanding import Context
from dialoom.slots.understanding.words import small

if TYPE_CHECKING:
    from dialoom.slots.domain import SlotsDomain

MOST_HYPOTHESES = 20
LIKELY = 0.3  # the least score at which the best hypothesis is remarked on and its asides are followed
RECENT_ROWS = 12
MOST_LISTED = 40  # values of a slot that are looked for in a reply


class SlotsTalk(Talk):
    def __init__(self, domain: "SlotsDomain", occasion: Occasion, rng: Rng) -> None:
        self.domain = domain
        self.occasion = occasion
        codebook = domain.layout.codebook.fork(occasion.today)
        self.manager = SlotsManager(domain.layout, codebook, 1, tracker=domain.tracker)
        self.live = Live(self.manager)
        self.interpreter = Interpreter(self.live)
        self.steering = Steering(self.live, domain.understanding.grades)
        self.speaker = Speaker(domain.wording, self.live, rng)
        self.narrator = Narrator(self.speaker)
        self.last = Utterance("", ())
        self.said = self.manager.said  # the last reply as a move
        self._turn = Turn(Meaning())
        self._opened = self._done = False  # a log that is tracked is never opened
        self._requested: list[str] = []

    def open(self, decide: Decide) -> Utterance:
        self._opened, said = True, self.manager.open()
        self.last = Utterance(self.narrator.tell(said, {}), self.live.notation.system_acts(said))
        return self.last

    def understand(self, text: str) -> list[Hypothesis]:
        return self.understand_list({text: 1.0})

    def understand_list(self, texts: Mapping[str, float]) -> list[Hypothesis]:
        live, mentioned = self.live, self.live.shortlist.mentioned
        held = {name: live.held(slot) for name, slot in live.slots.items()}
        rows = dict.fromkeys([live.row, *mentioned[live.shortlist.listed_from :], *mentioned[::-1]])
        context = Context(
            self.occasion.today,
            live.part,
            self._answered(),
            {name: wish for name, wish in held.items() if wish is not None},
            tuple(row for row in rows if row >= 0)[:RECENT_ROWS],
            self.occasion.embeddings,
            _minute_of(self.occasion.today),
            {
                slot.name: wish
                for reason, slot, wish in self._turn.meaning.objections
                if reason == "vague" and slot and not isinstance(wish, str)
            },
        )
        if not self._turn.misses:  # a goodbye that may have been a number has to be said twice
            doubted = {text for text, score in texts.items() if score < 1 and self.claims(text)}
            texts = {"" if text in doubted else text: score for text, score in texts.items()}
        readings = self.domain.understanding.read_list(texts, context)
        return [Hypothesis(self._as_meant(acts), score) for acts, score in readings]

    def claims(self, text: str) -> bool:
        asked = self.live.asked
        return bool(asked and asked.type == "number") and " ".join(words(text)) in small("clipped_numbers")

    def hear(self, hypotheses: Sequence[Hypothesis]) -> None:
        live, manager, interpreter = self.live, self.manager, self.interpreter
        ranked = sorted(hypotheses, key=lambda each: -each.score)[:MOST_HYPOTHESES]
        ranked = ranked or [Hypothesis((Act("unclear"),))]
        if self.narrator.proposal and self.narrator.proposal[0].type == "reopen":
            ranked = [Hypothesis(self._with_proposal(acts), score) for acts, score in ranked]
        self.narrator.proposal = ()
        if not self._opened:
            manager.tracker.asked[:] = 0  # a log need not say when a question was answered
        sure_before, likely = self._sure(), ranked[0].score >= LIKELY
        if likely and live.part.index:
            self.steering.go_back(interpreter.read(ranked[0].acts))
        part, asked = live.part, live.asked
        meanings = [interpreter.read(acts) for acts, _ in ranked]
        meaning = meanings[0] if likely else Meaning()
        self.steering.before(meaning)
        manager.hear(interpreter.heard(meanings, [score for _, score in ranked]))
        self.steering.after(meaning)

        sure = self._sure()
        changed = live.notation.wishes(sure * (sure != sure_before))
        for slot in changed if live.part is part else live.layout.slots:
            self.speaker.times_asked[slot] = 0
        understood = meanings[0].types - {User.NULL} or meanings[0].asides.keys() - {"unclear"}
        self._turn = Turn(
            meaning,
            misses=0 if understood else self._turn.misses + 1,
            news={slot: wish for slot, wish in changed.items() if slot in meaning.wishes or slot is asked},
            passed=live.layout.parts[part.index : live.part.index],
        )
        fields = (self.domain.ontology.fields[at] for at in np.flatnonzero(manager.tracker.asked[0] > 0.5))
        self._requested = [field.name for field in fields if field not in meaning.checks]
        if not self._opened:
            self._done = bool(manager.finished[0] or manager.leaving[0] > 0.5)
            self.overhear(())

    def reply(self, decide: Decide) -> Utterance:
        response = Response(self.narrator, self.steering, self._turn)
        self.last, self.said = response.make(decide), response.said
        self._done = self.said.type[0].item() == System.BYE
        return self.last

    def overhear(self, acts: Sequence[Act]) -> None:
        said = self.manager.said = self.manager.blank()
        self.live.notation.read_system(acts, said, self.manager.tracker.belief.codes[0])
        self.last = Utterance("", tuple(acts))
        if (row := int(said.row[0])) >= 0:
            self.live.focus(row)
            self.live.shortlist.mention([row])

    def status(self) -> Status:
        return report(self.live, self._requested, self._done)

    def help(self) -> str:
        live, speaker, part = self.live, self.speaker.apart(), self.live.part
        lines = [speaker.say("help", labels=speaker.labels(part.asked))] if part.mode != Mode.QUESTION else []
        if live.row >= 0:
            lines.append(Narrator(speaker).about_rows())
        if live.asked:
            lines.append(speaker.question(live.asked, hint=True))
        elif part.mode != Mode.SEARCH and live.last_move in OFFERS:
            lines.append(speaker.say("hint_review"))
        return sentences(*lines, speaker.way_round(), speaker.say("way_out"))

    def _answered(self) -> tuple[Act, ...]:
        """The acts that the person is answering."""
        if self.last.acts == (Act("repeat"),):
            return self.live.notation.system_acts(self.manager.said)
        if self.last.acts == (Act("hello"),) and (slot := self.narrator.opening_question):
            return (*self.last.acts, Act("request", (Item(slot.name),)))
        if (slot := self.live.asked) and not self.live.shortlist.mentioned and (named := self._listed(slot)):
            return (*self.last.acts, Act("options", tuple(Item(slot.name, value) for value in named)))
        return self.last.acts

    def _listed(self, slot: Slot) -> list[str]:
        """The values that the last reply set side by side, in its order, for "the second one"."""
        values = slot.values if len(slot.values) <= MOST_LISTED else []
        lines = [f" {' '.join(words(line))} " for line in re.split(r"[.?!] ", self.last.text)]
        spelt = {value: f" {' '.join(words(value))} " for value in values}
        found = [sorted((line.find(said), v) for v, said in spelt.items() if said in line) for line in lines]
        longest = max(found, key=len)
        return [value for _, value in longest] if len(longest) > 1 else []

    def _sure(self) -> Array:
        belief = self.manager.tracker.belief
        return belief.best[0] * (belief.confidence[0] >= SURE)

    def _as_meant(self, acts: tuple[Act, ...]) -> tuple[Act, ...]:
        """Words mean more than the same acts from a noisy channel, which are left to the policy."""
        acts = self._with_proposal(acts)
        types, said = {act.type for act in acts}, self.live.last_move
        if types == {"null"}:
            return (Act("unclear"),)
        if self.last.acts == (Act("change"),) and types == {"request"}:  # "the date" answers the question
            return tuple(Act("change", act.items) for act in acts)
        if not any(act.items for act in acts) and self._opened:
            searching, thanks = (
                self.live.part.mode == Mode.SEARCH,
                [act for act in acts if act.type == "thankyou"],
            )
            stuck = said == System.NO_MATCH or (said == System.NO_OTHERS and not searching)
            if types == {"negate"} and (stuck or (said == System.REVIEW and self.live.part.key is None)):
                return (Act("change"),)
            answered = searching and self.said.told.any()  # a no then turns nothing down
            if searching and said in (*OFFERS, System.REQMORE):
                if types <= {"affirm", "ack", "thankyou"} or (answered and types <= {"negate", "thankyou"}):
                    return (*thanks, Act("wait"))
            elif types <= {"ack", "thankyou", "hello"}:
                return (*(act for act in acts if act.type != "ack"), Act("wait"))
        return tuple(meant for act in acts for meant in self._about_rows(act) if meant.items or not act.items)

    def _about_rows(self, act: Act) -> list[Act]:
        """To name a row is to pick it, and a wish about an info column is a preference among the matches."""
        if act.type not in ("inform", "request"):
            return [act]
        live = self.live
        later = {field.name for part in live.layout.parts[live.part.index :] for field in part.info}
        info = {field.name for field in live.part.info} | (later - live.slots.keys())
        split: dict[str, list[Item]] = {act.type: [], "choose": [], "prefer": []}
        for item in act.items:
            picks = item.slot == "name" and live.part.key and not item.negated
            type = "choose" if picks else "prefer" if item.slot in info else act.type
            split[type if item.value else act.type].append(item)
        return [Act(type, tuple(items)) for type, items in split.items() if items or type == act.type]

    def _with_proposal(self, acts: tuple[Act, ...]) -> tuple[Act, ...]:
        """A yes, a no or an "any" to something that the system proposed of its own accord."""
        proposal, types = self.narrator.proposal, {act.type for act in acts}
        if proposal and proposal[0].type == "inform" and acts == (Act("inform", (Item("", DONTCARE),)),):
            return (Act("inform", (Item(proposal[0].items[0].slot, DONTCARE),)),)
        if proposal and not any(act.items for act in acts):
            if types & {"affirm", "ack", "choose"}:
                return proposal
            if "negate" in types and proposal[0].type == "reopen":
                return (Act("wait"),)
        return acts


def _minute_of(today: date) -> int | None:
    """The time of day, which a conversation that is set on some other day does not have."""
    now = datetime.now()
    return now.hour * 60 + now.minute if now.date() == today else None
