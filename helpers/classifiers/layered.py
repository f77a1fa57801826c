"""What the classifiers with a hidden layer share: their defaults, and how they score."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.trained import BLOCK, Auto, TrainedClassifier
from helpers.datasets.scaling import Scaling
from helpers.language import _, with_thousands
from helpers.networks.network import Network, with_ones

MAX_WEIGHTS = 10_000_000


@dataclass(eq=False, kw_only=True)
class LayeredClassifier(TrainedClassifier):
    """A classifier with a hidden layer. `training_docs.py` explains its settings."""

    optimizer: Literal["gd", "rprop", "adam"] = "adam"
    epochs: int | Auto = "auto"
    decay: float | Auto = "auto"
    validation_share: float | Auto = "auto"
    patience: int | Auto = "auto"

    def _keep(self, network: Network, weights: Array, scaling: Scaling) -> None:
        self.network_ = network
        self.weights_ = weights
        self.scaling_ = scaling

    def _scores(self, X: Array) -> Array:
        scores = []
        for first in range(0, len(X), BLOCK):
            inputs = with_ones(self.scaling_.apply(X[first : first + BLOCK]))
            scores.append(self.network_.scores(self.weights_, inputs))
        return np.concatenate(scores)

    def _auto_batch_size(self, rows: int) -> int:
        return min(max(math.ceil(rows / 32), 64), 256)

    def _check_size(self, count: int, names: str) -> None:
        if count > MAX_WEIGHTS:
            message = _("The settings ({names}) ask for {count} weights. The limit is {most}.")
            raise ValueError(
                message.format(
                    names=names, count=with_thousands(count), most=with_thousands(MAX_WEIGHTS)
                )
            )
