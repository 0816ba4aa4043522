"""Point-based value iteration (Pineau, Gordon and Thrun), with every belief backed up at once."""

import time
from functools import cached_property
from typing import NamedTuple

import numpy as np

from dialoom.batch import Array, Rng, draw
from dialoom.contracts.flat import Pomdp
from dialoom.planning.lookahead import Lookahead, predict, regions_of

GRAIN = 24  # beliefs are taken for the same if their square roots agree to one part in this many
MOST_CELLS = 30_000_000  # beliefs times actions times states, which bounds the memory that `solve` takes


class Solver:
    """A set of beliefs, each with the value vector of the best plan found for it."""

    def __init__(self, pomdp: Pomdp, rng: Rng, negligible: float = 0.0) -> None:
        self.rng, self.negligible = rng, negligible
        self._probe = rng.random(len(pomdp.start))  # a product with it tells rows apart
        self.beliefs = pomdp.start[None]
        self.actions = pomdp.rewards.min(axis=1).argmax(keepdims=True)
        worst = pomdp.rewards[self.actions].min()  # of always taking the safest action
        worst = worst if pomdp.continues.all() else min(worst, 0)
        self.vectors = np.full(self.beliefs.shape, worst / (1 - pomdp.discount))
        self._marks = self.vectors @ self._probe
        self.use(pomdp)

    def use(self, pomdp: Pomdp) -> None:
        """Go on from the present solution with another model of the same sizes."""
        self.pomdp, self.regions = pomdp, regions_of(pomdp)
        vars(self).pop("_lookahead", None)

    def plan(self) -> Array:
        """[vector, state]: the distinct vectors. A belief's value is its greatest product with one."""
        return self.vectors[self._distinct(np.arange(len(self.vectors)))]

    def value(self) -> float:
        return float((self.vectors @ self.pomdp.start).max())

    def back_up(self, only_upward: bool = True) -> Array:
        """Back up every belief once, and return the change in each one's value.

        Values that were found with another model may be too high, so they must be allowed to fall.
        """
        lookahead, touches = self._lookahead
        candidates = [self._distinct(np.flatnonzero(near | ~near.any())) for near in touches]
        choices = lookahead.choose(self.vectors, candidates)
        before = np.vecdot(self.beliefs, self.vectors)
        best, after = choices.values.argmax(axis=1), choices.values.max(axis=1)
        rows = np.flatnonzero(after > before + 1e-6 * abs(before)) if only_upward else np.arange(len(best))
        pairs = rows * lookahead.actions.shape[1] + best[rows]
        self.vectors[rows] = fresh = lookahead.back_up(self.vectors, choices, pairs)
        self.actions[rows], self._marks[rows] = lookahead.actions.ravel()[pairs], fresh @ self._probe
        return np.vecdot(self.beliefs, self.vectors) - before

    def improve(self, most: int, tolerance: float, only_upward: bool = True) -> int:
        """Back up until the mean change is below `tolerance`, or `most` times. Returns how many it took."""
        last = np.inf
        for backups in range(1, most + 1):
            change = abs(self.back_up(only_upward)).mean()
            if change < tolerance:
                return backups
            # Point-based values can cycle for ever, so once they stop settling they may only rise.
            only_upward, last = only_upward or (backups > 3 and change >= last), change
        return most

    def add(self, beliefs: Array, most: int) -> int:
        """Take in the first `most` beliefs that are unlike those at hand. Returns how many it took."""
        marks = np.round(np.sqrt(np.concatenate([self.beliefs, beliefs])) * GRAIN) @ self._probe
        firsts = np.sort(np.unique(marks.astype(np.float32), return_index=True)[1]) - len(self.beliefs)
        beliefs = beliefs[firsts[firsts >= 0][: max(most, 0)]]
        if len(beliefs):
            rows = np.concatenate([np.arange(len(self.beliefs)), self._best_vectors(beliefs)])
            self.vectors, self.actions = self.vectors[rows], self.actions[rows]
            self._marks = self._marks[rows]
            self.beliefs = np.concatenate([self.beliefs, beliefs])
            vars(self).pop("_lookahead", None)
        return len(beliefs)

    def wander(self, walkers: int, steps: int, erratic: float, seeing: float = 0.0) -> Array:
        """The beliefs met on walks from the start, earliest first.

        Walkers follow the plan, but take an `erratic` share of their steps at random. A `seeing` share of
        the walkers head for reward as if they saw the state, which finds it long before the plan does.
        """
        pomdp, rng, met = self.pomdp, self.rng, []
        beliefs = np.tile(pomdp.start, (walkers, 1))
        states, sighted = draw(beliefs, rng), rng.random(walkers) < seeing
        rows = self._distinct(np.arange(len(self.vectors)))
        plan = self.vectors[rows].T.astype(np.float32)
        for _ in range(steps):
            actions = self.actions[rows[(beliefs.astype(np.float32) @ plan).argmax(axis=1)]]
            if seeing:
                actions = np.where(sighted, self._seeing_actions[states], actions)
            options = self._options(beliefs)
            whim = options[np.arange(walkers), rng.integers(options.shape[1], size=walkers)]
            actions = np.where(rng.random(walkers) < erratic, whim, actions)
            reached = predict(pomdp, 1.0 * (states[:, None] == np.arange(len(pomdp.start))), actions)
            states, ended = draw(reached, rng), ~reached.any(axis=1)
            outcomes = draw(pomdp.outcomes[:, states].T * (pomdp.causes == actions[:, None]), rng)
            beliefs = predict(pomdp, beliefs, actions) * pomdp.outcomes[outcomes]
            beliefs[ended] = pomdp.start
            beliefs /= beliefs.sum(axis=1, keepdims=True)
            states[ended] = draw(beliefs[ended], rng)
            met.append(beliefs)
        return np.concatenate(met)

    def _options(self, beliefs: Array) -> Array:
        if self.pomdp.shortlist:
            return self.pomdp.shortlist(beliefs)
        return np.tile(np.arange(len(self.pomdp.rewards)), (len(beliefs), 1))

    def _distinct(self, rows: Array) -> Array:
        return rows[np.unique(self._marks[rows], return_index=True)[1]]

    def _best_vectors(self, beliefs: Array) -> Array:
        rows = self._distinct(np.arange(len(self.vectors)))
        return rows[(beliefs.astype(np.float32) @ self.vectors[rows].T.astype(np.float32)).argmax(axis=1)]

    @cached_property
    def _lookahead(self) -> tuple[Lookahead, list[Array]]:
        """With it, the beliefs that touch each region: only their vectors are likely to be best there."""
        beliefs = self.beliefs
        lookahead = Lookahead(self.pomdp, self.regions, beliefs, self._options(beliefs), self.negligible)
        return lookahead, [np.asarray(beliefs[:, region.states].any(axis=1)) for region in self.regions]

    @cached_property
    def _seeing_actions(self) -> Array:
        """[state]: the best action when the state is seen."""
        pomdp = self.pomdp
        values = pomdp.rewards
        for _ in range(_horizon(pomdp) * 2):
            ahead = np.array([matrix @ values.max(axis=0) for matrix in pomdp.transitions])
            values = pomdp.rewards + pomdp.discount * pomdp.continues * ahead[pomdp.moves]
        return values.argmax(axis=0)


class Solution(NamedTuple):
    value: float  # a lower bound on the value of the start belief
    action: int  # the first action of the plan that earns it
    vectors: int
    beliefs: int
    backups: int
    settled: bool  # whether it stopped improving before the time ran out


def solve(pomdp: Pomdp, seconds: float, rng: Rng) -> Solution:
    """Grow the set of beliefs and back it up, in turn, for this much CPU time or until nothing improves."""
    deadline = time.process_time() + seconds
    solver, backups, idle = Solver(pomdp, rng), 0, 0
    room = max(MOST_CELLS // pomdp.rewards.size, 50)
    tolerance = 1e-7 * np.ptp(pomdp.rewards)
    growing = backing_up = 0.0  # how long each took last time, so that neither is begun too late
    while idle < 4 and (started := time.process_time()) + 2 * growing < deadline:
        before, wanted = solver.value(), max(len(solver.beliefs) // 2, 200)
        met = solver.wander(max(wanted // 12, 24), _horizon(pomdp), 0.1, seeing=0.2 if backups else 1.0)
        solver.add(met[rng.permutation(len(met))], min(wanted, room - len(solver.beliefs)))
        change = leap = solver.back_up().mean()
        backups, growing = backups + 1, time.process_time() - started
        while (
            change > max(tolerance, leap / 30)
            and (started := time.process_time()) + 2 * backing_up < deadline
        ):
            change = solver.back_up().mean()
            backups, leap, backing_up = backups + 1, max(leap, change), time.process_time() - started
        idle = idle + 1 if solver.value() - before <= tolerance else 0
    action = solver.actions[(solver.vectors @ pomdp.start).argmax()]
    return Solution(solver.value(), int(action), len(solver.plan()), len(solver.beliefs), backups, idle >= 4)


def _horizon(pomdp: Pomdp) -> int:
    return int(np.clip(1.5 / (1 - pomdp.discount), 5, 100))
