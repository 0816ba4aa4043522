"""One live intent dialogue, and what it teaches about the person.

`understanding` reads a line by the person's `habits`, which are worked out from the trips in their `memory`.
`gist` sums up the readings for the manager, and `wording` puts its decisions into sentences.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from dialoom.acts import Act, Hypothesis, Item
from dialoom.batch import Array, Rng
from dialoom.contracts.talk import Command, Decide, Occasion, Status, Talk, Utterance
from dialoom.intent.goals import key_of
from dialoom.intent.manager import IntentManager
from dialoom.intent.moves import Heard, Said, Verb
from dialoom.intent.talk.commands import memory_commands
from dialoom.intent.talk.gist import LIKELY, Gist
from dialoom.intent.talk.habits import Habits
from dialoom.intent.talk.memory import Memory, Trip
from dialoom.intent.talk.understanding import Context, understand
from dialoom.intent.talk.wording import Voice, quoted
from dialoom.intent.tracker import Tracker
from dialoom.language.text import tokens

MOST_LEARNED = 6  # phrases from one dialogue
PATIENCE = 3  # lines in a row that are not understood, before the options and a way out are given


class IntentTalk(Talk):
    gist: Gist  # of the person's last line

    def __init__(self, domain: str, expert: Tracker, occasion: Occasion, rng: Rng) -> None:
        self.expert, self.goals, self.occasion = expert, expert.goals, occasion
        self.slot, self.voice = self.goals.file.slot, Voice(self.goals, rng)
        self.memory = Memory(domain, occasion.person) if occasion.person else None
        self.last_trip: Trip | None = None  # of the dialogue before, which the first line may protest at
        self.retracted: Trip | None = None
        self.mistaken: list[int] = []  # its goal, until the protest has been answered
        self.words: list[str] = []  # the person's phrases so far
        self.pointed = np.zeros(len(self.goals), bool)  # the goals that anything has pointed to
        self.offered: list[int] = []
        self.listed = False  # whether the last reply named the options
        self.failures = 0  # lines in a row that told nothing
        self.questions: list[str] = []  # the last two
        self.result: int | None = None
        self.left = False
        self._recall()

    def follow(self, previous: Status) -> None:
        goal = self.goals.named.get(key_of(str((previous.result or {}).get(self.slot, ""))))
        if goal is not None:
            self.last_trip = Trip(goal=self.goals.names[goal], words=previous.extras.get("words", []))
            self.offered = [goal]

    def open(self, decide: Decide) -> Utterance:
        text = self.voice.say("greet")
        if self.memory:
            text = f"{self.voice.say('remembering', person=self.memory.person)} {text}"
        return Utterance(text, (self._request() if self.goals.file.opens_with_question else Act("hello"),))

    def understand(self, text: str) -> list[Hypothesis]:
        return understand(text, self.habits, self._context())

    def hear(self, hypotheses: Sequence[Hypothesis]) -> None:
        self.gist = gist = Gist(hypotheses, self.habits, self._context())
        self.words = [*([] if gist.says("change") else self.words), *gist.words][-MOST_LEARNED:]
        self.mistaken = []
        if self.last_trip:
            self._hear_protest(self.last_trip)
        self._weigh_answer(gist.chances["affirm"], gist.chances["negate"])
        refused = self.manager.refused[0]
        for score, fit in gist.named:
            if score >= LIKELY and refused[fit > 0].all():
                refused[fit > 0] = False  # the person has thought again
        refused |= gist.refused
        self._weigh_names(gist.named)
        self.left = gist.says("bye")
        self.failures = self.failures + 1 if gist.meaningless else 0

    def reply(self, decide: Decide) -> Utterance:
        if self.left:
            return Utterance(self.voice.say("bye"), (Act("bye"),))
        manager, observation = self.manager, self.manager.observe()
        action = decide(observation)
        unagreed = self.goals.file.always_confirm and manager.agreed[0] != observation.aims[0, action]
        if self.goals.verbs[action] == Verb.ACT and unagreed:
            action = 1 + self.goals.ranks[action]  # confirms that goal
        said = manager.say(np.array([action]))
        verb, goal = said.verb[0], int(said.goal[0])
        if verb == Verb.ACT:
            self.result = goal
            return Utterance(self._farewell(goal), (self._act("execute", [goal]),))
        if verb == Verb.CONFIRM:
            return Utterance(self._question("confirm", [goal]), (self._act("confirm", [goal]),))
        if close := self._standing_out(observation.belief[0]):
            return Utterance(self._question("choose", close), (self._act("select", close),))
        return Utterance(self._question("ask", []), (self._request(),))

    def status(self) -> Status:
        belief, names = self.manager.observe().belief[0], self.goals.names
        order = np.argsort(-belief, kind="stable")[:5]
        chances = {names[goal]: round(float(belief[goal]), 4) for goal in order if belief[goal] >= 0.01}
        best = order[0] if self.result is None else self.result
        known = self.result is not None or (self.pointed[best] and belief[best] > 1.5 / (len(names) + 1))
        state = {self.slot: names[best]} if known else {}
        if self.result is None:
            return Status(state, {self.slot: chances}, done=self.left)
        return Status(state, {self.slot: chances}, [], True, state, {"words": self._words_for(self.result)})

    def help(self) -> str:
        voice = Voice(self.goals, np.random.default_rng(0))  # a replay skips help, so it must use up no luck
        return f"{voice.options()} {voice.say('help')}"

    def overhear(self, acts: Sequence[Act]) -> None:
        offers = [act for act in acts if act.type in ("confirm", "select")]
        values = (key_of(item.value or "") for act in offers for item in act.items)
        self.offered = [self.goals.named[key] for key in values if key in self.goals.named]
        self.manager.said = _said(Verb.CONFIRM, *self.offered) if len(self.offered) == 1 else _said(Verb.ASK)
        self.manager.turn += 1

    def finish(self) -> None:
        self._exchange_trips(self.retracted, self._trip())

    def unfinish(self) -> None:
        self._exchange_trips(self._trip(), self.retracted)

    def commands(self) -> Mapping[str, Command]:
        return memory_commands(self.memory, self._forget)

    def _trip(self) -> Trip | None:
        if self.result is None:
            return None
        return Trip(goal=self.goals.names[self.result], words=self._words_for(self.result))

    def _exchange_trips(self, old: Trip | None, new: Trip | None) -> None:
        if self.memory and (old or new):
            self.memory.change(lambda trips: _without_last(old, trips) + ([new] if new else []))

    def _recall(self) -> None:
        trips = _without_last(self.retracted, self.memory.trips()) if self.memory else []
        self.habits = Habits(self.expert, trips)
        self.manager = IntentManager(self.expert, 1, True, self.habits.wants[None])

    def _forget(self) -> None:
        """A dialogue that is under way keeps its belief, but hears the next line afresh."""
        under_way, self.last_trip = self.manager, None
        if self.result is not None or self.left:
            self.retracted = None  # or an undo would bring back what was to be forgotten
        self._recall()
        self.manager = under_way if under_way.turn[0] else self.manager

    def _context(self) -> Context:
        return Context(self.offered, self.listed, self.last_trip is not None, self.occasion.embeddings)

    def _weigh_answer(self, yes: float, no: float) -> None:
        """A yes answers only a confirmation. A no also answers a choice, for each of its goals."""
        manager, signals = self.manager, np.array([[self.goals.yes, self.goals.no]])
        manager.hear(Heard(signals, np.array([[yes, no]]) * (manager.said.verb[0] == Verb.CONFIRM)))
        self.pointed[manager.agreed[manager.agreed >= 0]] = True
        if len(self.offered) > 1:
            for goal in self.offered:
                manager.weigh(_said(Verb.CONFIRM, goal), Heard(signals, np.array([[0, no]])))

    def _weigh_names(self, named: Sequence[tuple[float, Array]]) -> None:
        if named:
            scores, fits = (np.array([column]) for column in zip(*named, strict=True))
            self.manager.weigh(_said(Verb.ASK), Heard(np.zeros(scores.shape, int), scores, fits))
            self.pointed |= fits[0].any(axis=0)

    def _hear_protest(self, trip: Trip) -> None:
        """Take the last trip back, and go on from what the person had said for it."""
        goal, gist = self.offered[0], self.gist
        self.last_trip, self.offered = None, []
        if gist.says("negate") or gist.refused[goal]:
            self.retracted, self.mistaken = trip, [goal]
            self._recall()
            self.manager.refused[0, goal] = True
            self.words[:0] = trip.words
            fits = [self.habits.fit_of([word]) for word in trip.words if not gist.named]
            self._weigh_names([(1.0, fit) for fit in fits if np.delete(fit, goal).any()][:1])

    def _standing_out(self, belief: Array) -> list[int]:
        """The two or three goals to choose between, if the person's words have singled them out."""
        order = np.argsort(-belief.round(6), kind="stable")
        close = [
            int(goal) for goal in order[:4] if belief[goal] >= belief[order[0]] / 6 and self.pointed[goal]
        ]
        return close if 2 <= len(close) <= 3 and belief[close].sum() >= LIKELY else []

    def _question(self, key: str, about: list[int]) -> str:
        """A remark on the last line, the question, and more help the longer it goes unanswered."""
        say, confirming = self.voice.say, key == "confirm"
        remark, question = self._remark(), say(key, about)
        if self.gist.named and not (about or remark):
            remark = say("too_vague")
        unanswered = confirming and self.failures and about == self.offered
        if unanswered or self.questions == [question] * 2:
            question += " " + say("confirm_again" if confirming else "ask_again")
        self.offered, self.questions = about, [*self.questions[-1:], question]
        # The list is long, so it is not given twice running unless it is asked for.
        stuck = not about and not self.listed and self.failures >= PATIENCE - bool(self.gist.unknown)
        self.listed = stuck or self.gist.says("list")
        options = self.voice.options() if self.listed else ""
        way_out = say("way_out") if self.failures >= PATIENCE else ""
        return " ".join(filter(None, (remark, options, question, way_out)))

    def _remark(self) -> str:
        gist, say = self.gist, self.voice.say
        if self.mistaken:
            return say("mistaken", self.mistaken)
        if gist.refused.any():
            return say("refused", np.flatnonzero(gist.refused).tolist())
        if gist.unknown:
            teachable = self.memory and self.failures == 1
            return say("unknown", words=gist.unknown) + (f" {say('teach')}" if teachable else "")
        if self.failures:
            return say("lost")
        for act, key in (("thankyou", "welcome"), ("hello", "hello"), ("request", "cannot_say")):
            if gist.says(act):
                return say(key)
        return say("sorry") if gist.says("negate") and not gist.named else ""

    def _farewell(self, goal: int) -> str:
        text = self.voice.say("act", [goal])
        new = [word for word in self._words_for(goal) if not self.habits.fit(key_of(word))[goal]]
        return (
            f"{text} {self.voice.say('learned', [goal], words=quoted(new))}" if new and self.memory else text
        )

    def _words_for(self, goal: int) -> list[str]:
        """The person's phrases that meant this goal. Another goal's name or a misspelling is none."""
        words: dict[str, str] = {}
        for word in self.words:
            key, found = key_of(word), self.habits.find(tokens(word))
            whole = [match for match in found if match.end - match.start == len(tokens(word))]
            misspelt = any(match.value != key and self.habits.fit(match.value)[goal] for match in whole)
            if key and not misspelt and self.goals.named.get(key, goal) == goal:
                words.setdefault(key, word[:60])
        return list(words.values())

    def _request(self) -> Act:
        return Act("request", (Item(self.slot),))

    def _act(self, kind: str, goals: Sequence[int]) -> Act:
        return Act(kind, tuple(Item(self.slot, self.goals.names[goal]) for goal in goals))


def _said(verb: Verb, goal: int = 0) -> Said:
    return Said(np.array([verb]), np.array([goal]))


def _without_last(trip: Trip | None, trips: list[Trip]) -> list[Trip]:
    if trip and trip in trips:
        del trips[len(trips) - 1 - trips[::-1].index(trip)]
    return trips
