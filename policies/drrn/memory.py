"""The replay memory of `drrn`. Equal texts are kept once, which joins the games into a graph.

So a reward that was found once reaches every earlier choice at once, and it is known what is still untried.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, vstack

from dialoom.batch import Array
from dialoom.contracts.observation import Observation
from dialoom.policies.drrn.networks import Offers
from dialoom.policies.drrn.text import Lexicon, Passages, runs

MOST_SWEEPS = 1000
SETTLED = 1e-4  # of the reward scale
DOUBT = 2.0  # in a world of pure luck, the network's estimate counts as this many tries


class Sight:
    """A batch of decisions as text. A state is known by its own phrases and those of its actions."""

    def __init__(self, observation: Observation) -> None:
        self.mask = observation.mask
        self.states = Passages.of(observation.state_phrases)
        self.actions = Passages.of(observation.action_phrases, self.mask)
        game, column = np.nonzero(self.mask)
        keys = self.actions.keys()
        # In the order of their keys, a state's actions line up however they were shuffled.
        order = np.lexsort((keys, game))
        self.actions, self.action_keys, self.column = self.actions.take(order), keys[order], column[order]
        self.game = game  # [pair], like the three above
        self.width = self.mask.sum(axis=1)  # [game]
        self.first = self.width.cumsum() - self.width  # [game] its first pair
        mixed = (self.action_keys ^ (self.action_keys >> 29)) * 0x2545F4914F6CDD1D
        self.keys = self.states.keys() + np.add.reduceat(mixed, self.first)  # [game]

    def offers(self, games: Array, states: Lexicon, actions: Lexicon) -> Offers:
        pairs = runs(self.first[games], self.width[games])
        _, examples, action = np.unique(self.action_keys[pairs], return_index=True, return_inverse=True)
        state = np.repeat(np.arange(len(games)), self.width[games])
        return Offers(
            states.bags(self.states.take(games)),
            actions.bags(self.actions.take(pairs[examples])),
            state,
            action,
        )

    def table(self, values: Array) -> Array:
        """From [pair] to [game, action]."""
        table = np.zeros(self.mask.shape, values.dtype)
        table[self.game, self.column] = values
        return table


class Shelf:
    """The bags of distinct passages."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.numbers: dict[int, int] = {}
        self._parts: list[csr_array] = []

    def find(self, keys: Array) -> Array:
        """Each passage's number, or -1."""
        return np.array([self.numbers.get(key, -1) for key in keys.tolist()], int)

    def add(self, passages: Passages, keys: Array) -> Array:
        """Keep those that are new, and say which they were."""
        fresh = []
        for row, key in enumerate(keys.tolist()):
            if key not in self.numbers:
                self.numbers[key] = len(self.numbers)
                fresh.append(row)
        if fresh:
            self._parts.append(self.lexicon.bags(passages.take(np.array(fresh)), learning=True))
        return np.array(fresh, int)

    def bags(self, numbers: Array) -> csr_array:
        if len(self._parts) > 1:
            for part in self._parts:
                part.resize((part.shape[0], len(self.lexicon)))
            self._parts = [vstack(self._parts, format="csr")]
        return self._parts[0][numbers]


class Plan(NamedTuple):
    """What the memory makes of each pair."""

    target: Array  # its mean reward plus the worth of what followed
    trust: Array  # from 0 for an untried pair to 1 for one whose outcome is certain
    value: Array  # the target and the network's estimate, weighed by trust
    best: Array  # [state] the pair to choose


class Memory:
    def __init__(self, states: Lexicon, actions: Lexicon) -> None:
        self.states, self.actions = Shelf(states), Shelf(actions)
        self.first = np.zeros(1, int)  # [state + 1] where each state's pairs start
        self.depth = np.zeros(0, int)  # [state] the earliest turn at which it was met
        self.state, self.action = np.zeros((2, 0), int)  # [pair]
        self.tries: Array = np.zeros(0)  # [pair]
        self.luck = 0.0  # how often two tries of one pair ended differently
        self._edges: dict[tuple[int, int, float], int] = {}
        self._pair, self._next, self._count = np.zeros((3, 0), int)  # [edge]; no next state is -1
        self._reward = np.zeros(0)  # [edge]

    @property
    def certainty(self) -> float:
        return (1 - self.luck) ** 2

    @property
    def searchable(self) -> float:
        """From 0 to 1. Trying everything pays where one try settles a choice, or little is left to try."""
        return max(self.certainty, (np.count_nonzero(self.tries) / max(len(self.tries), 1)) ** 4)

    def pairs(self, states: Array) -> Array:
        return runs(self.first[states], self.first[states + 1] - self.first[states])

    def offers(self, states: Array) -> Offers:
        actions, action = np.unique(self.action[self.pairs(states)], return_inverse=True)
        state = np.repeat(np.arange(len(states)), self.first[states + 1] - self.first[states])
        return Offers(self.states.bags(states), self.actions.bags(actions), state, action)

    def meet(self, sights: list[Sight], actions: Array) -> tuple[Array, Array]:
        """Take in the states of some games. Returns the state and the chosen pair of each decision."""
        widths, offered, ranks = [np.diff(self.first)], [self.action], []
        for sight in sights:
            if len(fresh := self.states.add(sight.states, sight.keys)):
                pairs = runs(sight.first[fresh], sight.width[fresh])
                self.actions.add(sight.actions.take(pairs), sight.action_keys[pairs])
                widths.append(sight.width[fresh])
                offered.append(self.actions.find(sight.action_keys[pairs]))
            chosen, actions = np.split(actions, [len(sight.keys)])
            ranks.append(np.flatnonzero(sight.column == chosen[sight.game]) - sight.first)
        width, self.action = np.concatenate(widths), np.concatenate(offered)
        self.first, self.state = np.append(0, width.cumsum()), np.repeat(np.arange(len(width)), width)
        states = self.states.find(np.concatenate([sight.keys for sight in sights]))
        return states, self.first[states] + np.concatenate(ranks)

    def record(self, pairs: Array, rewards: Array, reached: Array, turns: Array) -> None:
        """Count what came of each choice: its reward, and the state reached or -1."""
        known = len(self._edges)
        outcomes = zip(pairs.tolist(), reached.tolist(), rewards.tolist(), strict=True)
        edges = np.array([self._edges.setdefault(outcome, len(self._edges)) for outcome in outcomes], int)
        numbers, examples = np.unique(edges, return_index=True)
        fresh = examples[numbers >= known]
        self._pair, self._next = np.append(self._pair, pairs[fresh]), np.append(self._next, reached[fresh])
        self._reward = np.append(self._reward, rewards[fresh])
        self._count = np.pad(self._count, (0, len(fresh))) + np.bincount(edges, minlength=len(self._edges))
        self.tries = np.bincount(self._pair, self._count, len(self.state))

        alike = np.bincount(self._pair, self._count * (self._count - 1), len(self.state))
        if (again := self.tries > 1).any():
            self.luck = float(1 - (alike[again] / (self.tries[again] * (self.tries[again] - 1))).mean())

        more = (0, len(self.first) - 1 - len(self.depth))
        self.depth = np.pad(self.depth, more, constant_values=np.iinfo(int).max)
        np.minimum.at(self.depth, self.state[pairs], turns)
        np.minimum.at(self.depth, reached[reached >= 0], turns[reached >= 0] + 1)

    def plan(self, estimates: Array, discount: float, horizon: int) -> Plan:
        """Back rewards up through the graph. The network's estimates stand in where tries are too few."""
        trust = self.tries / (self.tries + DOUBT * self.luck + 1e-12)
        # The sweeps need only the tried pairs, and the best of the rest in each state.
        needed = self.tries > 0
        needed[_best_in_runs(np.where(needed, -np.inf, estimates), self.first[:-1], self.state)] = True
        pairs = np.flatnonzero(needed)
        owner, guess, weight = self.state[pairs], estimates[pairs], trust[pairs]
        starts, source = np.searchsorted(pairs, self.first[:-1]), np.searchsorted(pairs, self._pair)
        chance = self._count / self.tries[self._pair]
        reward = np.bincount(source, chance * self._reward, len(pairs))
        # Choosing by the tries that then give the value would pass on good luck and not bad.
        say = weight**4

        worth = np.zeros(len(self.first))  # [state], and a last entry for the end
        for _ in range(min(horizon, MOST_SWEEPS)):
            surprise = reward + discount * np.bincount(source, chance * worth[self._next], len(pairs)) - guess
            best = _best_in_runs(guess + say * surprise, starts, owner)
            before, worth = worth, np.append(guess[best] + weight[best] * surprise[best], 0)
            if np.abs(worth - before).max() < SETTLED:
                break
        target = estimates.copy()
        target[pairs] += surprise * (weight > 0)
        return Plan(target, trust, estimates + trust * (target - estimates), pairs[best])

    def unexplored(self) -> Array:
        """[pair]: how much is still to be tried there or beyond, on ways that lead deeper.

        Choosing in proportion to this sends each game to an untried pair of its own, however deep it lies.
        """
        beyond = np.where(self.tries > 0, (self.luck + 0.01) / np.maximum(self.tries, 1) ** 2, 1.0)
        below = np.add.reduceat(beyond, self.first[:-1])
        depth = self.depth[self.state[self._pair]]
        edges = np.flatnonzero((self._next >= 0) & (self.depth[self._next] > depth))
        ways_in = np.bincount(self._next[edges])
        edges = edges[np.argsort(-depth[edges], kind="stable")]
        for level in np.split(edges, np.flatnonzero(np.diff(depth[edges])) + 1):
            pairs, reached = self._pair[level], self._next[level]
            shares = below[reached] / ways_in[reached]
            np.add.at(beyond, pairs, shares)
            np.add.at(below, self.state[pairs], shares)
        return beyond


def _best_in_runs(values: Array, starts: Array, run: Array) -> Array:
    """The place of the greatest value in each run."""
    tops = np.flatnonzero(values == np.maximum.reduceat(values, starts)[run])
    best = np.zeros(len(starts), int)
    best[run[tops]] = tops
    return best
