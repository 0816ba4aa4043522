"""What can be known of a story exactly: the best play, the worth of random play, and its flaws."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from dialoom.batch import Array
from dialoom.errors import Mistake
from dialoom.story.graph import Graph
from dialoom.story.script import BLANK

# Among equally good routes, the best play takes the shortest. No reported figure includes this cost.
HASTE = 1e-9


class Returns:
    """The expected return of each state with each number of steps left, by backward induction."""

    def __init__(self, graph: Graph, at_random: bool = False, step_cost: float = 0.0) -> None:
        self.graph = graph
        self.at_random = at_random
        self._reward = np.bincount(graph.origin, graph.chance * graph.reward) - step_cost  # [move]
        self._live, self._first, self._width = np.unique(
            graph.move_state, return_index=True, return_counts=True
        )

        # Only every so many rows are kept, and those between are worked out again when asked for.
        self._stride = math.isqrt(graph.most_steps)
        values = np.where(graph.final, 0.0, graph.script.file.unfinished_reward)
        self._kept, self._settled = [values], graph.most_steps
        for left in range(1, graph.most_steps + 1):
            values, before = self._one_more(values), values
            if left % self._stride == 0:
                self._kept.append(values)
                if np.array_equal(values, before):
                    self._settled = left
                    break
        self.at_start = float(values[0])
        self._stretch: tuple[int, list[Array]] = (-1, [])

    def of_actions(self, states: Array, steps_left: Array) -> Array:
        """[game, action]: the return of each choice, when play goes on in the same way after it."""
        values = np.zeros((len(states), self.graph.move.shape[1]))
        for left in np.unique(steps_left):
            games = steps_left == left
            values[games] = self._of_moves(self._row(int(left) - 1))[self.graph.move[states[games]]]
        return values

    def _row(self, left: int) -> Array:
        block, offset = divmod(min(max(left, 0), self._settled), self._stride)
        held, rows = self._stretch
        rows = rows.copy() if held == block else [self._kept[block]]
        while len(rows) <= offset:
            rows.append(self._one_more(rows[-1]))
        self._stretch = (block, rows)
        return rows[offset]

    def _of_moves(self, values: Array) -> Array:
        return self._reward + np.bincount(self.graph.origin, self.graph.chance * values[self.graph.target])

    def _one_more(self, values: Array) -> Array:
        moves, earlier = self._of_moves(values), np.zeros_like(values)
        if self.at_random:
            earlier[self._live] = np.add.reduceat(moves, self._first) / self._width
        else:
            earlier[self._live] = np.maximum.reduceat(moves, self._first)
        return earlier


def steps_to_an_ending(graph: Graph) -> Array:
    """[state]: the fewest choices that can end the story, or -1 if none can."""
    sources = defaultdict(list)
    for source, target in zip(graph.move_state[graph.origin].tolist(), graph.target.tolist(), strict=True):
        sources[target].append(source)
    steps = np.where(graph.final, 0, -1).tolist()
    queue = np.flatnonzero(graph.final).tolist()
    for state in queue:
        for source in sources[state]:
            if steps[source] < 0:
                steps[source] = steps[state] + 1
                queue.append(source)
    return np.array(steps)


def traps(graph: Graph) -> Iterator[Mistake]:
    """Places where a player can be stuck for good."""
    steps, document = steps_to_an_ending(graph), graph.script.document
    for stuck, problem in (
        (graph.final & ~graph.ending, "none of the choices in '{}' is open{}. Add one without an 'if'."),
        (steps < 0, "no ending can be reached from '{}'{}. Add a way out."),
    ):
        scenes, firsts = np.unique(graph.scene[stuck], return_index=True)
        for scene, state in zip(scenes, np.flatnonzero(stuck)[firsts], strict=True):
            name = graph.script.scenes[scene].name
            always = stuck[graph.scene == scene].all()
            circumstances = "" if always else f" when {_circumstances(graph, state)}"
            yield document.mistake(("scenes", name), "trap: " + problem.format(name, circumstances))
    if steps[0] > graph.most_steps:
        yield document.mistake(
            ("most_steps",), f"the nearest ending takes {steps[0]} steps. Raise 'most_steps'."
        )


def loose_ends(graph: Graph) -> Iterator[Mistake]:
    """What a player can never see, or cannot tell apart."""
    script = graph.script
    ever_open = np.zeros((len(script.scenes), graph.move.shape[1]), bool)
    np.logical_or.at(ever_open, graph.scene, graph.move >= 0)
    reached = set(graph.scene.tolist())
    for number, scene in enumerate(script.scenes[: script.nowhere]):
        at = ("scenes", scene.name)
        if number not in reached:
            yield script.document.mistake(at, f"unreachable: no play leads to the scene '{scene.name}'.")
            continue
        if not any(paragraph.text for paragraph in scene.paragraphs):
            yield script.document.mistake(at, f"the scene '{scene.name}' has no text.")
        for name in (name for paragraph in scene.paragraphs for name in BLANK.findall(paragraph.text)):
            if name not in script.file.counters:
                yield script.document.mistake(
                    (*at, "text"), f"{{{name}}} is no counter, so is shown as written."
                )
        offered = set()
        for position, choice in enumerate(scene.choices):
            say, place = choice.written.say, (*at, "choices", position)
            if not ever_open[number, choice.column]:
                yield script.document.mistake(place, f"'{say}' is never offered: its 'if' never holds here.")
            elif (say.casefold(), choice.written.when) in offered:
                yield script.document.mistake(place, f"'{say}' is offered twice here. Reword one.")
            offered.add((say.casefold(), choice.written.when))


def _circumstances(graph: Graph, state: int) -> str:
    values, script = graph.states[state][1], graph.script
    return " and ".join(
        f"{name} = {value}" if name in script.file.counters else name if value else f"not {name}"
        for name, value in zip(script.variables, values, strict=False)
    )
