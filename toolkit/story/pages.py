"""What a player sees in each state. Policies get their views from this, so a hidden variable stays hidden."""

import hashlib
from functools import cached_property
from typing import NamedTuple

import numpy as np

from dialoom.batch import Array
from dialoom.story.graph import Graph
from dialoom.story.logic import Values
from dialoom.story.script import Choice, Scene

# Beyond these, the scenes and choices of a large story share features.
MOST_SCENE_FEATURES = 256
MOST_CHOICE_FEATURES = 768


class Look(NamedTuple):
    """One way in which a scene can appear."""

    scene: int
    told: tuple[bool, ...]  # for each paragraph that has a condition
    offered: tuple[bool, ...]  # for each action


class Wordings(NamedTuple):
    """Every wording of every choice: its `say`, then its paraphrases, then its `also`."""

    texts: list[str]
    say: Array  # [scene, action] its place in `texts`
    paraphrases: Array  # [scene, action] how many follow
    also: Array  # [scene, action]


class Pages:
    """A page is a look, with the variables that its text and the `show` lines give away."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.script = script = graph.script
        self._shows = {
            name: each.show for name, each in (script.file.flags | script.file.counters).items() if each.show
        }
        quoted = script.counters_in(" ".join(self._shows.values()))
        self._always = list(dict.fromkeys([*self._shows, *quoted]))

        looks: dict[Look, int] = {}
        pages: dict[tuple[int, Values], int] = {}
        places: list[list[int]] = []  # of the variables that each look gives away
        conditions = [[each.holds for each in scene.paragraphs if each.holds] for scene in script.scenes]
        numbers = []
        for (scene, values), offered in zip(graph.states, graph.move >= 0, strict=True):
            told = tuple(bool(holds(values)) for holds in conditions[scene])
            width = len(script.scenes[scene].choices)
            look = looks.setdefault(Look(scene, told, tuple(offered[:width].tolist())), len(looks))
            if look == len(places):
                places.append([script.variables[name].place for name in self._given_away(scene, values)])
            numbers.append(pages.setdefault((look, tuple(values[at] for at in places[look])), len(pages)))

        self._looks, self._pages = list(looks), list(pages)
        self.of_state = np.array(numbers)  # [state]
        self._state = np.unique(self.of_state, return_index=True)[1]  # [page] one that shows it
        self.scene = graph.scene[self._state]  # [page]
        self.offered = graph.move[self._state] >= 0  # [page, action]

        widths = np.array([sum(look.offered) for look in self._looks])
        self._first_choice = (widths.cumsum() - widths)[[look for look, _ in pages]]  # [page]
        self.scene_features = min(len(script.scenes), MOST_SCENE_FEATURES)
        self.choice_features = min(int(widths.sum()), MOST_CHOICE_FEATURES)
        self.gauge_features = len(self._always)

    def paragraphs(self, state: int) -> list[str]:
        scene, values = self.graph.states[state]
        return [self.script.fill(text, values) for text in _told(self.script.scenes[scene], values)]

    def reminders(self, state: int) -> list[str]:
        """The `show` lines."""
        values, flags = self.graph.states[state][1], self.script.file.flags
        return [
            self.script.fill(line, values)
            for name, line in self._shows.items()
            if name not in flags or values[self.script.variables[name].place]
        ]

    def variables(self, state: int) -> dict[str, int | bool]:
        scene, values = self.graph.states[state]
        known = {name: values[self.script.variables[name].place] for name in self._given_away(scene, values)}
        return {
            name: bool(value) if name in self.script.file.flags else value for name, value in known.items()
        }

    def choices(self, state: int) -> list[Choice]:
        """Those that are open, in the author's order."""
        scene = self.script.scenes[self.graph.scene[state]]
        return [choice for choice in scene.choices if self.graph.move[state, choice.column] >= 0]

    @cached_property
    def keys(self) -> Array:
        """[page]: a key that rewording the story leaves as it is."""
        names = [f"{self.script.scenes[scene].name} {told} {offered}" for scene, told, offered in self._looks]
        digests = (
            hashlib.blake2b(f"{names[look]} {values}".encode(), digest_size=8) for look, values in self._pages
        )
        return np.frombuffer(b"".join(digest.digest() for digest in digests), "<i8") & (2**62 - 1)

    @cached_property
    def gauges(self) -> Array:
        """[page, feature]: each variable that is always on show, from 0 to 1."""
        shown = np.array([values[: self.gauge_features] for _, values in self._pages], np.float32)
        return (shown - shown.min(axis=0)) / np.maximum(np.ptp(shown, axis=0), 1)

    def choice_numbers(self, pages: Array) -> Array:
        """[game, action]: a feature for each choice of each look."""
        numbers = self._first_choice[pages, None] + self.offered[pages].cumsum(axis=1) - 1
        return numbers % self.choice_features

    @cached_property
    def prose(self) -> tuple[list[str], Array]:
        """Every paragraph and `show` line, and their ids by [page, phrase]."""
        numbers = {"": 0}
        pages = (self.paragraphs(state) + self.reminders(state) for state in self._state.tolist())
        rows = [[numbers.setdefault(text, len(numbers)) for text in texts] for texts in pages]
        ids = np.zeros((len(rows), max(1, *map(len, rows))), np.int32)
        for page, row in enumerate(rows):
            ids[page, : len(row)] = row
        return list(numbers), ids

    @cached_property
    def wordings(self) -> Wordings:
        texts = [""]
        tables = np.zeros((3, len(self.script.scenes), self.offered.shape[1]), np.int32)
        for number, scene in enumerate(self.script.scenes):
            for written, column, *_ in scene.choices:
                tables[:, number, column] = len(texts), len(written.paraphrases), len(written.also)
                texts += [written.say, *written.paraphrases, *written.also]
        return Wordings(texts, *tables)

    def _given_away(self, scene: int, values: Values) -> list[str]:
        return self._always + self.script.counters_in(" ".join(_told(self.script.scenes[scene], values)))


def _told(scene: Scene, values: Values) -> list[str]:
    return [text for text, holds in scene.paragraphs if text and (holds is None or holds(values))]
