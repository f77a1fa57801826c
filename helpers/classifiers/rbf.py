"""A net of radial basis functions as a classifier."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from helpers.arrays import Array, Indices
from helpers.classifiers import settings
from helpers.classifiers.layered import LayeredClassifier
from helpers.classifiers.training_docs import with_training_parameters
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.network import radial_basis
from helpers.work import Work


@with_training_parameters
@dataclass(eq=False, kw_only=True)
class RBFNetwork(LayeredClassifier):
    """A radial basis function net: one hidden layer of Gaussian bells, and one tanh neuron.

    The centres start on training rows. Backpropagation then trains the centres, the widths and
    the heights on the cross-entropy.

    Parameters
    ----------
    bells : int
        The number of hidden neurons. There are never more than training rows.
    {training parameters}

    Attributes
    ----------
    network_, weights_ : Network, array
        The net and its flat weights. It reads `scaling_.apply(X)`.
    """

    bells: int = 20

    _ADAM_RATE: ClassVar[float] = 0.02

    def _fit(self, X: Array, t: Array) -> Work[None]:
        self._check_settings()
        inputs, scaling = self._inputs(X)
        rng = np.random.default_rng(self.seed)
        count = int(min(self.bells, len(t)))
        network = radial_basis(X.shape[1], count, CROSS_ENTROPY)
        self._check_size(network.size, "bells")
        start = np.zeros(network.size)
        bells = network.tables(start)[0]
        bells[:, :-1] = inputs[_centre_rows(t, count, rng), :-1]
        # Half the rows' distance from their mean: the bells overlap, with any number of features.
        width = 0.5 * np.sqrt(inputs[:, :-1].var(axis=0).sum())
        bells[:, -1] = width or 1.0
        weights = yield from self._train(network, start, inputs, t, rng)
        self._keep(network, weights, scaling)

    def usual_choices(self, X: Array) -> dict[str, list[Any]]:
        """Return the numbers of bells that `Tuned` tries, whatever the features `X`."""
        return {"bells": [self.bells, 3, 8, 50]}

    def _check_settings(self) -> None:
        super()._check_settings()
        settings.check(vars(self), {"bells": settings.whole()})


def _centre_rows(t: Array, count: int, rng: np.random.Generator) -> Indices:
    """Random rows, from the two classes in turn, so that a rare class gets its share."""
    order = rng.permutation(len(t))
    is_signal = t[order] > 0
    place_in_class = np.where(is_signal, np.cumsum(is_signal), np.cumsum(~is_signal))
    return order[place_in_class.argsort(kind="stable")[:count]]
