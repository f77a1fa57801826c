"""An RBF network that can be set by hand, trained a few epochs at a time, and stepped back."""

from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.exercises.learner_function import LearnerFunction
from helpers.networks.activations import BELL
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.network import Layer, Network, flat, with_ones
from helpers.networks.optimizers import Adam
from helpers.networks.propagations import RADIAL_DISTANCE, RadialDistance
from helpers.networks.pruning import only_for
from helpers.networks.training import descend, on_all_rows

EPOCHS_PER_STEP = 5
MAX_EPOCHS = 500
LEARNING_RATE = 0.05

FIRST_CENTRES = np.array([[-1, 0.8], [1, 1], [1, -1], [-1, -1], [0, 2], [0, -2]])
FIRST_HEIGHTS = np.array([2.0, -2.0, 2.0, -2.0, 2.0, -2.0])
FIRST_WIDTH = 0.8
MAX_BELLS = len(FIRST_CENTRES)

# A bell's row of parameters is (c₁, c₂, σ), and the output neuron's row is (w₁, w₂, ..., b).
PARAMETERS_PER_BELL = 3
WIDTH_COLUMN = 2


class BellParameters(NamedTuple):
    """The parameters of an RBF network with one output.

    Attributes
    ----------
    centres : array of shape (bells, 2)
        The centre c of each bell.
    widths : array of shape (bells,)
        The width σ of each bell. Only σ² matters, so training may leave it negative.
    heights : array of shape (bells,)
        The weight w from each bell to the output neuron.
    bias : float
        The output neuron's bias b.
    """

    centres: Array
    widths: Array
    heights: Array
    bias: float


class _LearnerRadialDistance(RadialDistance):
    """The radial distance, with the widths' slopes from the learner's `width_slope`."""

    def __init__(self, width_slope: LearnerFunction) -> None:
        self._width_slope = width_slope

    def to_parameters(self, table: Array, x: Array, z: Array, delta: Array) -> Array:
        slopes = super().to_parameters(table, x, z, delta)
        sigma = table[:, WIDTH_COLUMN, np.newaxis]
        slopes[:, WIDTH_COLUMN] = self._width_slope(delta=delta, z=z, sigma=sigma).sum(axis=1)
        return slopes


class BellTraining:
    """An RBF network, and its training since it was last set by hand.

    Parameters
    ----------
    data : Dataset
        The training rows, with two features.
    bell_count : int
        The number of bells, from 1 to `MAX_BELLS`.
    width_slope : LearnerFunction
        Gives the slope of the cost along a bell's width.

    Attributes
    ----------
    costs : list of float
        The mean cost at the start, and after each step of training.
    """

    def __init__(self, data: Dataset, bell_count: int, width_slope: LearnerFunction) -> None:
        self.data = data
        self._bell_count = bell_count
        self._inputs = with_ones(data.X)
        # The plain layer already has the widths' slopes, and need not compute them twice an epoch.
        distance = _LearnerRadialDistance(width_slope) if width_slope.is_own else RADIAL_DISTANCE
        layers = [Layer(bell_count, BELL, distance), Layer(1)]
        self._network = Network(2, layers, CROSS_ENTROPY)
        first_parameters = BellParameters(
            centres=FIRST_CENTRES[:bell_count],
            widths=np.full(bell_count, FIRST_WIDTH),
            heights=FIRST_HEIGHTS[:bell_count],
            bias=0.0,
        )
        self.restart_from(first_parameters)

    @property
    def epoch(self) -> int:
        """The number of epochs that have been trained since the start."""
        return EPOCHS_PER_STEP * (len(self._history) - 1)

    def parameters(self) -> BellParameters:
        """Return a copy of the present parameters."""
        bell_table, output_table = self._network.tables(self._weights.copy())
        (output_row,) = output_table
        return BellParameters(
            centres=bell_table[:, :WIDTH_COLUMN],
            widths=bell_table[:, WIDTH_COLUMN],
            heights=output_row[:-1],
            bias=output_row[-1],
        )

    def scores(self, inputs: Array) -> Array:
        """Return the output neuron's net input for `inputs`, whose last column holds ones."""
        return self._network.scores(self._weights, inputs)

    def count_mistakes(self) -> int:
        """Return how many training rows get the wrong verdict."""
        return int(np.sum(self.scores(self._inputs) * self.data.t <= 0))

    def restart_from(self, parameters: BellParameters) -> None:
        """Take these `parameters` as epoch 0, and forget the training so far."""
        bell_table = np.column_stack([parameters.centres, parameters.widths])
        output_row = np.append(parameters.heights, parameters.bias)
        self._history = [flat([bell_table, output_row[np.newaxis]])]
        self.costs = [self._mean_cost()]
        self._optimizer = Adam(LEARNING_RATE)

    def step(self, heights_only: bool) -> None:
        """Train for `EPOCHS_PER_STEP` epochs. With `heights_only`, centres and widths stay."""
        is_trained = np.ones(self._network.size, dtype=bool)
        if heights_only:
            is_trained[: PARAMETERS_PER_BELL * self._bell_count] = False
        update = descend(only_for(is_trained, self._network.gradient), self._optimizer)
        path = on_all_rows(update, self._weights, self._inputs, self.data.t, EPOCHS_PER_STEP)
        # Adam's momentum from earlier steps would still move the parameters that are to stay.
        self._history.append(np.where(is_trained, path[-1], self._weights))
        self.costs.append(self._mean_cost())

    def step_back(self) -> None:
        """Undo the last step."""
        self._history.pop()
        self.costs.pop()
        self._optimizer = Adam(LEARNING_RATE)

    @property
    def _weights(self) -> Array:
        return self._history[-1]

    def _mean_cost(self) -> float:
        return float(self._network.mean_cost(self._weights, self._inputs, self.data.t))
