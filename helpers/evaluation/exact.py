"""ROC curves for known densities in a plane, by summing over a fine grid and not over a sample."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.densities import Distribution
from helpers.evaluation.curves import Roc

DEVIATIONS = 4.5  # how far the grid reaches beyond each Gaussian


class Integral:
    """A grid over a plane, with the share of each class that lies in each cell.

    Parameters
    ----------
    known : Distribution
        What `helpers.distribution` returns.
    cells : int
        The number of cells along each axis.
    reach : float, optional
        The grid runs from -reach to +reach. By default, it holds both classes.

    Attributes
    ----------
    places : array of shape (cells², 2)
        The cells' centres.
    f, g, log_ratio : arrays of shape (cells²,)
        The shares of the signal and of the background, and ln f/g.
    """

    def __init__(self, known: Distribution, cells: int = 300, reach: float | None = None) -> None:
        low, high = np.array([[-reach, -reach], [reach, reach]]) if reach else _box_around(known)
        centres = low + np.outer((np.arange(cells) + 0.5) / cells, high - low)
        self.places = np.stack(np.meshgrid(*centres.T), axis=-1).reshape(-1, 2)
        log_f = known.f.log_density(self.places)
        log_g = known.g.log_density(self.places)
        self.f = np.exp(log_f) / np.exp(log_f).sum()
        self.g = np.exp(log_g) / np.exp(log_g).sum()
        self.log_ratio = log_f - log_g

    def roc(self, scores: Array) -> Roc:
        """Return the ROC curve of a classifier that gives these `scores` to the `places`."""
        return Roc.of(scores, self.f, self.g)


def _box_around(known: Distribution) -> Array:
    ends = []
    for density in (known.f, known.g):
        reach = DEVIATIONS * np.sqrt(density.covariance.diagonal())
        ends += [density.means - reach, density.means + reach]
    corners = np.vstack(ends)
    return np.array([corners.min(axis=0), corners.max(axis=0)])


def bound(known: Distribution) -> Roc:
    """Return the Neyman-Pearson bound: the ROC curve of ln f/g, above which none can lie.

    It is summed over a grid of 300 × 300 cells.

    Parameters
    ----------
    known : Distribution
        What `helpers.distribution` returns.
    """
    integral = Integral(known)
    return integral.roc(integral.log_ratio)
