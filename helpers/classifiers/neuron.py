"""One tanh neuron as a classifier."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.trained import TrainedClassifier
from helpers.classifiers.training_docs import with_training_parameters
from helpers.language import _
from helpers.networks import neuron
from helpers.networks.network import perceptron
from helpers.work import Work


@with_training_parameters
@dataclass(eq=False, kw_only=True)
class Neuron(TrainedClassifier):
    """One neuron, a = tanh(w·x + b), trained on the squared error. Its score is the net input z.

    Parameters
    ----------
    start : list of float, optional
        The starting weights (w₁, w₂, ..., b), in the features' own units. The default is zeros.
    {training parameters}

    Attributes
    ----------
    weights_ : array
        (w₁, w₂, ..., b) in the features' own units, even if training has standardised them.
    """

    start: Sequence[float] | None = None

    def _fit(self, X: Array, t: Array) -> Work[None]:
        self._check_settings()
        inputs, scaling = self._inputs(X)
        network = perceptron(X.shape[1], hidden=())
        start = scaling.weights_for_scaled(self._start(network.size))
        rng = np.random.default_rng(self.seed)
        weights = yield from self._train(network, start, inputs, t, rng)
        self.weights_ = scaling.weights_for_raw(weights)

    def _scores(self, X: Array) -> Array:
        return neuron.net_input(self.weights_, neuron.with_ones(X))

    def _start(self, count: int) -> Array:
        start = np.zeros(count) if self.start is None else np.asarray(self.start)
        if start.shape != (count,) or start.dtype.kind not in "iuf" or not np.isfinite(start).all():
            message = _("start needs {count} finite numbers: a weight a feature, then the bias.")
            raise ValueError(message.format(count=count))
        return start.astype(float)
