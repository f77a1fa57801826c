"""Tell a training run that has diverged from one that has only learnt little."""

import numpy as np

from helpers.arrays import Array, Mask
from helpers.language import _

MAX_COST_GROWTH = 100
MAX_WEIGHT = 1e6  # on standardised features, sound weights stay below about 100


def has_diverged(weights: Array, cost: Array, start_cost: Array, standardised: bool) -> Mask:
    """Return for each run whether its weights or its cost have exploded.

    Parameters
    ----------
    weights : array of shape (..., size)
        The weights after the last epoch. Leading axes are separate runs.
    cost, start_cost : array of shape (...)
        The mean cost after the last epoch, and before the first.
    standardised : bool
        Whether the features are standardised. If not, no finite weight is too large.
    """
    largest = np.abs(weights).max(axis=-1)
    has_sound_weights = largest < (MAX_WEIGHT if standardised else np.inf)
    has_sound_cost = cost < MAX_COST_GROWTH * np.maximum(start_cost, 1)
    return np.asarray(~(has_sound_weights & has_sound_cost))  # NaN fails both comparisons


def divergence_error() -> ValueError:
    """Return the error that `fit` raises when no run is left."""
    return ValueError(_("Training diverged: the weights grew without bound. Lower learning_rate."))
