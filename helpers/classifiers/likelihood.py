"""The ratio of two densities that are estimated from the training rows."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from helpers.arrays import Array, Indices, Mask
from helpers.classifiers import settings
from helpers.classifiers.base import Classifier
from helpers.classifiers.kernels import Gaussian
from helpers.datasets.scaling import Scaling


@dataclass(eq=False, kw_only=True)
class LikelihoodRatio(Classifier):
    """Estimates both classes' densities f and g. The score is ln f/g.

    So it cuts where the two densities are equal, whatever the classes' shares.

    Parameters
    ----------
    densities : "kernel" or "histogram"
        "kernel" puts a Gaussian on each row, with the width from Scott's rule. "histogram" counts
        the rows in a grid, and gives an empty cell the score 0.
    bins : int
        The grid's number of slices along each feature. They hold equally many rows.
    """

    densities: Literal["kernel", "histogram"] = "kernel"
    bins: int = 6

    def _fit(self, X: Array, t: Array) -> None:
        rules = {"densities": settings.one_of("kernel", "histogram"), "bins": settings.whole(2)}
        settings.check(vars(self), rules)
        self.estimate_ = Bells(X, t) if self.densities == "kernel" else Histogram(X, t, self.bins)

    def usual_choices(self, X: Array) -> dict[str, list[Any]]:
        """Return the numbers of bins that `Tuned` tries, whatever the features `X`."""
        return {"bins": [6, 2, 3, 4, 10]} if self.densities == "histogram" else {}

    def _scores(self, X: Array) -> Array:
        return self.estimate_.log_ratio(X)


class Bells:
    """Kernel density estimates of both classes, from features `X` and targets `t`."""

    def __init__(self, X: Array, t: Array) -> None:
        self._scaling = Scaling.learn(X)
        rows = self._scaling.apply(X)
        varying = np.count_nonzero(np.ptp(X, axis=0))
        self._classes = (rows[t > 0], rows[t < 0])
        self._kernel = Gaussian((len(t) / 2) ** (-1 / (varying + 4)))  # Scott's rule

    def log_ratio(self, X: Array) -> Array:
        """Return ln f/g for each row of `X`."""
        scaled = self._scaling.apply(X)
        signal, background = self._classes
        return self._log_mean(scaled, signal) - self._log_mean(scaled, background)

    def _log_mean(self, X: Array, rows: Array) -> Array:
        logs = []
        for powers in self._kernel.products(X, rows):
            top = powers.max(axis=1)  # taken out, so that a far row does not give 0/0
            powers -= top[:, np.newaxis]
            logs.append(top + np.log(self._kernel.finish(powers).mean(axis=1)))
        return np.concatenate(logs)


class Histogram:
    """Histograms of both classes, from features `X` and targets `t`, with so many `bins`.

    Only the cells that hold a row are stored.
    """

    def __init__(self, X: Array, t: Array, bins: int) -> None:
        # Each slice of a feature holds the same number of rows.
        self.edges = np.quantile(X, np.arange(1, bins) / bins, axis=0).T
        self._cells, cell_of_row = np.unique(self._cell_names(X), return_inverse=True)
        f = np.bincount(cell_of_row[t > 0], minlength=len(self._cells)) / np.sum(t > 0)
        g = np.bincount(cell_of_row[t < 0], minlength=len(self._cells)) / np.sum(t < 0)
        one_row = 1 / len(t)  # added to both, it keeps the ratio finite
        self._log_ratios = np.log((f + one_row) / (g + one_row))

    def log_ratio(self, X: Array) -> Array:
        """Return ln f/g for each row of `X`, or 0 where its cell is empty."""
        place, found = self._find(X)
        return np.where(found, self._log_ratios[place], 0.0)

    def is_empty(self, X: Array) -> Mask:
        """Return for each row of `X` whether its cell holds no training row."""
        return ~self._find(X)[1]

    def _find(self, X: Array) -> tuple[Indices, Mask]:
        names = self._cell_names(X)
        place = np.searchsorted(self._cells, names).clip(max=len(self._cells) - 1)
        return place, self._cells[place] == names

    def _cell_names(self, X: Array) -> NDArray[np.bytes_]:
        """A row's slice numbers as one string of bytes, which sorts quickly."""
        pairs = zip(self.edges, X.T, strict=True)
        # Counting an edge from both sides gives a value that many rows share a slice of its own.
        slices = [np.searchsorted(e, x) + np.searchsorted(e, x, "right") for e, x in pairs]
        numbers = np.column_stack(slices).astype(np.min_scalar_type(2 * self.edges.shape[1]))
        return numbers.view(f"S{numbers[0].nbytes}").ravel()
