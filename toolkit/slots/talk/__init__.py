"""One live slot dialogue: the batched manager, with understanding before it and wording after it.

`meaning` reads each hypothesis against the dialogue, and `steering` makes the changes that arrays have no act
for. `responder` builds the reply, `narrator` and `speaker` word it, and `notation` writes it as acts.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from dialoom.acts import Act, Hypothesis, Item
from dialoom.batch import Rng
from dialoom.contracts.talk import Decide, Occasion, Status, Talk, Utterance
from dialoom.slots.actions import SURE
from dialoom.slots.manager import SlotsManager
from dialoom.slots.moves import System, User
from dialoom.slots.notation import Notation
from dialoom.slots.ontology import Mode, Part, Slot
from dialoom.slots.shortlist import ONLY, Shortlist
from dialoom.slots.speaking.narrator import Narrator
from dialoom.slots.speaking.speaker import Speaker, sentences
from dialoom.slots.talk.meaning import Interpreter, Meaning
from dialoom.slots.talk.responder import Response
from dialoom.slots.talk.status import report
from dialoom.slots.talk.steering import Steering
from dialoom.slots.understanding import Context
from dialoom.slots.wishes import Wish

if TYPE_CHECKING:
    from dialoom.slots.domain import SlotsDomain

MOST_HYPOTHESES = 20
LIKELY = 0.3  # the least score at which the best hypothesis is remarked on and its asides are followed
RECENT_ROWS = 12


class SlotsTalk(Talk):
    def __init__(self, domain: "SlotsDomain", occasion: Occasion, rng: Rng) -> None:
        self.domain = domain
        self.occasion = occasion
        codebook = domain.layout.codebook.fork(occasion.today)
        self.manager = manager = SlotsManager(domain.layout, codebook, 1, tracker=domain.tracker)
        manager.search = self.shortlist = Shortlist(domain.layout, codebook)
        self.notation = Notation(domain.layout, codebook)
        self.interpreter = Interpreter(manager, self.shortlist, self.notation)
        self.steering = Steering(self.interpreter, domain.understanding.grades)
        self.steering.settle()
        self.speaker = Speaker(domain.wording, manager, self.notation, rng)
        self.narrator = Narrator(self.speaker, self.shortlist)
        self.last = Utterance("", ())
        self.said = manager.said  # the last reply as a move
        self._opened = self._done = False
        self._meaning, self._misses = Meaning(), 0
        self._news: dict[Slot, Wish] = {}
        self._part_before = 0
        self._requested: list[str] = []

    @property
    def part(self) -> Part:
        return self.speaker.part

    def open(self, decide: Decide) -> Utterance:
        self._opened, said = True, self.manager.open()
        self.last = Utterance(self.narrator.tell(said, {}), self.notation.system_acts(said))
        return self.last

    def understand(self, text: str) -> list[Hypothesis]:
        held = {slot.name: self.interpreter.held(slot) for slot in self._believed()}
        shortlist = self.shortlist
        rows = [
            *shortlist.row.tolist(),
            *shortlist.mentioned[shortlist.listed_from :],
            *shortlist.mentioned[::-1],
        ]
        pardoned = self.last.acts == (Act("repeat"),)
        context = Context(
            self.occasion.today,
            self.part,
            self.notation.system_acts(self.manager.said) if pardoned else self.last.acts,
            {name: wish for name, wish in held.items() if wish is not None},
            tuple(row for row in dict.fromkeys(rows) if row >= 0)[:RECENT_ROWS],
            self.occasion.embeddings,
        )
        readings = self.domain.understanding.read(text, context)
        return [Hypothesis(self._as_meant(acts), score) for acts, score in readings]

    def hear(self, hypotheses: Sequence[Hypothesis]) -> None:
        manager, interpreter = self.manager, self.interpreter
        ranked = sorted(hypotheses, key=lambda each: -each.score)[:MOST_HYPOTHESES]
        ranked = ranked or [Hypothesis((Act("unclear"),))]
        if self.narrator.proposal and self.narrator.proposal[0].type == "reopen":
            ranked = [Hypothesis(self._with_proposal(acts), score) for acts, score in ranked]
        self.narrator.proposal = ()
        if not self._opened:
            manager.tracker.asked[:] = 0  # a log need not say when a question was answered
        sure_before = self._sure()
        likely = ranked[0].score >= LIKELY
        if likely:
            self.steering.go_back(interpreter.read(ranked[0].acts))
        self._part_before = self.part.index
        meanings = [interpreter.read(acts) for acts, _ in ranked]
        self._meaning = meaning = meanings[0] if likely else Meaning()
        self.steering.before(meaning)
        manager.hear(interpreter.heard(meanings, [score for _, score in ranked]))
        self.steering.after(meaning)

        meant = meanings[0].types - {User.NULL} or meanings[0].asides.keys() - {"unclear"}
        self._misses = 0 if meant else self._misses + 1
        changed = self.notation.wishes(self._sure() * (self._sure() != sure_before))
        self._news = {
            slot: wish for slot, wish in changed.items() if slot in meaning.wishes or slot is self._asked()
        }
        for slot in changed:
            self.speaker.times_asked[slot] = 0
        asked = (
            self.domain.ontology.fields[index] for index in np.flatnonzero(manager.tracker.asked[0] > 0.5)
        )
        self._requested = [field.name for field in asked if field not in meaning.checks]
        if not self._opened:
            self._done = bool(manager.finished[0] or manager.leaving[0] > 0.5)
            self.overhear(())

    def reply(self, decide: Decide) -> Utterance:
        response = Response(self.narrator, self.steering, self._meaning, self._misses, self._news)
        self.last = response.make(decide, self._part_before)
        self.said = response.said
        self._done = self.last.acts == (Act("bye"),)
        return self.last

    def overhear(self, acts: Sequence[Act]) -> None:
        said = self.manager.said = self.manager.blank()
        self.notation.read_system(acts, said)
        self.last = Utterance("", tuple(acts))
        if said.row[0] >= 0:
            self.shortlist.focus(ONLY, said.row)
            self.shortlist.mention(said.row.tolist())

    def status(self) -> Status:
        return report(self.interpreter, self._requested, self._done)

    def help(self) -> str:
        speaker, part, asked = self.speaker.apart(), self.part, self._asked()
        lines = [speaker.say("help", labels=speaker.labels(part.asked))] if part.mode != Mode.QUESTION else []
        if part.key:
            lines.append(Narrator(speaker, self.shortlist).about_rows())
        if asked:
            lines.append(speaker.question(asked, hint=True))
        elif part.mode != Mode.SEARCH and self.manager.said.type[0] in (System.OFFER, System.REVIEW):
            lines.append(speaker.say("hint_review"))
        return sentences(*lines, speaker.say("way_out"))

    def _asked(self) -> Slot | None:
        index = self.manager.said.slot[0]
        return self.domain.layout.slots[index] if index >= 0 else None

    def _believed(self) -> list[Slot]:
        return [
            self.domain.layout.slots[index] for index in np.flatnonzero(self.manager.tracker.belief.best[0])
        ]

    def _sure(self) -> np.ndarray:
        belief = self.manager.tracker.belief
        return belief.best[0] * (belief.confidence[0] >= SURE)

    def _as_meant(self, acts: tuple[Act, ...]) -> tuple[Act, ...]:
        """Words mean more than the same acts from a noisy channel, which are left to the policy."""
        acts = self._with_proposal(acts)
        types, said = {act.type for act in acts}, self.manager.said.type[0]
        if types == {"null"}:
            return (Act("unclear"),)
        if not any(act.items for act in acts) and self._opened:
            if types == {"negate"} and (
                said in (System.REVIEW, System.NO_MATCH) and self.manager.said.row[0] < 0
            ):
                return (Act("change"),)
            if self.part.mode == Mode.SEARCH and types <= {"affirm", "ack", "thankyou"}:
                if said in (System.OFFER, System.NO_OTHERS, System.REQMORE):
                    return (*(act for act in acts if act.type == "thankyou"), Act("wait"))
            elif types <= {"ack", "thankyou", "hello"}:
                return (*(act for act in acts if act.type != "ack"), Act("wait"))
        return tuple(meant for act in acts for meant in self._about_rows(act) if meant.items or not act.items)

    def _about_rows(self, act: Act) -> list[Act]:
        """To name a row is to pick it, and a wish about an info column is a preference among the matches."""
        if act.type not in ("inform", "request") or self.part.key is None:
            return [act]
        info = {field.name for field in self.part.info}
        split: dict[str, list[Item]] = {act.type: [], "choose": [], "prefer": []}
        for item in act.items:
            picks = item.slot == "name" and not item.negated
            type = "choose" if picks else "prefer" if item.slot in info else act.type
            split[type if item.value else act.type].append(item)
        return [Act(type, tuple(items)) for type, items in split.items() if items or type == act.type]

    def _with_proposal(self, acts: tuple[Act, ...]) -> tuple[Act, ...]:
        """A yes or no to something that the system proposed of its own accord."""
        proposal, types = self.narrator.proposal, {act.type for act in acts}
        if proposal and not any(act.items for act in acts):
            if types & {"affirm", "ack", "choose"}:
                return proposal
            if "negate" in types and proposal[0].type == "reopen":
                return (Act("wait"),)
        return acts
