"""The kind `story`."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from dialoom.batch import Array, Rng
from dialoom.contracts.domain import Domain, Findings
from dialoom.contracts.observation import Task
from dialoom.contracts.talk import Occasion
from dialoom.documents import Document
from dialoom.errors import Mistakes
from dialoom.story.analysis import HASTE, Returns, loose_ends, traps
from dialoom.story.english import say
from dialoom.story.graph import Graph
from dialoom.story.manager import StoryManager, StoryObservation, Supposing
from dialoom.story.pages import Pages
from dialoom.story.schema import StoryFile
from dialoom.story.script import Script
from dialoom.story.talk import StoryTalk

KEPT_AT_THE_LIMIT = 0.9  # the default discount leaves this much of a reward that comes at the last step


class StoryDomain(Domain):
    """A text game. It offers planners no model: the only policy that knows the story is `rules`."""

    File = StoryFile
    starter = Path(__file__).with_name("starter.yaml")

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.script = script = Script(document, self.file)
        if not script.sound:
            raise Mistakes(script.mistakes)
        self.graph = graph = Graph(script)
        if script.mistakes or graph.final[0]:
            raise Mistakes([*script.mistakes, *traps(graph), *loose_ends(graph)])
        self.pages = pages = Pages(graph)
        self.task = Task(
            actions=graph.move.shape[1],
            features=pages.scene_features + pages.gauge_features,
            action_features=pages.choice_features + pages.gauge_features,
            discount=self.file.discount or KEPT_AT_THE_LIMIT ** (1 / graph.most_steps),
            most_turns=graph.most_steps,
            reward_scale=float(np.abs(graph.reward).max()) or 1.0,
        )

    def signature(self) -> dict[str, list[str]]:
        scenes = self.script.scenes
        return {
            "scene": [scene.name for scene in scenes],
            "variable": list(self.script.variables),
            "choice": [f"{scene.name} {n + 1}" for scene in scenes for n in range(len(scene.choices))],
        }

    def manager(self, size: int, rng: Rng, masks: bool = True) -> StoryManager:
        """A choice that is not on offer cannot be made, so the mask always applies."""
        return StoryManager(self.pages, size)

    def rules(self, observation: StoryObservation) -> Array:
        """Privileged: the exact return of each choice under the best play, knowing every variable."""
        state, steps, _ = observation.privileged
        values = self._best_route.of_actions(state, self.graph.most_steps - steps)
        if isinstance(observation, Supposing):
            meant = observation.refuse() if observation.meant is None else observation.meant
            return np.append(values, values[:, [meant]], axis=1)
        return values

    @cached_property
    def _best_route(self) -> Returns:
        return Returns(self.graph, step_cost=HASTE * self.task.reward_scale)

    def talk(self, occasion: Occasion, rng: Rng) -> StoryTalk:
        return StoryTalk(self.pages, occasion, rng)

    def vocabulary(self) -> Sequence[str]:
        scenes = [self.script.scenes[number] for number in dict.fromkeys(self.graph.scene.tolist())]
        return list(dict.fromkeys(choice.written.say for scene in scenes for choice in scene.choices))

    def examine(self) -> Findings:
        graph, scenes = self.graph, self.script.scenes
        sizes = {
            "scenes": len(scenes),
            "endings": sum(not scene.choices for scene in scenes),
            "choices": sum(len(scene.choices) for scene in scenes),
            "states": len(graph.states),
            "deterministic": len(graph.target) == len(graph.move_state),
            "most_steps": graph.most_steps,
            "best_return": round(Returns(graph).at_start, 6),
            "random_return": round(Returns(graph, at_random=True).at_start, 6),
            "note": say("rules"),
        }
        return Findings(list(traps(graph)), list(loose_ends(graph)), sizes)
