"""The relevance network and the three baselines of He et al. (2016), over sparse bags of words.

They are small and touch few rows of their word tables at a time, which NumPy does several times faster than
torch. Each piece returns its output with a function that takes the gradient there and learns from it.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csc_array, csr_array

from dialoom.batch import Array, Rng

Piece = tuple[Array, Callable[[Array], Any]]
MOMENTUM, MEMORY = 0.9, 0.99  # Adam's two rates


class Offers(NamedTuple):
    """Some states and the actions on offer in them. A pair is one action in one state."""

    states: csr_array  # [state, column]
    actions: csr_array  # [action, column]
    state: Array  # [pair], in order
    action: Array  # [pair]


class Network:
    """Weights are made when first used, and word tables grow with the vocabulary."""

    def __init__(self, settings: Any, positions: int, rng: Rng) -> None:
        self.settings = settings
        self.positions = positions
        self.rng = rng
        self.weights: dict[str, Array] = {}
        self.rate = 0.0
        self._moments: dict[str, Array] = {}

    def forward(self, offers: Offers) -> Piece:
        """[pair] values."""
        return {
            "drrn": self._relevance,
            "per-action": self._per_action,
            "max-action": self._max_action,
            "linear": self._max_action,
        }[self.settings.architecture](offers)

    def restore(self, weights: dict[str, Array]) -> None:
        self.weights, self._moments = {name: array.copy() for name, array in weights.items()}, {}

    def _relevance(self, offers: Offers) -> Piece:
        """States and actions are embedded apart, and meet only in a product."""
        states, back_states = self._tower("state", offers.states)
        actions, back_actions = self._tower("action", offers.actions)
        if bilinear := self.settings.interaction == "bilinear":
            states, back_form = self._dense("form", states, self.settings.hidden)
        scale = np.float32(self.settings.hidden**-0.5)

        def back(gradient: Array) -> None:
            table = np.zeros((len(states), len(actions)), np.float32)
            np.add.at(table, (offers.state, offers.action), gradient * scale)
            back_states(back_form(table @ actions) if bilinear else table @ actions)
            back_actions(table.T @ states)

        return (states @ actions.T)[offers.state, offers.action] * scale, back

    def _per_action(self, offers: Offers) -> Piece:
        """One network reads a state and one action together."""
        states, back_states = self._words("state", offers.states, self.settings.hidden)
        actions, back_actions = self._words("action", offers.actions[offers.action], self.settings.hidden)
        hidden, back_hidden = self._layers("joint", states[offers.state] + actions)
        values, back_values = self._dense("value", hidden, 1)

        def back(gradient: Array) -> None:
            below = back_hidden(back_values(gradient[:, None]))
            back_states(np.add.reduceat(below, np.searchsorted(offers.state, np.arange(len(states)))))
            back_actions(below)

        return values[:, 0], back

    def _max_action(self, offers: Offers) -> Piece:
        """One network reads a state and all its actions, shuffled, and has an output for each position."""
        linear = self.settings.architecture == "linear"
        count, width = offers.states.shape[0], self.positions if linear else self.settings.hidden
        first = np.searchsorted(offers.state, np.arange(count + 1))
        position = np.argsort(offers.state + self.rng.random(len(offers.state))) - first[offers.state]
        bags = offers.actions[offers.action]
        columns = bags.indices * self.positions + np.repeat(position, np.diff(bags.indptr))
        placed = csr_array((bags.data, columns, bags.indptr[first]), (count, bags.shape[1] * self.positions))
        states, back_states = self._words("state", offers.states, width)
        actions, back_actions = self._words("action", placed, width)
        values = states + actions
        if not linear:
            hidden, back_hidden = self._layers("joint", values)
            values, back_values = self._dense("value", hidden, self.positions)

        def back(gradient: Array) -> None:
            table = np.zeros_like(values)
            table[offers.state, position] = gradient
            below = table if linear else back_hidden(back_values(table))
            back_states(below)
            back_actions(below)

        return values[offers.state, position], back

    def _tower(self, name: str, bags: csr_array) -> Piece:
        summed, back_words = self._words(name, bags, self.settings.hidden)
        hidden, back_layers = self._layers(name, summed)
        return hidden, lambda gradient: back_words(back_layers(gradient))

    def _layers(self, name: str, summed: Array) -> Piece:
        """The tanh layers above a word table, which is the first layer's weights."""
        outputs, backs = [np.tanh(summed + self._weight(f"{name}.bias", 1, summed.shape[1], 0.3))], []
        for layer in range(2, self.settings.layers + 1):
            summed, back_dense = self._dense(f"{name}.{layer}", outputs[-1], self.settings.hidden)
            outputs.append(np.tanh(summed))
            backs.append(back_dense)

        def back(gradient: Array) -> Array:
            for output, back_dense in zip(outputs[:0:-1], backs[::-1], strict=True):
                gradient = back_dense(gradient * (1 - output**2))
            gradient = gradient * (1 - outputs[0] ** 2)
            self._descend(f"{name}.bias", gradient.sum(axis=0, keepdims=True))
            return gradient

        return outputs[-1], back

    def _dense(self, name: str, inputs: Array, width: int) -> Piece:
        inputs = np.column_stack([inputs, np.ones(len(inputs), np.float32)])
        weights = self._weight(name, inputs.shape[1], width, inputs.shape[1] ** -0.5)

        def back(gradient: Array) -> Array:
            below = gradient @ weights[:-1].T
            self._descend(name, inputs.T @ gradient, pace=0.2)
            return below

        return inputs @ weights, back

    def _words(self, name: str, bags: csr_array, width: int) -> Piece:
        # An action's words start with no effect, so one that was never tried says nothing.
        spread = 0.1 if name == "state" and self.settings.architecture != "linear" else 0.0
        table = self._weight(f"{name}.words", bags.shape[1], width, spread)

        def back(gradient: Array) -> None:
            met = np.zeros(bags.shape[1], bool)
            met[bags.indices] = True
            rows = np.flatnonzero(met)
            local = (met.cumsum(dtype=bags.indices.dtype) - 1)[bags.indices]
            turned = csc_array((bags.data, local, bags.indptr), (len(rows), bags.shape[0]))
            self._descend_rows(f"{name}.words", rows, turned @ gradient)

        return bags @ table, back

    def _weight(self, name: str, rows: int, width: int, spread: float) -> Array:
        weights = self.weights.get(name, np.zeros((0, width), np.float32))
        if len(weights) < rows:
            fresh = spread * self.rng.standard_normal((rows - len(weights), width), np.float32)
            weights = self.weights[name] = np.concatenate([weights, fresh])
        return weights

    def _descend(self, name: str, gradient: Array, pace: float = 1.0) -> None:
        """Adam."""
        if name not in self._moments:
            cautious = np.full_like(gradient, (gradient**2).max())
            self._moments[name] = np.stack([np.zeros_like(gradient), cautious])
        mean, square = self._moments[name]
        mean += (1 - MOMENTUM) * (gradient - mean)
        square += (1 - MEMORY) * (gradient**2 - square)
        self.weights[name] -= self.rate * pace * mean / (np.sqrt(square) + 1e-8)

    def _descend_rows(self, name: str, rows: Array, gradient: Array) -> None:
        """RMSProp with one scale for each word, which leaves the words that were not met alone."""
        squares = self._moments.get(name, np.zeros(0, np.float32))
        if len(squares) < len(self.weights[name]):
            squares = self._moments[name] = np.pad(squares, (0, len(self.weights[name]) - len(squares)))
        square, before = np.einsum("ij,ij->i", gradient, gradient) / gradient.shape[1], squares[rows]
        squares[rows] = square = np.where(before > 0, MEMORY * before + (1 - MEMORY) * square, square)
        self.weights[name][rows] -= gradient * (self.rate / (np.sqrt(square) + 1e-8))[:, None]
