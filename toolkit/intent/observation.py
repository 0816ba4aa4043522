"""What a policy sees of an intent dialogue. Goals appear by rank, so nothing grows with their number."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.observation import Observation, Phrases
from dialoom.intent.moves import RANKS, Verb
from dialoom.intent.tracker import without

if TYPE_CHECKING:
    from dialoom.intent.manager import IntentManager

LEVELS = np.array([0.15, 0.3, 0.5, 0.7, 0.85, 0.95, 0.98, 0.993, 0.998])  # of a goal's chance
LEADS = np.array([1.5, 4])  # of the likeliest goal's chance over the next one's
WORTH_CONFIRMING, WORTH_ACTING = 0.02, 0.5  # a goal's chance, as a share of the likeliest one's

_LEVEL_NAMES = [f"under{100 * level:g}" for level in LEVELS] + ["certain"]
_STATE_WORDS = [
    _LEVEL_NAMES,
    ["tied", "ahead", "alone"],
    ["unconfirmed", "agreed"],
    ["fresh", "asked", "reasked"],
]
_ACTION_TEXTS = ["", "ask", "confirm", "act", *(f"rank{rank + 1}" for rank in range(RANKS))]
_ACTION_TEXTS += [f"{verb}_{level}" for verb in _ACTION_TEXTS[1:4] for level in _LEVEL_NAMES]


class IntentObservation(Observation):
    def __init__(self, manager: "IntentManager") -> None:
        self.manager, self.goals = manager, manager.goals
        self.belief = without(manager.refused, manager.belief)  # [dialogue, goal]
        self._rows = np.arange(len(self.belief))[:, None]

    @cached_property
    def aims(self) -> Array:
        """[dialogue, action]: the goal that each is about. Asking is about the likeliest."""
        return np.argsort(-self.belief, axis=1, kind="stable")[:, self.goals.ranks]

    @cached_property
    def chances(self) -> Array:
        """[dialogue, action]: the belief in those goals. Column 2 is that in the runner-up."""
        return self.belief[self._rows, self.aims]

    @cached_property
    def mask(self) -> Array:
        verbs = self.goals.verbs
        mask = ~self.manager.refused[self._rows, self.aims] | (verbs == Verb.ASK)
        if self.manager.masks:
            least = np.array([0, WORTH_CONFIRMING, WORTH_ACTING])[verbs]
            mask &= self.chances >= least * self.chances[:, :1]
        return mask

    @cached_property
    def _levels(self) -> Array:
        return LEVELS.searchsorted(self.chances, side="right")

    @cached_property
    def _summary(self) -> Array:
        """[dialogue, 4]: an entry of each of the `_STATE_WORDS`."""
        lead = (self.chances[:, :1] >= LEADS * self.chances[:, 2:3]).sum(axis=1)
        agreed = self.manager.agreed == self.aims[:, 0]
        return np.column_stack([self._levels[:, 0], lead, agreed, self.manager.asks.clip(0, 2)])

    @cached_property
    def states(self) -> Array:
        return self._summary[:, :3] @ np.array([6, 2, 1], np.int64)

    @cached_property
    def features(self) -> Array:
        best, (level, lead, agreed, asks) = self.chances[:, 0], self._summary.T
        columns = [
            np.ones(len(best)),
            best,
            -np.log10(1.0001 - best) / 3,
            self.chances[:, 2] / best,
            level[:, None] > np.arange(len(LEVELS)),
            lead[:, None] > np.arange(len(LEADS)),
            agreed,
            asks / 2,
            (self.manager.turn / self.goals.file.most_turns).clip(0, 1),
        ]
        return np.column_stack(columns).astype(np.float32)

    @cached_property
    def action_features(self) -> Array:
        """A block for each verb: how likely its goal is, and how the leader stands."""
        chances = self.chances[:, :, None]
        standing = self.features[:, None, [0, 3, -3]].repeat(chances.shape[1], axis=1)
        behind = 1 - chances / chances[:, :1]
        block = np.concatenate([standing, chances, behind, chances >= LEVELS], axis=2, dtype=np.float32)
        by_verb = (self.goals.verbs[:, None] == np.arange(3))[:, :, None] * block[:, :, None]
        return by_verb.reshape(*block.shape[:2], -1)

    @cached_property
    def state_phrases(self) -> Phrases:
        firsts = np.cumsum([1, *map(len, _STATE_WORDS[:-1])])
        return Phrases(["", *(word for words in _STATE_WORDS for word in words)], self._summary + firsts)

    @cached_property
    def action_phrases(self) -> Phrases:
        verbs, ranks = self.goals.verbs, self.goals.ranks
        levels = 4 + RANKS + verbs * len(_LEVEL_NAMES) + self._levels
        ids = np.broadcast_arrays(1 + verbs, (4 + ranks) * (verbs != Verb.ASK), levels)
        return Phrases(_ACTION_TEXTS, np.stack(ids, axis=2))

    def action_names(self, row: int) -> list[str]:
        return [
            "ask" if verb == Verb.ASK else f"{Verb(verb).name.lower()}: {self.goals.names[goal]}"
            for verb, goal in zip(self.goals.verbs, self.aims[row], strict=True)
        ]
