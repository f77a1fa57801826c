"""A row-by-row training run that can be continued, and taken back, a step at a time."""

from itertools import islice

import numpy as np

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.networks import neuron
from helpers.networks.training import Update, train

MAX_STEPS = 4800


class Journey:
    """`weights[n]` and `costs[n]` are the state after n steps. The rows may change on the way."""

    def __init__(self, update: Update, start: Array) -> None:
        self._update = update
        self._weights, self._costs = np.empty((MAX_STEPS + 1, 3)), np.empty(MAX_STEPS + 1)
        self._rows = np.zeros(MAX_STEPS + 1, dtype=int)  # whose turn it is after n steps
        self.start_at(start)

    def start_at(self, start: Array) -> None:
        self._weights[0], self.steps = start, 0
        self._rows[0] = 0

    @property
    def row(self) -> int:
        return int(self._rows[self.steps])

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
        new = self.ahead(data, min(steps, MAX_STEPS - self.steps))
        places = slice(self.steps + 1, self.steps + 1 + len(new))
        self._weights[places] = new
        self._costs[places] = neuron.total_cost(new, neuron.with_ones(data.X), data.t)
        self._rows[places] = (self.row + 1 + np.arange(len(new))) % max(len(data.t), 1)
        self.steps += len(new)

    def back(self, steps: int) -> None:
        self.steps = max(self.steps - steps, 0)

    def forget_row(self, removed: int, rows_left: int) -> None:
        """Keep each turn with the same animal when another one is removed."""
        self._rows = (self._rows - (removed < self._rows)) % max(rows_left, 1)
