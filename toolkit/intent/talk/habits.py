"""The expert's Dirichlets over goals and words, updated by one person's trips."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from dialoom.batch import Array
from dialoom.intent.goals import key_of
from dialoom.intent.talk.memory import Trip
from dialoom.intent.tracker import Tracker
from dialoom.language.matching import Match, Matcher, longest
from dialoom.language.text import tokens

FADE = 0.9  # what a trip still counts for after each later one, so that habits can change
LEAST_USE = 0.5  # what the latest use of a word fades to, so that no word is forgotten unasked
HINT = 0.2  # the chance of calling a goal by one word of a longer phrase
HINT_SCORE = 0.8


class Habits:
    """With no trips, these are the expert's estimates."""

    def __init__(self, expert: Tracker, trips: Sequence[Trip] = ()) -> None:
        self.goals, self.usage = expert.goals, expert.usage
        visits, self._mentions, later = np.zeros((3, len(self.goals)))
        # By word and by cue. A word fades only with trips to its own goal, so a rare goal keeps its name.
        self._uses: dict[str | int, dict[int, float]] = defaultdict(dict)
        keyed = cache(key_of)  # a thousand trips hold few different words
        for age, trip in enumerate(reversed(trips)):
            if (goal := self.goals.named.get(keyed(trip.goal))) is None:
                continue
            visits[goal] += FADE**age
            weight = FADE ** later[goal]
            later[goal] += 1
            for key in dict.fromkeys(map(keyed, trip.words)):
                self._mentions[goal] += weight
                for name in dict.fromkeys((key, self._cue(key))):
                    uses = self._uses[name]
                    uses[goal] = max(uses.get(goal, 0) + weight, LEAST_USE)
        wants = self.goals.counts["goals"] + visits
        self.wants: Array = wants / wants.sum()

    def fit(self, key: str) -> Array:
        """[goal]: the chance that the person, wanting each goal, would say this."""
        cue, confidence = self._cue(key), self.goals.file.expert.words_confidence
        counts = np.zeros(len(self.goals))
        if isinstance(cue, int):
            counts += confidence * self.usage[cue]
            counts[list(self.goals.fitting[key])] += 1e-3  # a listed word is never impossible
        else:
            counts[list(self.goals.parts.get(key, ()))] = confidence * HINT
        # A use counts half for the word and half for its cue: who says "elevator" for one may say "lift" too.
        for goal, uses in self._uses.get(key, {}).items():
            counts[goal] += uses / 2
        for goal, uses in self._uses.get(cue, {}).items():
            if not isinstance(cue, int) or self.usage[cue, goal] or goal in self._uses.get(key, {}):
                counts[goal] += uses / 2
        return (counts / (confidence + self._mentions)).clip(0, 1)

    def fit_of(self, phrases: Sequence[str]) -> Array:
        """[goal]: how well each fits all of the phrases, or if none does, the last that means anything."""
        fits = [self.fit(match.value) for phrase in phrases for match in self.find(tokens(phrase))]
        if not fits:
            return np.zeros(len(self.goals))
        together = np.all(fits, axis=0) * np.max(fits, axis=0)
        return together if together.any() else fits[-1]

    def find(self, tokens: Sequence[str]) -> list[Match[str]]:
        """The phrases in a line that point to goals, by key, one for each stretch of it."""
        found = [
            match._replace(score=match.score * HINT_SCORE) if match.value in self.goals.parts else match
            for match in self.goals.matcher.find(tokens)
        ]
        best: dict[int, Match[str]] = {}
        for match in longest([*found, *self._own_words.find(tokens)]):
            best.setdefault(match.start, match)
        return list(best.values())

    def _cue(self, key: str) -> int | str:
        """A word that the file does not list is a cue of its own."""
        return self.goals.cues[self.goals.fitting[key]] if key in self.goals.fitting else key

    @cached_property
    def _own_words(self) -> Matcher[str]:
        return Matcher(
            (key, key) for key in self._uses if isinstance(key, str) and key not in self.goals.fitting
        )
