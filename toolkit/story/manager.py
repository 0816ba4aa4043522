"""The player's side of a batch of games: it reads a page and names a choice."""

from functools import cached_property
from typing import NamedTuple, NoReturn

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.domain import Manager
from dialoom.contracts.observation import Observation, Phrases
from dialoom.errors import DialoomError
from dialoom.story.english import say
from dialoom.story.pages import Pages


class Telling(NamedTuple):
    """Where each game stands, and how its choices are worded."""

    state: Array  # [game]
    steps: Array  # [game] choices made so far
    wording: Array | None = None  # [game, action] how far past `say` in `Wordings`


class StoryObservation(Observation):
    def __init__(self, pages: Pages, telling: Telling) -> None:
        self.privileged = telling  # for `rules` alone: the views show only what the page does
        self._pages = pages
        self._page = pages.of_state[telling.state]

    @cached_property
    def mask(self) -> Array:
        return self._pages.offered[self._page]

    @cached_property
    def features(self) -> Array:
        """Which scene it is, and the variables on show."""
        pages, games = self._pages, np.arange(len(self._page))
        features = np.zeros((len(games), pages.scene_features + pages.gauge_features), np.float32)
        features[games, pages.scene[self._page] % pages.scene_features] = 1
        features[:, pages.scene_features :] = pages.gauges[self._page]
        return features

    @cached_property
    def action_features(self) -> Array:
        """Which choice of which look of the scene it is, and the variables on show."""
        pages, (games, actions) = self._pages, np.nonzero(self.mask)
        features = np.zeros((*self.mask.shape, pages.choice_features + pages.gauge_features), np.float32)
        features[games, actions, pages.choice_numbers(self._page)[games, actions]] = 1
        features[games, actions, pages.choice_features :] = pages.gauges[self._page[games]]
        return features

    @cached_property
    def states(self) -> Array:
        return self._pages.keys[self._page]

    @cached_property
    def state_phrases(self) -> Phrases:
        texts, ids = self._pages.prose
        return Phrases(texts, ids[self._page])

    @cached_property
    def action_phrases(self) -> Phrases:
        texts, first, *_ = self._pages.wordings
        wording = self.privileged.wording
        ids = first[self._pages.scene[self._page]] + (0 if wording is None else wording)
        return Phrases(texts, (ids * self.mask)[..., None])


class Supposing(StoryObservation):
    """One game with a further choice in words of the player's own, which only a reading policy can value."""

    def __init__(self, pages: Pages, telling: Telling, text: str, meant: int | None) -> None:
        super().__init__(pages, telling)
        self._real = StoryObservation(pages, telling)
        self._text = text
        self.meant = meant  # the action that the words were understood as

    @cached_property
    def mask(self) -> Array:
        return np.append(self._real.mask, [[True]], axis=1)

    @cached_property
    def action_phrases(self) -> Phrases:
        texts, ids = self._real.action_phrases
        return Phrases([*texts, self._text], np.append(ids, [[[len(texts)]]], axis=1))

    def action_names(self, row: int) -> list[str]:
        return [*self._real.action_names(row), say("your_words", text=self._text)]

    def refuse(self) -> NoReturn:
        raise DialoomError(say("cannot_read"))

    features = action_features = states = property(refuse)


class StoryManager(Manager):
    def __init__(self, pages: Pages, size: int) -> None:
        self.pages = pages
        self.state = np.zeros(size, int)
        self.steps = np.zeros(size, int)
        self.wording: Array | None = None

    def open(self) -> None:
        """The story speaks first."""

    def hear(self, heard: Telling) -> None:
        self.state, self.steps, self.wording = heard

    def observe(self) -> StoryObservation:
        return StoryObservation(self.pages, Telling(self.state, self.steps, self.wording))

    def say(self, actions: Array) -> Array:
        return actions
