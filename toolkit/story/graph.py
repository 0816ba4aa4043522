"""Every state that a story can reach, as arrays. A state is a scene with a value for each variable."""

from typing import NamedTuple

import numpy as np

from dialoom.batch import Array, Rng
from dialoom.errors import Mistakes
from dialoom.story.logic import Effect, Values
from dialoom.story.schema import MOST_STEPS
from dialoom.story.script import Choice, Script

MOST_STATES = 100_000
MOST_LINKS = 400_000  # choices weighed and outcomes followed, over all states
MOST_CELLS = 20_000_000  # states times the choices of the widest scene
USUAL_STEPS = 100


class Step(NamedTuple):
    """What one choice in each game came to."""

    state: Array
    reward: Array
    done: Array
    success: Array


class Graph:
    """State 0 is the opening. A move is a choice that is open in a state, and has one or more outcomes."""

    def __init__(self, script: Script) -> None:
        self.script = script
        walk = _Walk(script)
        self.states = walk.states
        self.scene = np.array([scene for scene, _ in walk.states])  # [state]

        self.move_state, columns = np.array(walk.moves, int).reshape(-1, 2).T  # [move]
        self.move = np.full((len(self.states), walk.width), -1, np.int32)  # [state, action]
        self.move[self.move_state, columns] = np.arange(len(columns))
        self.final: Array = self.move.max(axis=1) < 0  # [state]

        origin, target, self.chance, self.reward = np.array(walk.outcomes).reshape(-1, 4).T  # [outcome]
        self.origin, self.target = origin.astype(int), target.astype(int)
        self._last = np.searchsorted(self.origin, np.arange(len(columns)), side="right") - 1  # [move]
        self._running = self.chance.cumsum()  # the outcomes of move m share the stretch from m to m + 1

        written = [scene.written for scene in script.scenes]
        self.ending = np.array([not scene.choices for scene in written])[self.scene]  # [state]
        good = [scene.reward > 0 if scene.success is None else scene.success for scene in written]
        self.won = self.ending & np.array(good)[self.scene]  # [state]
        self.most_steps = script.file.most_steps or min(max(USUAL_STEPS, 2 * walk.depth), MOST_STEPS)

    def step(self, states: Array, actions: Array, steps: Array, rng: Rng) -> Step:
        """Make a choice in each game. `steps` counts the choices made, with this one."""
        moves = self.move[states, actions]
        if (moves < 0).any():
            raise ValueError("A choice was made that is not on offer.")
        outcomes = moves
        if len(self.target) > len(self._last):
            drawn = self._running.searchsorted(moves + rng.random(len(moves)), side="right")
            outcomes = drawn.clip(np.where(moves, self._last[moves - 1] + 1, 0), self._last[moves])
        reached = self.target[outcomes]
        unfinished = (steps >= self.most_steps) & ~self.final[reached]
        reward = self.reward[outcomes] + unfinished * self.script.file.unfinished_reward
        return Step(reached, reward, self.final[reached] | unfinished, self.won[reached])


class _Walk:
    """A breadth-first walk from the opening."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.width = max(1, *(len(scene.choices) for scene in script.scenes))
        self.states = [(script.start, _changed(script.first_values(), script.scenes[script.start].effects))]
        self.numbers = {self.states[0]: 0}
        self.moves: list[tuple[int, int]] = []  # state, action
        self.outcomes: list[tuple[int, int, float, float]] = []  # move, next state, chance, reward
        self.depth = 0
        level_end, weighed, most_states = 1, 0, min(MOST_STATES, MOST_CELLS // self.width)
        for state, (scene, values) in enumerate(self.states):
            if state == level_end:
                self.depth, level_end = self.depth + 1, len(self.states)
            for choice in script.scenes[scene].choices:
                if choice.holds is None or choice.holds(values):
                    self.follow(choice, scene, values)
                    self.moves.append((state, choice.column))
                else:
                    weighed += 1
            if len(self.states) > most_states:
                raise self.too_large(f"{most_states:,} states")
            if weighed + len(self.outcomes) > MOST_LINKS:
                raise self.too_large(f"{MOST_LINKS:,} links between states")

    def follow(self, choice: Choice, scene: int, values: Values) -> None:
        values = _changed(values, choice.effects)
        reward = self.script.file.step_reward + choice.written.reward
        for holds, chances in choice.branches:
            if holds is None or holds(values):
                for target, chance in chances.items():
                    entered = self.script.scenes[target]
                    state = (target, _changed(values, entered.effects))
                    self.reach(state, chance, reward + entered.written.reward)
                return
        self.reach((scene, values), 1.0, reward)

    def reach(self, state: tuple[int, Values], chance: float, reward: float) -> None:
        number = self.numbers.setdefault(state, len(self.states))
        if number == len(self.states):
            self.states.append(state)
        self.outcomes.append((len(self.moves), number, chance, reward))

    def too_large(self, limit: str) -> Mistakes:
        message = (
            f"the story has more than the limit of {limit}, counting a scene once for each setting of the "
            "flags and counters. Lower a counter's 'most', or clear flags that no longer matter."
        )
        return Mistakes([*self.script.mistakes, self.script.document.mistake(("scenes",), message)])


def _changed(values: Values, effects: list[Effect]) -> Values:
    for effect in effects:
        values = effect(values)
    return values
