"""The steps of a row-by-row training, which can be continued and undone one at a time."""

from itertools import islice

import numpy as np

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.networks import neuron
from helpers.networks.training import Update, train

MAX_STEPS = 4800
PARAMETER_COUNT = 3  # w₁, w₂ and b


class TrainingHistory:
    """The weights and the cost after each step so far. The data may change between steps.

    Parameters
    ----------
    update : callable
        `update(weights, inputs, t)` returns the weights after learning from one row.
    start : array
        The weights (w₁, w₂, b) before the first step.

    Attributes
    ----------
    steps : int
        The number of steps taken, at most `MAX_STEPS`.
    """

    def __init__(self, update: Update, start: Array) -> None:
        self._update = update
        # Entry n of each array belongs to the state after n steps.
        self._weights = np.empty((MAX_STEPS + 1, PARAMETER_COUNT))
        self._costs = np.empty(MAX_STEPS + 1)
        self._next_rows = np.zeros(MAX_STEPS + 1, dtype=int)
        self.start_at(start)

    def start_at(self, start: Array) -> None:
        """Forget all steps, and begin at the first row with the weights `start`."""
        self.steps = 0
        self._weights[0] = start
        self._next_rows[0] = 0

    @property
    def next_row(self) -> int:
        """The row that the next step learns from."""
        return int(self._next_rows[self.steps])

    @property
    def path(self) -> Array:
        """The weights at the start and after each step, one set to a row."""
        return self._weights[: self.steps + 1]

    @property
    def weights(self) -> Array:
        """The weights after the latest step."""
        return self._weights[self.steps, :]

    def costs(self, data: Dataset) -> Array:
        """Return the total cost at the start and after each step.

        The last cost is that of `data`. Each earlier one is that of the data of its time.
        """
        inputs = neuron.with_ones(data.X)
        self._costs[self.steps] = neuron.total_cost(self.weights, inputs, data.t)
        return self._costs[: self.steps + 1]

    def preview(self, data: Dataset, steps: int) -> Array:
        """Return the weights after each of the next `steps` on `data`, without taking them."""
        order = np.roll(np.arange(len(data.t)), -self.next_row)
        inputs = neuron.with_ones(data.X[order])
        # An epoch has at least one step, so this many epochs are enough.
        states = train(
            self._update, self.weights, inputs, data.t[order], epochs=steps, batch_size=1
        )
        weights = [state.weights for state in islice(states, steps)]
        return np.reshape(weights, (-1, PARAMETER_COUNT))

    def forward(self, data: Dataset, steps: int) -> None:
        """Take so many `steps` on `data`, or as many as `MAX_STEPS` still allows."""
        new_weights = self.preview(data, min(steps, MAX_STEPS - self.steps))
        taken = len(new_weights)
        entries = slice(self.steps + 1, self.steps + 1 + taken)
        next_rows = self.next_row + np.arange(1, taken + 1)
        self._weights[entries] = new_weights
        self._costs[entries] = neuron.total_cost(new_weights, neuron.with_ones(data.X), data.t)
        self._next_rows[entries] = next_rows % max(len(data.t), 1)
        self.steps += taken

    def back(self, steps: int) -> None:
        """Undo so many `steps`, or all if there are fewer."""
        self.steps = max(self.steps - steps, 0)

    def forget_row(self, removed: int, rows_left: int) -> None:
        """Renumber the rows after a removal, so that each step keeps its animal.

        Parameters
        ----------
        removed : int
            The row that has been removed.
        rows_left : int
            The number of rows that remain.
        """
        self._next_rows[self._next_rows > removed] -= 1
        self._next_rows %= max(rows_left, 1)
