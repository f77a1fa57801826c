"""The cost over the plane of the two weights, at one value of the bias."""

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.language import _
from helpers.networks import neuron
from helpers.plots.contours import ContourMap


def cost_grid(w1: Array, w2: Array, b: float, X: Array, t: Array) -> Array:
    """Return a neuron's total cost at every pair of weights, indexed [w₂, w₁].

    Parameters
    ----------
    w1, w2 : array
        The values of each weight.
    b : float
        The bias.
    X : array of shape (rows, 2)
        The features.
    t : array of shape (rows,)
        The targets.
    """
    # float32 is quicker, and exact enough for a picture.
    weights = np.empty((len(w2), len(w1), 3), dtype=np.float32)
    weights[..., 0] = w1
    weights[..., 1] = w2[:, np.newaxis]
    weights[..., 2] = b
    inputs = neuron.with_ones(X).astype(np.float32)
    costs = neuron.total_cost(weights.reshape(-1, 3), inputs, t.astype(np.float32))
    return costs.reshape(len(w2), len(w1))


class CostMap(ContourMap):
    """A contour map of a neuron's cost over its two weights, in which pale is low.

    Parameters
    ----------
    axes : Axes
        Where to draw. Set its limits first.
    levels : list of float
        The costs that get a line, in rising order.
    key : str
        The title of the colour bar.
    """

    def __init__(self, axes: Axes, levels: list[float], key: str = "C") -> None:
        super().__init__(axes, levels, key)
        self._last_arguments: tuple[object, ...] = ()
        axes.set(xlabel=_("weight w₁"), ylabel=_("weight w₂"), aspect="equal")
        axes.locator_params(nbins=6, steps=[1, 2, 5, 10])

    def update(self, b: float, X: Array, t: Array, mean: bool = False) -> None:
        """Show the cost of some examples. It is computed again only if an argument has changed.

        Parameters
        ----------
        b : float
            The bias.
        X : array of shape (rows, 2)
            The features.
        t : array of shape (rows,)
            The targets.
        mean : bool
            Whether to show the mean cost in place of the total cost.
        """
        arguments = (b, X.tobytes(), t.tobytes(), mean)
        if arguments == self._last_arguments:
            return
        self._last_arguments = arguments
        w1, w2 = self.grid()
        costs = cost_grid(w1, w2, b, X, t)
        self.set_heights(costs / len(t) if mean else costs)
