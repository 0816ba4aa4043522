"""The expert's Dirichlets over goals and words, updated by one person's trips."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.talk import Command
from dialoom.intent.goals import key_of
from dialoom.intent.memory import Memory, Trip
from dialoom.intent.tracker import Tracker
from dialoom.intent.wording import built_in, quoted
from dialoom.language.matching import Match, Matcher, longest
from dialoom.language.prose import inflected
from dialoom.language.templates import fill

FADE = 0.9  # what a trip still counts for after each later one, so that habits can change
HINT = 0.2  # the chance of calling a goal by one word of its name
HINT_SCORE = 0.8


class Habits:
    """With no trips, these are the expert's estimates."""

    def __init__(self, expert: Tracker, trips: Sequence[Trip] = ()) -> None:
        self.goals, self.usage = expert.goals, expert.usage
        size = len(self.goals)
        visits, self._mentions = np.zeros(size), np.zeros(size)
        # By word and by cue. A word fades only with trips to its own goal, so a rare goal keeps its name.
        self._uses: dict[str | int, dict[int, float]] = defaultdict(dict)
        later = np.zeros(size)
        for age, trip in enumerate(reversed(trips)):
            if (goal := self.goals.named.get(key_of(trip.goal))) is None:
                continue
            visits[goal] += FADE**age
            weight = max(FADE ** later[goal], 0.5)
            later[goal] += 1
            for key in dict.fromkeys(map(key_of, trip.words)):
                self._mentions[goal] += FADE ** (later[goal] - 1)
                for name in dict.fromkeys((key, self._cue(key))):
                    uses = self._uses[name]
                    uses[goal] = uses[goal] + FADE ** (later[goal] - 1) if goal in uses else weight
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


def memory_commands(memory: Memory | None, forgotten: Callable[[], None]) -> Mapping[str, Command]:
    texts = built_in("memory")

    def show(_: str) -> str:
        if not memory:
            return texts["nobody"]
        trips = memory.trips()
        lines = [fill(texts["heading" if trips else "empty"], {"person": memory.person, "path": memory.path})]
        for goal, count in Counter(trip.goal for trip in trips).most_common():
            line = inflected(fill(texts["line"], {"goal": goal, "count": count}))
            words = Counter(word for trip in trips if trip.goal == goal for word in trip.words)
            words = Counter({word: uses for word, uses in words.items() if key_of(word) != key_of(goal)})
            called = quoted(word for word, _ in words.most_common())
            lines.append(fill(texts["words"], {"line": line, "words": called}) if words else line)
        return "\n".join(lines)

    def forget(what: str) -> str:
        if not memory:
            return texts["nobody"]
        if not (what := what.strip()):
            memory.change(lambda trips: [])
            key = "forgotten"
        else:
            key = "forgotten_part" if memory.change(partial(_without, key_of(what))) else "not_there"
        forgotten()
        return fill(texts[key], {"person": memory.person, "words": what[:80]})

    return {"memory": Command(texts["show_help"], show), "forget": Command(texts["forget_help"], forget)}


def _without(key: str, trips: list[Trip]) -> list[Trip]:
    kept = (trip for trip in trips if key_of(trip.goal) != key)
    return [Trip(goal=trip.goal, words=[word for word in trip.words if key_of(word) != key]) for trip in kept]
