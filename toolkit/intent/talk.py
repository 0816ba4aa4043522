"""One live intent dialogue, and what it teaches about the person."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from dialoom.acts import Act, Hypothesis, Item
from dialoom.batch import Array, Rng
from dialoom.contracts.talk import Command, Decide, Occasion, Status, Talk, Utterance
from dialoom.intent.goals import key_of
from dialoom.intent.habits import Habits, memory_commands
from dialoom.intent.manager import IntentManager
from dialoom.intent.memory import Memory, Trip
from dialoom.intent.moves import Heard, Said, Verb
from dialoom.intent.tracker import Tracker
from dialoom.intent.understanding import Context, understand
from dialoom.intent.wording import Voice, quoted
from dialoom.language.text import tokens

LIKELY = 0.5
REFUSED = 0.2  # a refusal is honoured on less evidence than a wish, because ignoring it costs more
TYPED = 0.15  # the score from which a word that the person may have meant is worth learning
MOST_LEARNED = 6  # phrases from one dialogue


@dataclass
class _Gist:
    """What the readings of one turn add up to."""

    refused: Array  # [goal] the chance that it was ruled out
    acts: dict[str, float] = field(default_factory=lambda: defaultdict(float))  # the chance of each type
    named: list[tuple[float, Array]] = field(default_factory=list)  # a score and the fit to each goal
    unknown: str = ""
    mistaken: int | None = None  # the goal that was acted on, if the person protests


class IntentTalk(Talk):
    def __init__(self, domain: str, expert: Tracker, occasion: Occasion, rng: Rng) -> None:
        self.expert, self.goals, self.occasion = expert, expert.goals, occasion
        self.slot, self.voice = self.goals.file.slot, Voice(self.goals, rng)
        self.memory = Memory(domain, occasion.person) if occasion.person else None
        self.last_trip: Trip | None = None  # of the dialogue before, which the first line may protest at
        self.retracted: Trip | None = None
        self.words: list[str] = []  # the person's phrases so far
        self.pointed = np.zeros(len(self.goals), bool)  # the goals that anything has pointed to
        self.offered: list[int] = []
        self.gist = _Gist(np.zeros(len(self.goals)))
        self.failures = 0  # lines in a row that told nothing
        self.questions: list[str] = []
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
        return Utterance(
            text,
            (Act("request", (Item(self.slot),)) if self.goals.file.opens_with_question else Act("hello"),),
        )

    def understand(self, text: str) -> list[Hypothesis]:
        context = Context(self.offered, self.last_trip is not None, self.occasion.embeddings)
        return understand(text, self.habits, context)

    def hear(self, hypotheses: Sequence[Hypothesis]) -> None:
        self.gist = gist = self._sum_up(hypotheses)
        if self.last_trip:
            self._hear_protest(self.last_trip)
        manager, goals = self.manager, self.goals
        answer = Heard(
            np.array([[goals.yes, goals.no]]), np.array([[gist.acts["affirm"], gist.acts["negate"]]])
        )
        silence = Heard(answer.signals, 0 * answer.scores)
        manager.hear(answer if manager.said.verb[0] == Verb.CONFIRM else silence)
        if len(self.offered) > 1:
            for goal in self.offered:
                manager.weigh(_said(Verb.CONFIRM, goal), Heard(answer.signals, answer.scores * [0, 1]))
        for score, fit in gist.named:
            if score >= LIKELY and manager.refused[0, fit > 0].all():
                manager.refused[0, fit > 0] = False  # the person has thought again
        manager.refused[0] |= gist.refused >= REFUSED
        self._weigh_names(gist.named)
        self.left = gist.acts["bye"] >= LIKELY
        meant = ["negate", "list", "hello", "thankyou", "ack", *["affirm"] * (len(self.offered) == 1)]
        told = gist.named or gist.refused.any() or any(gist.acts[kind] for kind in meant)
        self.failures = 0 if told and not gist.unknown else self.failures + 1

    def reply(self, decide: Decide) -> Utterance:
        if self.left:
            return Utterance(self.voice.say("bye"), (Act("bye"),))
        manager, observation = self.manager, self.manager.observe()
        action = decide(observation)
        if self.goals.verbs[action] == Verb.ACT and self.goals.file.always_confirm:
            agreed = manager.agreed[0] == observation.aims[0, action]
            action = action if agreed else 1 + self.goals.ranks[action]
        said = manager.say(np.array([action]))
        verb, goal = said.verb[0], int(said.goal[0])
        if verb == Verb.ACT:
            self.result = goal
            return Utterance(self._farewell(goal), (self._act("execute", [goal]),))
        asked_before, self.offered = (
            self.offered,
            [goal] if verb == Verb.CONFIRM else self._standing_out(observation.belief[0]),
        )
        kind = "confirm" if verb == Verb.CONFIRM else "choose" if self.offered else "ask"
        question = self.voice.say(kind, self.offered)
        if self.questions[-2:] == [question] * 2 or (
            self.failures and kind == "confirm" and asked_before == self.offered
        ):
            question += " " + self.voice.say("confirm_again" if kind == "confirm" else "ask_again")
        self.questions = [*self.questions[-1:], question]
        act = self._act("select" if kind == "choose" else kind, self.offered) if self.offered else None
        text = " ".join([*self._remarks(kind), question, *[self.voice.say("way_out")] * (self.failures >= 3)])
        return Utterance(text, (act or Act("request", (Item(self.slot),)),))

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
        def edit(trips: list[Trip]) -> list[Trip]:
            trips = _without_last(self.retracted, trips)
            if self.result is not None:
                trips.append(Trip(goal=self.goals.names[self.result], words=self._words_for(self.result)))
            return trips

        if self.memory and (self.retracted or self.result is not None):
            self.memory.change(edit)

    def commands(self) -> Mapping[str, Command]:
        return memory_commands(self.memory, self._forget)

    def _recall(self) -> None:
        trips = _without_last(self.retracted, self.memory.trips()) if self.memory else []
        self.habits = Habits(self.expert, trips)
        self.manager = IntentManager(self.expert, 1, True, self.habits.wants[None])

    def _forget(self) -> None:
        """A dialogue that is under way keeps its belief, but hears the next line afresh."""
        under_way, self.last_trip = self.manager, None
        self._recall()
        self.manager = under_way if under_way.turn[0] else self.manager

    def _sum_up(self, hypotheses: Sequence[Hypothesis]) -> _Gist:
        gist, offered = _Gist(np.zeros(len(self.goals))), self.offered
        for acts, score in hypotheses:
            kinds = {act.type for act in acts}
            if "change" in kinds and score >= LIKELY:
                self.words.clear()
            refused, wanted = np.zeros(len(self.goals), bool), []
            for act in acts:
                items = [
                    item for item in act.items if item.value and item.slot in (self.slot, "goal", "name")
                ]
                values = [item.value or "" for item in items if not item.negated]
                for item in items:
                    refused |= item.negated and self._fit([item.value or ""]) > 0
                if act.type == "deny":
                    refused |= self._fit(values) > 0
                elif act.type in ("inform", "affirm", "negate", "confirm", "unknown") and values:
                    fit = self._fit(values) * (act.type != "unknown")
                    wanted += values if fit.any() else []
                    gist.unknown = gist.unknown or (values[0] if not fit.any() and score >= LIKELY else "")
                    self.words += values if score >= (TYPED if act.type == "unknown" else LIKELY) else []
            gist.refused += score * refused
            if wanted:
                gist.named.append((score, fit := self._fit(wanted)))
                kinds -= {"affirm"} if offered and not fit[offered].any() else set()
                if offered and not fit[offered].any() and not self.last_trip:
                    kinds.add("negate")
                elif len(offered) == 1 and np.count_nonzero(fit) == 1 and "negate" not in kinds:
                    kinds.add("affirm")
            for kind in kinds - ({"affirm"} if "negate" in kinds else set()):
                gist.acts[kind] += score
        del self.words[:-MOST_LEARNED]
        return gist

    def _fit(self, phrases: Sequence[str]) -> Array:
        """[goal]: how well each fits all of the phrases, or if none does, the last that means anything."""
        fits = [self.habits.fit(m.value) for phrase in phrases for m in self.habits.find(tokens(phrase))]
        if not fits:
            return np.zeros(len(self.goals))
        together = np.all(fits, axis=0) * np.max(fits, axis=0)
        return together if together.any() else fits[-1]

    def _weigh_names(self, named: Sequence[tuple[float, Array]]) -> None:
        if named:
            scores, fits = (np.array([column]) for column in zip(*named, strict=True))
            self.manager.weigh(_said(Verb.ASK), Heard(np.zeros(scores.shape, int), scores, fits))
            self.pointed |= fits[0].any(axis=0)
        self.pointed[self.manager.agreed[self.manager.agreed >= 0]] = True

    def _hear_protest(self, trip: Trip) -> None:
        """Take the last trip back, and go on from what the person had said for it."""
        goal, gist = self.offered[0], self.gist
        self.last_trip, self.offered = None, []
        if gist.acts["negate"] >= LIKELY or gist.refused[goal] >= LIKELY:
            self.retracted, gist.mistaken, gist.refused[goal] = trip, goal, 1
            self._recall()
            self.words[:0] = trip.words
            for fit in (self._fit([word]) for word in trip.words):
                if np.delete(fit, goal).any() and not gist.named:
                    self._weigh_names([(1.0, fit)])
                    break

    def _standing_out(self, belief: Array) -> list[int]:
        """The two or three goals to choose between, if the person's words have singled them out."""
        order = np.argsort(-belief.round(6), kind="stable")
        close = [
            int(goal) for goal in order[:4] if belief[goal] >= belief[order[0]] / 6 and self.pointed[goal]
        ]
        return close if 2 <= len(close) <= 3 and belief[close].sum() >= LIKELY else []

    def _remarks(self, question: str) -> list[str]:
        """What to say before the question."""
        gist, say = self.gist, self.voice.say
        chance = gist.acts
        refused = np.flatnonzero(gist.refused >= REFUSED).tolist()
        social = [key for act, key in (("thankyou", "welcome"), ("hello", "hello")) if chance[act] >= LIKELY]
        if gist.mistaken is not None:
            remarks = [say("mistaken", [gist.mistaken])]
        elif refused:
            remarks = [say("refused", refused)]
        elif gist.unknown:
            remarks = [
                say("unknown", words=gist.unknown),
                *[say("teach")] * bool(self.memory and self.failures == 1),
            ]
        elif self.failures:
            remarks = [say("lost")]
        else:
            remarks = [
                say(key) for key in social or ["sorry"] * (chance["negate"] >= LIKELY and not gist.named)
            ]
        if chance["list"] >= LIKELY or (
            question != "confirm" and self.failures >= (2 if gist.unknown else 3)
        ):
            remarks.append(self.voice.options())
        return remarks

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

    def _act(self, kind: str, goals: Sequence[int]) -> Act:
        return Act(kind, tuple(Item(self.slot, self.goals.names[goal]) for goal in goals))


def _said(verb: Verb, goal: int = 0) -> Said:
    return Said(np.array([verb]), np.array([goal]))


def _without_last(trip: Trip | None, trips: list[Trip]) -> list[Trip]:
    if trip in trips:
        del trips[len(trips) - 1 - trips[::-1].index(trip)]
    return trips
