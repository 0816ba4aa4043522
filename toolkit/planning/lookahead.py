"""One step of lookahead from many beliefs at once, which is the whole of a point-based backup."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dialoom.batch import Array
from dialoom.contracts.flat import Pomdp

SCORES_AT_ONCE = 2**18  # so that a product is still in the cache when its maxima are sought
BELIEF_ENTRIES_AT_ONCE = 2**13


class Region(NamedTuple):
    """Outcomes that are possible in the same states. Only those states count when comparing vectors."""

    states: Array | slice
    outcomes: Array  # [outcome, state of the region]
    causes: Array  # [outcome]
    firsts: Array  # [action + 1] where each action's outcomes begin


def regions_of(pomdp: Pomdp) -> list[Region]:
    possible = pomdp.outcomes > 0
    if possible.all():
        return [_region(pomdp, slice(None), slice(None))]
    wide = possible.mean(axis=1) > 0.5  # a region of their own would save these nothing
    members: dict[bytes, list[int]] = {}
    for outcome, row in enumerate(possible):
        members.setdefault(b"" if wide[outcome] else row.tobytes(), []).append(outcome)
    return [
        _region(pomdp, np.array(rows), np.flatnonzero(possible[rows[0]]) if key else slice(None))
        for key, rows in members.items()
    ]


def _region(pomdp: Pomdp, outcomes: Array | slice, states: Array | slice) -> Region:
    causes = pomdp.causes[outcomes]
    firsts = causes.searchsorted(np.arange(len(pomdp.rewards) + 1))
    return Region(states, pomdp.outcomes[outcomes][:, states], causes, firsts)


def predict(pomdp: Pomdp, beliefs: Array, actions: Array) -> Array:
    """[belief, next state]: where each belief is after its action, short of the chance that it ends."""
    return _moved(pomdp.transitions, pomdp.moves[actions], beliefs * pomdp.continues[actions])


class _Branches(NamedTuple):
    """The outcomes in one region that the pairs of a belief and an action may meet."""

    pair: Array  # [branch], ascending
    outcome: Array  # [branch]
    successor: Array  # [branch, state of the region] the next belief times its chance


class Choices(NamedTuple):
    """The best way on from every branch, and what that makes of each action."""

    values: Array  # [belief, tried action]
    following: list[Array]  # for each region, [branch] the vector to follow
    usual: list[Array]  # for each region, [outcome] the vector to follow where a branch was left out
    usual_future: Array  # [action, next state] the value of following those everywhere


class Lookahead:
    """The successors of fixed beliefs under `actions[belief, tried action]`, for any number of backups.

    A branch whose chance is `negligible` follows a vector that suits its outcome in general. That is still
    a policy, so values stay lower bounds. Single precision only ever picks between vectors.
    """

    def __init__(
        self, pomdp: Pomdp, regions: Sequence[Region], beliefs: Array, actions: Array, negligible: float
    ) -> None:
        self.pomdp, self.regions, self.actions = pomdp, regions, actions
        self.rewards = np.take_along_axis(beliefs @ pomdp.rewards.T, actions, axis=1)
        tried = actions.ravel()
        predicted = predict(pomdp, beliefs.repeat(actions.shape[1], axis=0), tried).astype(np.float32)
        self.branches = [_branches(region, predicted, tried, negligible) for region in regions]
        self.predicted = predicted if negligible else None

    def choose(self, vectors: Array, candidates: Sequence[Array] | None = None) -> Choices:
        """`candidates` names the vectors to compare in each region. The default is all of them."""
        future, usual_future = np.zeros(self.actions.size), np.zeros(self.pomdp.rewards.shape)
        following, usuals = [], []
        for number, (region, branches) in enumerate(zip(self.regions, self.branches, strict=True)):
            rows = np.arange(len(vectors)) if candidates is None else candidates[number]
            local = _part(vectors, rows, region.states)
            usual = (region.outcomes @ local.T).argmax(axis=1)
            _add_rows(usual_future, region.causes, region.states, region.outcomes * local[usual])
            local = local.astype(np.float32)
            best = _best_rows(branches.successor, local)
            gain = local[best] if self.predicted is None else local[best] - local[usual[branches.outcome]]
            future += np.bincount(branches.pair, np.vecdot(branches.successor, gain), len(future))
            following.append(rows[best])
            usuals.append(rows[usual])
        if self.predicted is not None:
            future += np.vecdot(self.predicted, usual_future[self.actions.ravel()])
        values = self.rewards + self.pomdp.discount * future.reshape(self.actions.shape)
        return Choices(values, following, usuals, usual_future)

    def back_up(self, vectors: Array, choices: Choices, pairs: Array) -> Array:
        """[pair, state]: the vectors that act as these pairs do, and then follow the choices."""
        pomdp, actions = self.pomdp, self.actions.ravel()[pairs]
        position = np.full(self.actions.size, -1)
        position[pairs] = np.arange(len(pairs))
        future = choices.usual_future[actions]
        for region, branches, following, usual in zip(
            self.regions, self.branches, choices.following, choices.usual, strict=True
        ):
            instead = usual[branches.outcome]
            taken = np.flatnonzero((position[branches.pair] >= 0) & (following != instead))
            gain = _part(vectors, following[taken], region.states)
            gain -= _part(vectors, instead[taken], region.states)
            gain *= region.outcomes[branches.outcome[taken]]
            _add_rows(future, position[branches.pair[taken]], region.states, gain)
        future = _moved([matrix.T for matrix in pomdp.transitions], pomdp.moves[actions], future)
        future *= (pomdp.discount * pomdp.continues)[actions]
        future += pomdp.rewards[actions]
        return future


def action_values(pomdp: Pomdp, vectors: Array, beliefs: Array, actions: Array, negligible: float) -> Array:
    """[belief, tried action]: the worth of taking each action and then following the best of the vectors."""
    regions = regions_of(pomdp)
    if len(beliefs) == 1:
        return Lookahead(pomdp, regions, beliefs, actions, negligible).choose(vectors).values
    # Dialogues that have heard the same share one lookahead.
    rows = np.column_stack([beliefs, actions])
    keys = rows.view(f"V{rows[0].nbytes}").ravel()
    _, distinct, inverse = np.unique(keys, return_index=True, return_inverse=True)
    parts = np.array_split(distinct, 1 + len(distinct) * beliefs.shape[1] // BELIEF_ENTRIES_AT_ONCE)
    values = [
        Lookahead(pomdp, regions, beliefs[p], actions[p], negligible).choose(vectors).values for p in parts
    ]
    return np.concatenate(values)[inverse]


def _branches(region: Region, predicted: Array, actions: Array, negligible: float) -> _Branches:
    predicted = predicted[:, region.states]
    counts = np.diff(region.firsts)[actions] * predicted.any(axis=1)
    pair = np.arange(len(actions)).repeat(counts)
    outcome = np.arange(len(pair)) + (region.firsts[actions] - counts.cumsum() + counts)[pair]
    outcomes = region.outcomes.astype(np.float32)
    kept = (predicted @ outcomes.T)[pair, outcome] > negligible  # first, as successors are the bulk of memory
    pair, outcome = pair[kept], outcome[kept]
    return _Branches(pair, outcome, predicted[pair] * outcomes[outcome])


def _moved(matrices: Sequence[Array], moves: Array, rows: Array) -> Array:
    if len(matrices) == 1:
        return rows @ matrices[0]
    moved = np.empty_like(rows)
    for move, matrix in enumerate(matrices):
        moved[moves == move] = rows[moves == move] @ matrix
    return moved


def _best_rows(points: Array, vectors: Array) -> Array:
    step, columns = max(SCORES_AT_ONCE // len(vectors), 64), np.ascontiguousarray(vectors.T)
    starts = range(0, max(len(points), 1), step)
    return np.concatenate([(points[at : at + step] @ columns).argmax(axis=1) for at in starts])


def _part(matrix: Array, rows: Array, states: Array | slice) -> Array:
    return matrix[rows] if isinstance(states, slice) else matrix[rows[:, None], states]


def _add_rows(target: Array, rows: Array, states: Array | slice, amounts: Array) -> None:
    """`target[rows, states] += amounts`, for ascending rows that may repeat."""
    if len(rows):
        firsts = np.flatnonzero(np.concatenate([[True], rows[1:] != rows[:-1]]))
        at = rows[firsts] if isinstance(states, slice) else rows[firsts, None]
        target[at, states] += np.add.reduceat(amounts, firsts)
