"""An intent domain as a flat POMDP with uncertain parameters, for planners.

A state is a goal. Action 0 asks, the next confirm each goal, and the rest act on each.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.flat import Chances, Evidence, FlatModel, Pomdp, Priors
from dialoom.contracts.policy import Experience
from dialoom.intent.goals import Goals
from dialoom.intent.moves import Said, Verb, reward_index
from dialoom.intent.schema import REWARDS, estimates
from dialoom.intent.tracker import Tracker, Turn, without


class IntentModel(FlatModel):
    def __init__(self, goals: Goals) -> None:
        self.goals = goals

    def priors(self) -> Priors:
        rewards = self.goals.file.expert.rewards
        confidences = [getattr(rewards, name).confidence for name in REWARDS]
        counts = {name: count.copy() for name, count in self.goals.counts.items()}
        return Priors(counts, np.array(estimates(rewards, REWARDS)), np.array(confidences, float))

    def pomdp(self, chances: Chances, rewards: Array) -> Pomdp:
        tracker, size = Tracker(self.goals, chances), len(self.goals)
        same, numbers = np.eye(size), np.arange(size)
        verbs = np.repeat([Verb.ASK, Verb.CONFIRM, Verb.ACT], [1, size, size])[:, None]
        right = np.concatenate([same[:1] * 0, same, same]).astype(bool)

        def through(meant: Array, accuracy: float) -> Array:
            return accuracy * meant + (1 - accuracy) * (1 - meant) / (self.goals.signals - 1)

        asked = through(tracker.usage, tracker.accuracy[0])
        yes, no = through(same, tracker.accuracy[1]), through(1 - same, tracker.accuracy[1])
        confirmed = np.stack([yes, no, 1 - yes - no], axis=1).reshape(-1, size)
        return Pomdp(
            start=chances["goals"],
            rewards=rewards[reward_index(verbs, right)],
            continues=1.0 - (right & (verbs == Verb.ACT)),
            transitions=[tracker.drift(same)],
            moves=np.zeros(len(verbs), int),
            outcomes=np.concatenate([asked, confirmed, np.ones((size, size))]),
            causes=np.concatenate([np.zeros(len(asked), int), 1 + numbers.repeat(3), 1 + size + numbers]),
            discount=self.goals.file.discount,
            shortlist=self._shortlist,
        )

    def tracker(self, chances: Chances) -> Callable[[Any], Array]:
        tracker = Tracker(self.goals, chances)

        def track(observation: Any) -> Array:
            manager = observation.manager
            return without(manager.refused, tracker.follow(manager.trail, manager.rows))

        return track

    def actions(self, observation: Any) -> Array:
        return self._numbered(observation.aims)

    def evidence(self, experience: Experience, chances: Chances) -> Evidence:
        """Forward and backward passes over the goals. The rewards play no part in them."""
        goals, tracker = self.goals, Tracker(self.goals, chances)
        counts = {name: np.zeros_like(count) for name, count in goals.counts.items()}
        observations: list[Any] = experience.observations
        beliefs = [tracker.follow(seen.manager.trail, seen.manager.rows) for seen in observations]
        earned = np.zeros((len(experience.actions), len(REWARDS)))
        ahead = np.zeros((0, len(goals)))  # the chance of the next answer and all after it, by next goal
        for turn, at in reversed(list(enumerate(experience.turns))):
            seen, belief, actions = observations[turn], beliefs[turn], experience.actions[at]
            said = Said(goals.verbs[actions], seen.aims[np.arange(len(actions)), actions])
            acted, going = tracker.aimed(said, Verb.ACT), experience.following[at] >= 0
            # A dialogue ends at the right goal, unless it has run out of turns.
            future = np.where(turn + 1 < goals.file.most_turns, acted, 1.0)
            future[going] = tracker.drift(ahead) * ~acted[going]
            future /= np.vecdot(belief, future)[:, None]
            smoothed = belief * future

            before = (belief * ~acted)[going]
            kept = (tracker.keeps * np.vecdot(before, ahead) / np.vecdot(before, tracker.drift(ahead))).sum()
            counts["keeps_goal"] += kept, len(before) - kept
            rows = np.arange(at.start, at.stop)
            right = smoothed[rows - at.start, said.goal]
            earned[rows, reward_index(said.verb, True)] = right
            earned[rows, reward_index(said.verb, False)] += 1 - right
            ahead = future * self._count_hearing(tracker, seen.manager.trail, smoothed, counts)
        counts["goals"] += smoothed.sum(axis=0)
        return Evidence(counts, earned)

    def _count_hearing(
        self, tracker: Tracker, turn: Turn, smoothed: Array, counts: dict[str, Array]
    ) -> Array:
        """Add what the answers that led up to a decision showed. Returns their likelihood."""
        likelihood = tracker.likelihood(turn.said, turn.heard)
        weights = smoothed / likelihood.total
        right, wrong = weights * likelihood.heard_right, weights * likelihood.misheard
        tallies, confirmed = np.array([right.sum(axis=1), wrong.sum(axis=1)]), turn.said.verb == Verb.CONFIRM
        counts["heard_after_confirm"] += tallies @ confirmed
        counts["heard_after_ask"] += tallies @ ~confirmed
        if len(self.goals.cues) > len(self.goals) and not confirmed.all():
            had_choice = (right @ self.goals.shared.any(axis=0)) * ~confirmed
            vague = turn.heard.signals[:, 0] >= len(self.goals)
            counts["vague"] += had_choice @ vague, had_choice @ ~vague
        return likelihood.total

    def _shortlist(self, beliefs: Array) -> Array:
        """Acting on any goal but the likeliest is no better than acting on that one."""
        aims = np.argsort(-beliefs, axis=1, kind="stable")[:, self.goals.ranks]
        return self._numbered(aims)[:, (self.goals.verbs != Verb.ACT) | (self.goals.ranks == 0)]

    def _numbered(self, aims: Array) -> Array:
        verbs = self.goals.verbs
        return np.where(verbs == Verb.ASK, 0, 1 + (verbs - 1) * len(self.goals) + aims)
