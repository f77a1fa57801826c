"""A multilayer perceptron as a classifier."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

import numpy as np

from helpers.arrays import Array
from helpers.classifiers import settings
from helpers.classifiers.layered import LayeredClassifier
from helpers.classifiers.trained import Auto
from helpers.classifiers.training_docs import with_training_parameters
from helpers.networks import activations, costs
from helpers.networks.network import Network, perceptron
from helpers.work import Work


@with_training_parameters
@dataclass(eq=False, kw_only=True)
class MLP(LayeredClassifier):
    """A multilayer perceptron: hidden layers, and one tanh neuron whose net input is the score.

    It may have up to ten million weights. float32 features are trained in float32.

    Parameters
    ----------
    hidden : int or list of int
        The number of neurons in each hidden layer.
    activation : "relu", "tanh", "sigmoid" or "linear"
        The activation function of the hidden layers.
    cost : "cross-entropy" or "squared error"
        What training minimises.
    restarts : int or "auto"
        The number of random starts, of which the best run is kept. "auto" is 8 if a layer has
        under 8 neurons, and otherwise 1.
    {training parameters}

    Attributes
    ----------
    network_, weights_ : Network, array
        The net and its flat weights. It reads `scaling_.apply(X)`.
    """

    hidden: Sequence[int] | int = (32, 32)
    activation: Literal["tanh", "relu", "sigmoid", "linear"] = "relu"
    cost: Literal["cross-entropy", "squared error"] = "cross-entropy"
    restarts: int | Auto = "auto"

    _ADAM_RATE: ClassVar[float] = 0.003

    def _fit(self, X: Array, t: Array) -> Work[None]:
        self._check_settings()
        network = self.build(X.shape[1])
        rng = np.random.default_rng(self.seed)
        restarts = self._restart_count()
        runs = (restarts,) if restarts > 1 else ()
        start = network.random_weights(rng, *runs)
        network.tables(start)[-1] *= 0.1  # a few rows could not correct large random output weights
        inputs, scaling = self._inputs(X)
        weights = yield from self._train(network, start, inputs, t, rng)
        self._keep(network, weights, scaling)

    def build(self, features: int) -> Network:
        """Return the untrained network that the settings describe, for so many `features`."""
        activation = activations.BY_NAME[self.activation]
        cost = costs.BY_NAME[self.cost]
        network = perceptron(features, np.ravel(self.hidden).tolist(), activation, cost)
        self._check_size(network.size * self._restart_count(), "hidden, restarts")
        return network

    def _restart_count(self) -> int:
        if self.restarts != "auto":
            return self.restarts
        return 8 if np.any(np.ravel(self.hidden) < 8) else 1  # narrow layers often get stuck

    def _check_settings(self) -> None:
        super()._check_settings()
        rules = {
            "hidden": settings.whole() | settings.several(settings.whole(), fewest=0),
            "activation": settings.one_of(*activations.BY_NAME),
            "cost": settings.one_of(*costs.BY_NAME),
            "restarts": settings.whole() | settings.one_of("auto"),
        }
        settings.check(vars(self), rules)
