"""Trains the playground's net epoch by epoch. Rows and settings may change between two epochs."""

import copy
from collections import deque
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.plane_net import PlaneNet
from helpers.datasets.scaling import Scaling
from helpers.lessons.l07_playground.drawn_points import Split
from helpers.networks import optimizers
from helpers.networks.decay import with_decay
from helpers.networks.network import with_ones
from helpers.networks.training import after_each_epoch, descend, last, train

MAX_EPOCHS = 5000
MAX_CHECKPOINTS = 200
LARGEST_WEIGHT = 1e6  # beyond it, training counts as diverged


class _Examples(NamedTuple):
    """Rows in the form in which the net reads them."""

    inputs: Array
    t: Array


class _Checkpoint(NamedTuple):
    epoch: int
    weights: Array
    optimizer: optimizers.Optimizer


class Trainer:
    """A net with its weights, its optimiser, and its costs so far.

    Parameters
    ----------
    settings : PlaneNet
        An unfitted model, which describes the net and its training.
    plane : array of shape (points, 2)
        Points all over the plane. The features are standardised over these and not over the
        rows, so that drawing a point does not shift them.
    rows : Split
        The training rows and the validation rows.
    """

    def __init__(self, settings: PlaneNet, plane: Array, rows: Split) -> None:
        self.network = settings.build(len(settings.features))
        self.weights = self.network.random_weights(np.random.default_rng(settings.seed))
        self.epoch = 0
        self._scaling = Scaling.learn(settings.expand(plane))
        self._costs = np.empty((MAX_EPOCHS + 1, 2))
        self._checkpoints: deque[_Checkpoint] = deque(maxlen=MAX_CHECKPOINTS)
        self.use_settings(settings)
        self.use_rows(rows)

    @property
    def costs(self) -> Array:
        """The training cost and the validation cost, in a row for each epoch so far.

        A cost is NaN if there were no rows to measure it on.
        """
        return self._costs[: self.epoch + 1]

    @property
    def can_go_on(self) -> bool:
        """Whether another epoch can be trained."""
        has_rows = len(self._training.t) > 0
        has_features = len(self.settings.features) > 0
        return has_rows and has_features and self.epoch < MAX_EPOCHS and not self.has_diverged

    @property
    def can_go_back(self) -> bool:
        """Whether there is a checkpoint to restore."""
        return bool(self._checkpoints)

    def inputs(self, X: Array) -> Array:
        """Return the net's inputs for the points `X`: standardised features, and then a 1."""
        features = self.settings.expand(X)
        return with_ones(self._scaling.apply(features))

    def use_settings(self, settings: PlaneNet) -> None:
        """Train on with other `settings` for the same net. The optimiser starts afresh."""
        assert isinstance(settings.learning_rate, float) and isinstance(settings.decay, float)
        self.settings = settings
        self.has_diverged = False
        self._optimizer = optimizers.named(
            settings.optimizer, settings.learning_rate, settings.momentum
        )
        self._gradient = with_decay(self.network, settings.decay, settings.penalty)
        self._checkpoints.clear()

    def use_rows(self, rows: Split) -> None:
        """Train on with other `rows`, and measure the present epoch's costs on them."""
        self.rows = rows
        self._training = _Examples(self.inputs(rows.training.X), rows.training.t)
        self._validation = _Examples(self.inputs(rows.validation.X), rows.validation.t)
        self._record_costs()

    def mistakes(self) -> tuple[int, int]:
        """Return how many training rows, and how many validation rows, the net gets wrong."""
        return self._count_mistakes(self._training), self._count_mistakes(self._validation)

    def save_checkpoint(self) -> None:
        """Keep the present epoch, weights and optimiser, for `restore_checkpoint`."""
        self._checkpoints.append(_Checkpoint(self.epoch, self.weights, copy.copy(self._optimizer)))

    def restore_checkpoint(self) -> None:
        """Go back to the last checkpoint, and remove it."""
        self.epoch, self.weights, self._optimizer = self._checkpoints.pop()
        self.has_diverged = False
        self._record_costs()

    def train_an_epoch(self) -> None:
        """Train for one epoch. If that diverges, keep the old weights and set `has_diverged`."""
        inputs, t = self._training
        batch_size = self.settings.batch_size
        if not isinstance(batch_size, int):
            batch_size = len(t)
        # The order of the rows depends only on the seed and the epoch, so a replay is the same.
        rng = np.random.default_rng([self.settings.seed or 0, self.epoch])
        update = descend(self._gradient, self._optimizer)
        with np.errstate(over="ignore", invalid="ignore"):
            states = train(
                update, self.weights, inputs, t, epochs=1, batch_size=batch_size, rng=rng
            )
            weights = last(after_each_epoch(states))
        self.has_diverged = not np.abs(weights).max() < LARGEST_WEIGHT  # true for NaN, too
        if self.has_diverged:
            return
        self._costs[self.epoch + 1] = np.nan  # in case an interrupt comes before they are measured
        self.weights = weights
        self.epoch += 1
        self._record_costs()

    def fitted_model(self) -> PlaneNet:
        """Return a model with the present settings and a copy of the present weights."""
        model = replace(self.settings, epochs=max(self.epoch, 1))
        model.adopt(self.weights, self._scaling)
        return model

    def _record_costs(self) -> None:
        self._costs[self.epoch] = self._mean_cost(self._training), self._mean_cost(self._validation)

    def _mean_cost(self, examples: _Examples) -> float:
        if len(examples.t) == 0:
            return np.nan
        return float(self.network.mean_cost(self.weights, examples.inputs, examples.t))

    def _count_mistakes(self, examples: _Examples) -> int:
        scores = self.network.scores(self.weights, examples.inputs)
        is_wrong = (scores > 0) != (examples.t > 0)
        return int(is_wrong.sum())
