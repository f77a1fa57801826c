"""A net in training, which can take new rows or new training settings between two epochs."""

import copy
from collections import deque
from dataclasses import replace

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.plane_net import PlaneNet
from helpers.datasets.dataset import Dataset
from helpers.datasets.scaling import Scaling
from helpers.networks import optimizers
from helpers.networks.decay import with_decay
from helpers.networks.network import with_ones
from helpers.networks.training import after_each_epoch, descend, last, train

MAX_EPOCHS, UNDO_DEPTH = 5000, 200
LARGEST_WEIGHT = 1e6  # beyond it, the run counts as diverged


class Run:
    """Features are standardised over the whole `plane`, so that drawing does not shift them."""

    def __init__(self, model: PlaneNet, plane: Array, parts: tuple[Dataset, Dataset]) -> None:
        self.settings, self.network = model, model.build(len(model.features))
        self._scaling = Scaling.learn(model.expand(plane))
        self.weights = self.network.random_weights(np.random.default_rng(model.seed))
        self.epoch, self._costs = 0, np.empty((MAX_EPOCHS + 1, 2))
        self._undo: deque[tuple[int, Array, optimizers.Optimizer]] = deque(maxlen=UNDO_DEPTH)
        self.use_settings(model)
        self.use_rows(parts)

    @property
    def costs(self) -> Array:
        """(training, validation) for each epoch so far. NaN stands for no rows."""
        return self._costs[: self.epoch + 1]

    @property
    def can_go_on(self) -> bool:
        has_work = len(self._parts[0][1]) > 0 and len(self.settings.features) > 0
        return has_work and self.epoch < MAX_EPOCHS and not self.has_diverged

    @property
    def can_go_back(self) -> bool:
        return bool(self._undo)

    def inputs(self, X: Array) -> Array:
        return with_ones(self._scaling.apply(self.settings.expand(X)))

    def use_settings(self, model: PlaneNet) -> None:
        """The net must be the same. The optimiser starts afresh."""
        assert isinstance(model.learning_rate, float) and isinstance(model.decay, float)
        self.settings, self.has_diverged = model, False
        self._optimizer = optimizers.named(model.optimizer, model.learning_rate, model.momentum)
        self._gradient = with_decay(self.network, model.decay, model.penalty)
        self._undo.clear()

    def use_rows(self, parts: tuple[Dataset, Dataset]) -> None:
        self._parts = [(self.inputs(part.X), part.t) for part in parts]
        self._measure()

    def mistakes(self) -> list[int]:
        return [
            int(np.sum((self.network.scores(self.weights, x) > 0) != (t > 0)))
            for x, t in self._parts
        ]

    def remember(self) -> None:
        self._undo.append((self.epoch, self.weights, copy.copy(self._optimizer)))

    def go_back(self) -> None:
        (self.epoch, self.weights, self._optimizer), self.has_diverged = self._undo.pop(), False
        self._measure()

    def train_an_epoch(self) -> None:
        """Its order of rows depends only on its number, so the pace of playing changes nothing."""
        inputs, t = self._parts[0]
        size = self.settings.batch_size if isinstance(self.settings.batch_size, int) else len(t)
        rng = np.random.default_rng([self.settings.seed or 0, self.epoch])
        update = descend(self._gradient, self._optimizer)
        with np.errstate(over="ignore", invalid="ignore"):
            states = train(update, self.weights, inputs, t, epochs=1, batch_size=size, rng=rng)
            weights = last(after_each_epoch(states))
        self.has_diverged = not np.abs(weights).max() < LARGEST_WEIGHT
        if not self.has_diverged:
            self._costs[self.epoch + 1] = np.nan  # in case of an interrupt
            self.weights, self.epoch = weights, self.epoch + 1
            self._measure()

    def fitted_model(self) -> PlaneNet:
        model = replace(self.settings, epochs=max(self.epoch, 1))
        model.adopt(self.weights, self._scaling)
        return model

    def _measure(self) -> None:
        self._costs[self.epoch] = [
            self.network.mean_cost(self.weights, x, t) if len(t) else np.nan for x, t in self._parts
        ]
