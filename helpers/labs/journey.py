"""A row-by-row training run that can be continued, and taken back, a step at a time."""

from itertools import islice

import numpy as np

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.networks import neuron
from helpers.networks.training import Update, train

MOST_STEPS = 4800


class Journey:
    """`weights[n]` and `costs[n]` are the state after n steps. The rows may change on the way."""

    def __init__(self, update: Update, start: Array) -> None:
        self._update = update
        self._weights, self._costs = np.empty((MOST_STEPS + 1, 3)), np.empty(MOST_STEPS + 1)
        self.start_at(start)

    def start_at(self, start: Array) -> None:
        self._weights[0], self.steps, self.row = start, 0, 0

    @property
    def weights(self) -> Array:
        return self._weights[: self.steps + 1]

    def costs(self, data: Dataset) -> Array:
        """Each past cost is for the rows of its time, and the present one for `data`."""
        self._costs[self.steps] = neuron.total_cost(
            self.weights[-1], neuron.with_ones(data.X), data.t
        )
        return self._costs[: self.steps + 1]

    def ahead(self, data: Dataset, steps: int) -> Array:
        """The weights after each of the next steps, from `row` on. This takes none of them."""
        order = np.roll(np.arange(len(data.t)), -self.row)
        inputs, t = neuron.with_ones(data.X[order]), data.t[order]
        states = train(self._update, self.weights[-1], inputs, t, epochs=steps, batch_size=1)
        return np.reshape([state.weights for state in islice(states, steps)], (-1, 3))

    def forward(self, data: Dataset, steps: int) -> None:
        new = self.ahead(data, min(steps, MOST_STEPS - self.steps))
        places = slice(self.steps + 1, self.steps + 1 + len(new))
        self._weights[places] = new
        self._costs[places] = neuron.total_cost(new, neuron.with_ones(data.X), data.t)
        self._move(len(new), len(data.t))

    def back(self, data: Dataset, steps: int) -> None:
        self._move(-min(steps, self.steps), len(data.t))

    def forget_row(self, removed: int, rows_left: int) -> None:
        """Keep `row` on the same animal when another one is removed."""
        self.row = (self.row - (removed < self.row)) % max(rows_left, 1)

    def _move(self, steps: int, rows: int) -> None:
        self.steps += steps
        self.row = (self.row + steps) % max(rows, 1)
