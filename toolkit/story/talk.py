"""One story, played by a person, by the policy, or by both in turn."""

import re
from collections.abc import Sequence

import numpy as np

from dialoom.acts import Act, Hypothesis, Item
from dialoom.batch import Rng
from dialoom.contracts.talk import Decide, Occasion, Status, Talk, Utterance
from dialoom.story.english import say
from dialoom.story.manager import StoryObservation, Supposing, Telling
from dialoom.story.pages import Pages
from dialoom.story.script import Choice
from dialoom.story.understanding import SURE, Menu, aside

LEAST_SCORE = 0.1  # a reading below this is not worth a question
RIVAL = 0.6  # a second choice with this share of the first one's score is asked about too


class StoryTalk(Talk):
    def __init__(self, pages: Pages, occasion: Occasion, rng: Rng) -> None:
        self.pages = pages
        self.file = pages.script.file
        self.occasion = occasion
        self.rng = rng
        self.state = self.steps = 0
        self.score = 0.0
        self.over = self.won = self.left = False
        self.advice: Choice | None = None  # what the policy would do here
        self._asked: list[Choice] = []  # the choices that the last reply asked about
        self._puzzles = 0  # lines in a row that meant nothing
        self._heard = Act("null")  # what the next reply has to answer
        self._told: list[str] = []  # the reply to a move that was just made
        self._gain = 0.0  # and its reward, without the cost of a step
        self._follows = False  # whether a game has just ended, so that this one may have begun unseen
        self._lay_out()

    def follow(self, previous: Status) -> None:
        self._follows = True

    def open(self, decide: Decide) -> Utterance:
        scene = self._scene(decide)
        return scene._replace(text=_lines(self._news(), scene.text))

    def claims(self, text: str) -> bool:
        return not self.over and bool(self.menu.quoted(text) or aside(text))

    def understand(self, text: str) -> list[Hypothesis]:
        if self.over:
            return []
        asked = [self.choices.index(choice) for choice in self._asked]
        return self.menu.read(text, self._style() != "parser", self.occasion.embeddings, asked)

    def hear(self, hypotheses: Sequence[Hypothesis]) -> None:
        asked, self._asked, self._told = self._asked, [], []
        support: dict[int, float] = {}
        others: list[tuple[float, Act]] = []
        for acts, score in hypotheses:
            for act in acts:
                if (number := self._number(act, asked)) is not None:
                    support[number] = support.get(number, 0.0) + score
                    break
                others.append((score, act))
        best = max(support.values(), default=0.0)
        score, act = max(others, key=lambda other: other[0], default=(0.0, Act("null")))
        self._heard = Act("null") if max(score, best) < LEAST_SCORE else act
        if self.over or best < LEAST_SCORE or (score > best and act.type != "null"):
            self.left |= self._heard.type == "bye"
            self._narrow(asked)
            return
        self._heard = Act("choose")
        rivals = [self.choices[number] for number in sorted(support) if support[number] >= best * RIVAL]
        if best >= SURE - 1e-9 and len(rivals) == 1:
            self._take(rivals[0])
        else:
            self._asked = rivals

    def reply(self, decide: Decide) -> Utterance:
        heard = self._heard
        if self.left:
            return Utterance(say("left", **self._tally()), (Act("bye"),))
        puzzles, self._puzzles = self._puzzles, 0
        if self._asked:
            return self._question(say("declined" if heard.type == "deny" else "select"))
        match heard.type:
            case "choose" if heard.items:
                return self._remark(say("out_of_range", number=heard.items[0].value), self._list())
            case "choose" | "look":
                return self._scene(decide)
            case "delegate" | "watch":
                return self._play(decide, to_the_end=heard.type == "watch")
            case "hint":
                self._asked = [advice := self._consult(decide)]
                return Utterance(say("hint", choice=advice.written.say), (_about("suggest", self._asked),))
            case "options":
                return self._remark(self._list())
            case "inventory":
                return self._remark(" ".join(self.pages.reminders(self.state)) or say("nothing_carried"))
            case "score":
                return self._remark(say("score", **self._tally()))
            case "question":
                return self._remark(
                    say("question"), " ".join(self.pages.reminders(self.state)), self._prompt()
                )
            case "hello" | "unsure":
                return self._remark(say("greeted" if heard.type == "hello" else "unsure"), self._prompt())
            case "negate" | "deny":
                return self._remark(say("declined"))
            case "affirm" | "thankyou" | "ack":
                return self._remark(say("acknowledged"), self._prompt())
        self._puzzles = puzzles % 3 + 1
        return self._remark(say(f"puzzled_{self._puzzles}"), self._list() if puzzles else self._prompt())

    def status(self) -> Status:
        name = self.pages.script.scenes[self.pages.graph.scene[self.state]].name
        state = self.pages.variables(self.state) | {"scene": name}
        score = round(self.score, 9)
        return Status(
            state=state,
            belief={"scene": {name: 1.0}},
            done=self.over or self.left,
            result=state | {"score": score, "success": self.won} if self.over else None,
            extras={
                "choices": [choice.written.say for choice in self.choices],
                "score": score,
                "steps": self.steps,
            },
        )

    def help(self) -> str:
        return _lines(self._news(), say("help"), self._narrate() if self._news() else "", self._list())

    def ponder(self, text: str) -> StoryObservation | None:
        if self.over:
            return None
        if not text.strip():
            return self._observe()
        numbers = [self._number(acts[0], []) for acts, score in self.understand(text) if score >= SURE]
        meant = next((self.choices[number].column for number in numbers if number is not None), None)
        return Supposing(self.pages, self._observe().privileged, text.strip()[:200], meant)

    def _number(self, act: Act, asked: list[Choice]) -> int | None:
        """The place in the menu of the choice that an act names."""
        if act.type == "affirm" and len(offered := asked or self.choices) == 1:
            return self.choices.index(offered[0])
        if act.type in ("affirm", "negate") and not asked:
            return next(iter(self.menu.quoted(say(act.type))), None)
        for slot, value, negated in act.items if act.type in ("choose", "inform") else ():
            if slot == "choice" and value and not negated:
                return next(iter(self.menu.quoted(value)), None)
            if slot == "position" and value in (positions := [str(n + 1) for n in range(len(self.choices))]):
                return positions.index(value)
        return None

    def _narrow(self, asked: list[Choice]) -> None:
        """After `not the red one` or `either`, ask about what is left of the last question."""
        if self._heard.type == "delegate" and len(asked) > 1:
            self._asked = asked[:1]
        elif self._heard.type == "deny":
            rest = [c for c in self.choices if Item("choice", c.written.say) not in self._heard.items]
            listable = len(rest) < len(self.choices) and self._style() != "parser"
            self._asked = [choice for choice in asked if choice in rest] or (rest if listable else [])

    def _take(self, choice: Choice) -> None:
        self.steps += 1
        states, actions, steps = np.array([[self.state], [choice.column], [self.steps]])
        step = self.pages.graph.step(states, actions, steps, self.rng)
        self.state, self.over, self.won = int(step.state[0]), bool(step.done[0]), bool(step.success[0])
        self.score += float(step.reward[0])
        reply = self.pages.script.fill(choice.written.reply, self.pages.graph.states[self.state][1])
        self._told = [reply]
        self._gain = float(step.reward[0]) - self.file.step_reward
        self._lay_out()

    def _lay_out(self) -> None:
        self.choices = [] if self.over else self.pages.choices(self.state)
        if self.file.shuffle:
            self.choices = [self.choices[number] for number in self.rng.permutation(len(self.choices))]
        self.menu = Menu([choice.written for choice in self.choices])

    def _observe(self) -> StoryObservation:
        return StoryObservation(self.pages, Telling(np.array([self.state]), np.array([self.steps])))

    def _consult(self, decide: Decide) -> Choice:
        column = decide(self._observe())
        self.advice = next(choice for choice in self.choices if choice.column == column)
        return self.advice

    def _play(self, decide: Decide, to_the_end: bool) -> Utterance:
        passages: list[str] = []
        acts: list[Act] = []
        while True:
            self._take(choice := self._consult(decide))
            passages.append(say("taken", choice=choice.written.say))
            acts.append(_about("choose", [choice]))
            if self.over or not to_the_end:
                scene = self._scene(decide)
                return Utterance("\n".join([*passages, scene.text]), (*acts, *scene.acts))
            passages.append(self._narrate() + "\n")

    def _narrate(self) -> str:
        """What the last move came to, and the scene."""
        gain = say("gained", reward=f"{self._gain:+g}") if self._told and abs(self._gain) > 1e-9 else ""
        reminders = "" if self.over else " ".join(self.pages.reminders(self.state))
        return _lines(*self._told, *self.pages.paragraphs(self.state), gain, reminders)

    def _scene(self, decide: Decide) -> Utterance:
        text, scene = self._narrate(), (Item("scene", self.status().state["scene"]),)
        if self.over:
            closing = say("ended" if self.pages.graph.ending[self.state] else "stopped", **self._tally())
            return Utterance(_lines(text, closing), (Act("end", scene),))
        self._consult(decide)
        text = self._linked(text) if self._style() == "hypertext" else _lines(text, self._prompt())
        return Utterance(text, (Act("describe", scene),))

    def _linked(self, text: str) -> str:
        """Number each choice where the text has its words, and list the rest."""
        ends: dict[int, int] = {}
        spans: list[range] = []
        for number, choice in sorted(enumerate(self.choices), key=lambda each: -len(each[1].written.say)):
            for found in re.finditer(rf"(?<!\w){re.escape(choice.written.say)}(?!\w)", text, re.IGNORECASE):
                if not any(found.start() < span.stop and span.start < found.end() for span in spans):
                    spans.append(range(*found.span()))
                    ends[found.end()] = number
                    break
        for end in sorted(ends, reverse=True):
            text = say("link", words=text[:end], number=ends[end] + 1) + text[end:]
        return _lines(text, self._list([c for n, c in enumerate(self.choices) if n not in ends.values()]))

    def _question(self, select: str) -> Utterance:
        if len(self._asked) == 1:
            return Utterance(
                say("confirm", choice=self._asked[0].written.say), (_about("confirm", self._asked),)
            )
        return Utterance(_lines(select, self._list(self._asked)), (_about("select", self._asked),))

    def _remark(self, *lines: str) -> Utterance:
        news, self._follows = self._news(), False
        return Utterance(_lines(news, *lines), (Act("request", (Item("choice"),)),))

    def _news(self) -> str:
        return say("new_game") if self._follows and not self.steps else ""

    def _prompt(self) -> str:
        return say("prompt") if self._style() == "parser" else self._list()

    def _list(self, only: Sequence[Choice] | None = None) -> str:
        entries = [(n, choice) for n, choice in enumerate(self.choices, 1) if only is None or choice in only]
        return _lines(*(say("entry", number=n, choice=choice.written.say) for n, choice in entries))

    def _style(self) -> str:
        return self.pages.script.scenes[self.pages.graph.scene[self.state]].written.style or self.file.style

    def _tally(self) -> dict[str, str]:
        steps = say("step" if self.steps == 1 else "steps", count=self.steps)
        return {"score": f"{round(self.score, 6) + 0:g}", "steps": steps}


def _about(act: str, choices: Sequence[Choice]) -> Act:
    return Act(act, tuple(Item("choice", choice.written.say) for choice in choices))


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
