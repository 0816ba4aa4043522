"""The kind `intent`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from dialoom.batch import Array, Rng
from dialoom.contracts.domain import Domain, Findings
from dialoom.contracts.flat import expected
from dialoom.contracts.observation import Task
from dialoom.contracts.talk import Occasion, Talk
from dialoom.documents import Document
from dialoom.errors import Mistake, Mistakes, suggest
from dialoom.intent.goals import Goals, key_of
from dialoom.intent.manager import IntentManager
from dialoom.intent.model import IntentModel
from dialoom.intent.rules import preferences
from dialoom.intent.schema import MOST_SHARED, IntentFile
from dialoom.intent.talk import IntentTalk
from dialoom.intent.talk.wording import BLANKS
from dialoom.intent.tracker import Tracker
from dialoom.language.controls import control
from dialoom.language.templates import blanks, unfillable


class IntentDomain(Domain):
    """One hidden goal with costly mistakes, such as a wheelchair's destination."""

    File = IntentFile
    starter = Path(__file__).with_name("starter.yaml")
    file: IntentFile

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.goals = Goals(self.file)
        if mistakes := [*self._goal_mistakes(), *self._template_mistakes()]:
            raise Mistakes(mistakes)
        self.expert = Tracker(self.goals, expected(self.goals.counts))
        seen = IntentManager(self.expert, 1, masks=True).observe()
        self.task = Task(
            actions=len(self.goals.verbs),
            features=seen.features.shape[1],
            action_features=seen.action_features.shape[2],
            discount=self.file.discount,
            most_turns=self.file.most_turns,
            reward_scale=max(abs(self.file.expert.rewards.right.estimate), 1),
            model=IntentModel(self.goals),
        )

    def signature(self) -> dict[str, list[str]]:
        return {"goal": self.goals.names}

    def manager(self, size: int, rng: Rng, masks: bool = True) -> IntentManager:
        return IntentManager(self.expert, size, masks)

    def rules(self, observation: Any) -> Array:
        return preferences(observation)

    def talk(self, occasion: Occasion, rng: Rng) -> Talk:
        return IntentTalk(self.name, self.expert, occasion, rng)

    def vocabulary(self) -> Sequence[str]:
        return list(dict.fromkeys([*self.goals.names, *self.goals.written.values()]))

    def examine(self) -> Findings:
        goals, findings = self.goals, Findings()
        talk = self.talk(Occasion(), np.random.default_rng(0))
        for name, goal in self.file.goals.items():
            if all(len(goals.fitting[key_of(phrase)]) > 1 for phrase in (name, *goal.words)):
                message = f"every word for '{name}' also fits another goal. Give it one of its own."
                findings.warnings.append(self.document.mistake(("goals", name), message))
            for phrase in (name, *goal.words):
                readings = talk.understand(phrase)
                if control(phrase) or not readings or readings[0].acts[-1].type != "inform":
                    message = (
                        f"'{phrase}' is understood as something else, so it cannot reach '{name}'. Reword it."
                    )
                    findings.warnings.append(self.document.mistake(("goals", name), message))
        findings.sizes = {
            "goals": len(goals),
            "words": len(goals.fitting),
            "shared_words": sum(len(fitting) > 1 for fitting in goals.fitting.values()),
            "observations": goals.signals,
        }
        return findings

    def _goal_mistakes(self) -> Iterator[Mistake]:
        mistake, first = self.document.mistake, dict[str, str]()
        for name, goal in self.file.goals.items():
            for phrase in (name, *goal.words):
                if not key_of(phrase):
                    yield mistake(("goals", name), f"'{phrase}' has no letters or digits to say. Reword it.")
            if (other := first.setdefault(key_of(name), name)) != name:
                yield mistake(
                    ("goals", name), f"'{name}' and '{other}' sound the same. Rename or merge them."
                )
        for name in self.file.user.goals:
            if name not in self.file.goals:
                yield mistake(
                    ("user", "goals", name), f"'{name}' is no goal. {suggest(name, self.file.goals)}"
                )
        if len(self.goals.cues) - len(self.goals) > MOST_SHARED:
            yield mistake(
                ("goals",), f"more than the limit of {MOST_SHARED} different sets of goals share a word."
            )

    def _template_mistakes(self) -> Iterator[Mistake]:
        places = {("say", key): (templates, BLANKS.get(key)) for key, templates in self.file.say}
        places["user", "says"] = (self.file.user.says, "goal")
        for place, (templates, blank) in places.items():
            for number, template in enumerate(templates):
                messages = unfillable(template, [blank] if blank else [])
                if blank and not blanks(template) and place[1] in ("choose", "confirm", "options", "says"):
                    messages.append(f"'{place[1]}' needs {{{blank}}} in it.")
                yield from (self.document.mistake((*place, number), message) for message in messages)
