"""The kind `slots`."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from dialoom.batch import Array, Rng
from dialoom.contracts.domain import Domain, Findings
from dialoom.contracts.observation import Task
from dialoom.contracts.talk import Occasion, Talk
from dialoom.documents import Document
from dialoom.slots.layout import Layout
from dialoom.slots.manager import SlotsManager
from dialoom.slots.observation import SlotsObservation
from dialoom.slots.ontology import Ontology
from dialoom.slots.rules import preferences
from dialoom.slots.schema import SlotsFile
from dialoom.slots.speaking.wording import Wording
from dialoom.slots.tracker import Tracker

if TYPE_CHECKING:
    from dialoom.slots.understanding import Understanding

SUCCESS = 20  # the usual reward for one goal


class SlotsDomain(Domain):
    File = SlotsFile
    starter = Path(__file__).with_name("starter.yaml")
    tracker: type[Tracker] = Tracker  # a plug-in may take its place

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.ontology = Ontology(document, self.file)
        self.wording = Wording(document, self.file, self.ontology)
        self.layout = Layout(self.ontology)
        seen = self.manager(1, np.random.default_rng(0)).observe()
        _, actions, action_features = seen.action_features.shape
        self.task = Task(
            actions=actions,
            features=seen.features.shape[1],
            action_features=action_features,
            discount=0.99,
            most_turns=self.layout.most_turns,
            reward_scale=SUCCESS * self.layout.goals,
        )

    def signature(self) -> dict[str, list[str]]:
        return {"slot": [slot.name for slot in self.layout.slots if not slot.spec.fixed]}

    def manager(self, size: int, rng: Rng, masks: bool = True) -> SlotsManager:
        return SlotsManager(self.layout, self.layout.codebook, size, masks, self.tracker)

    def rules(self, observation: SlotsObservation) -> Array:
        return preferences(observation)

    def talk(self, occasion: Occasion, rng: Rng) -> Talk:
        from dialoom.slots.talk import SlotsTalk

        return SlotsTalk(self, occasion, rng)

    @cached_property
    def understanding(self) -> "Understanding":
        from dialoom.slots.understanding import Understanding

        return Understanding(self.ontology)

    def vocabulary(self) -> Sequence[str]:
        return self._vocabulary

    @cached_property
    def _vocabulary(self) -> list[str]:
        slots, parts = [slot for slot in self.layout.slots if not slot.yes_no], self.layout.parts
        phrases = [value for slot in slots for value in slot.values]
        phrases += [each.label for part in parts for each in (*part.slots, *part.info)]
        phrases += [word for slot in slots for words in slot.spec.synonyms.values() for word in words]
        phrases += [name for part in parts if part.key and not part.spec.book for name in part.key.cells]
        return list(dict.fromkeys(filter(None, phrases)))

    def examine(self) -> Findings:
        from dialoom.slots.examination import examine

        return examine(self)
