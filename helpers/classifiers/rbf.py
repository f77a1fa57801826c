"""A net of radial basis functions as a classifier."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from helpers.arrays import Array
from helpers.classifiers import settings
from helpers.classifiers.layered import LayeredClassifier
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.network import radial_basis


@dataclass(eq=False, kw_only=True)
class RBFNetwork(LayeredClassifier):
    """One hidden layer of `bells`. Backpropagation trains their centres, widths and heights."""

    bells: int = 20

    _ADAM_RATE: ClassVar[float] = 0.02

    def _fit(self, X: Array, t: Array) -> None:
        self._check_settings()
        (inputs, scaling), rng = self._inputs(X), np.random.default_rng(self.seed)
        network = radial_basis(X.shape[1], int(min(self.bells, len(t))), CROSS_ENTROPY)
        self._check_size(network.size, "bells")
        bells, _output = network.tables(start := np.zeros(network.size))
        # The classes take turns to give a centre, so that a rare class gets its share.
        order = rng.permutation(len(t))
        turn = np.where(t[order] > 0, np.cumsum(t[order] > 0), np.cumsum(t[order] < 0))
        bells[:] = inputs[order[turn.argsort(kind="stable")[: len(bells)]]]
        # Half the rows' distance from their mean: the bells overlap, with any number of features.
        bells[:, -1] = 0.5 * np.sqrt(inputs[:, :-1].var(axis=0).sum()) or 1.0
        self._keep(network, self._train(network, start, inputs, t, rng), scaling)

    def usual_choices(self, X: Array) -> dict[str, list[Any]]:
        return {"bells": [self.bells, 3, 8, 50]}

    def _check_settings(self) -> None:
        super()._check_settings()
        settings.check(vars(self), {"bells": settings.whole()})
