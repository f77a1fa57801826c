"""One tanh neuron as a classifier."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.trained import TrainedClassifier
from helpers.datasets.scaling import Scaling
from helpers.language import _
from helpers.networks import neuron


@dataclass(eq=False, kw_only=True)
class Neuron(TrainedClassifier):
    """a = tanh(w·x + b), trained on the squared error. Its score is the net input z.

    `start` and `weights_` are (w₁, w₂, ..., b) in the features' own units, even when training
    runs on standardised features. Without `start`, training begins at zero.
    """

    start: Sequence[float] | None = None

    def _fit(self, X: Array, t: Array) -> None:
        scaling = Scaling.learn(X) if self.standardize else Scaling.none(X.shape[1])
        start = scaling.weights_for_scaled(self._start(X.shape[1] + 1))
        arrays = (start, neuron.with_ones(scaling.apply(X)), t)
        typed = (array.astype(X.dtype, copy=False) for array in arrays)
        weights = self._train(neuron.mean_gradient, neuron.mean_cost, *typed)
        self.weights_ = scaling.weights_for_raw(weights)

    def _scores(self, X: Array) -> Array:
        return neuron.net_input(self.weights_, neuron.with_ones(X))

    def _start(self, count: int) -> Array:
        start = np.zeros(count) if self.start is None else np.asarray(self.start)
        if start.shape != (count,) or start.dtype.kind not in "iuf" or not np.isfinite(start).all():
            message = _("start needs {count} finite numbers: a weight a feature, then the bias.")
            raise ValueError(message.format(count=count))
        return start.astype(float)
