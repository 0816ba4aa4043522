"""The goals of a domain, and the words that point to them."""

from functools import cached_property

import numpy as np

from dialoom.batch import Array
from dialoom.intent.moves import verbs_and_ranks
from dialoom.intent.schema import CHANCES, IntentFile
from dialoom.language.matching import Matcher
from dialoom.language.text import is_common, words


def key_of(phrase: str) -> str:
    """What all ways of writing a phrase share. An article in front makes no difference."""
    said = words(phrase)
    return " ".join(said[1:] if len(said) > 1 and said[0] in ("the", "a", "an") else said)


class Goals:
    """Words that fit the same goals make one cue. Cue `g` is goal g's own, and the shared ones follow."""

    def __init__(self, file: IntentFile) -> None:
        self.file = file
        self.names = list(file.goals)
        self.spoken = [goal.say or name for name, goal in file.goals.items()]
        self.verbs, self.ranks = verbs_and_ranks(len(self))
        self.written: dict[str, str] = {}  # each phrase as the file first has it, by key
        self.fitting: dict[str, tuple[int, ...]] = {}  # the goals that it fits, by key
        for number, (name, goal) in enumerate(file.goals.items()):
            for phrase in (name, *goal.words, goal.say or name):
                if key := key_of(phrase):
                    self.written.setdefault(key, phrase)
                    if number not in (fitting := self.fitting.get(key, ()))[-1:]:
                        self.fitting[key] = (*fitting, number)
        own = [(goal,) for goal in range(len(self))]
        self.cues = {goals: cue for cue, goals in enumerate(dict.fromkeys([*own, *self.fitting.values()]))}
        self.yes, self.no, self.signals = len(self.cues), len(self.cues) + 1, len(self.cues) + 2

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def counts(self) -> dict[str, Array]:
        """The expert's Dirichlets. Each chance is paired with its opposite."""
        expert = self.file.expert
        weights = np.array([goal.weight for goal in self.file.goals.values()])
        counts = {"goals": weights / weights.mean() * expert.goals_confidence}
        for name in CHANCES:
            chance = getattr(expert, name)
            counts[name] = np.array([chance.estimate, 1 - chance.estimate]) * chance.confidence
        return counts

    @cached_property
    def shared(self) -> Array:
        """[signal, goal]: how a vague user spreads over the goal's shared cues."""
        shared = np.zeros((self.signals, len(self)))
        for goals, cue in list(self.cues.items())[len(self) :]:
            shared[cue, goals] = 1
        return shared / shared.sum(axis=0).clip(1)

    def usage(self, vague: float) -> Array:
        """[signal, goal]: the chance that a user with the goal answers an open question with the signal."""
        usage = self.shared * vague
        np.fill_diagonal(usage[: len(self)], 1 - usage.sum(axis=0))
        return usage

    @cached_property
    def phrases(self) -> list[list[str]]:
        """[cue]: its phrases, as written."""
        phrases: list[list[str]] = [[] for _ in self.cues]
        for key, goals in self.fitting.items():
            phrases[self.cues[goals]].append(self.written[key])
        return [listed or [self.names[cue]] for cue, listed in enumerate(phrases)]

    @cached_property
    def named(self) -> dict[str, int]:
        return {key_of(name): goal for goal, name in enumerate(self.names)}

    @cached_property
    def parts(self) -> dict[str, set[int]]:
        """Uncommon words of phrases that the file does not list alone, and the goals that they hint at."""
        parts: dict[str, set[int]] = {}
        for key, goals in self.fitting.items():
            for word in key.split():
                if word not in self.fitting and not is_common(word) and len(word) > 1:
                    parts.setdefault(word, set()).update(goals)
        return parts

    @cached_property
    def matcher(self) -> Matcher[str]:
        return Matcher((key, key) for key in (*self.fitting, *self.parts))

    @cached_property
    def embedded(self) -> Array:
        """[phrase, dimension], in the order of `fitting`."""
        from dialoom.language.embeddings import encode

        return encode(list(self.written.values()))
