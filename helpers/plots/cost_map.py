"""The cost over the plane of the two weights, at one value of the bias."""

from typing import Any

import contourpy
import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.language import _
from helpers.networks import neuron
from helpers.plots.field import Field
from helpers.plots.style import COST_COLOURS, moving_line


def cost_grid(w1: Array, w2: Array, b: float, X: Array, t: Array) -> Array:
    """The total cost at every pair of weights, indexed [w₂, w₁]. float32 suits a picture."""
    weights = np.empty((len(w2), len(w1), 3), dtype=np.float32)
    weights[..., 0], weights[..., 1], weights[..., 2] = w1, w2[:, np.newaxis], b
    inputs = neuron.with_ones(X).astype(np.float32)
    costs = neuron.total_cost(weights.reshape(-1, 3), inputs, t.astype(np.float32))
    return costs.reshape(len(w2), len(w1))


class CostMap:
    """Pale is low. Set the limits of the axes first. `levels` are the costs that get a line."""

    def __init__(self, axes: Axes, levels: list[float], key: str = "C") -> None:
        self._axes = axes
        self._levels, self._shares = levels, np.linspace(0, 1, len(levels))
        self._field = Field(axes, COST_COLOURS, cells=80)
        self._field.add_key(key, {s: f"{c:g}" for s, c in zip(self._shares, levels, strict=True)})
        self._contours = moving_line(axes, color="#7F78A3", linewidth=0.6, zorder=1)
        self._shown: tuple[object, ...] = ()
        axes.set(xlabel=_("weight w₁"), ylabel=_("weight w₂"), aspect="equal")
        axes.locator_params(nbins=6, steps=[1, 2, 5, 10])

    def update(self, b: float, X: Array, t: Array, mean: bool = False) -> None:
        """The total cost of these examples or, with `mean`, their mean cost."""
        wanted = (b, X.tobytes(), t.tobytes(), mean)
        if wanted == self._shown:
            return
        self._shown = wanted
        w1, w2 = self._field.grid()
        costs = cost_grid(w1, w2, b, X, t) / (len(t) if mean else 1)
        self._field.update_shares(np.interp(costs, self._levels, self._shares))
        self._tracer = contourpy.contour_generator(w1, w2, costs, line_type="ChunkCombinedNan")
        self._contours.set_data(*self.trace(self._levels))

    def shows(self, weights: Array) -> bool:
        return bool(self._axes.viewLim.contains(weights[0], weights[1]))

    def trace(self, levels: list[float]) -> Array:
        """The contour lines at these costs, as one line with gaps: a row of w₁, a row of w₂."""
        gap = np.full((1, 2), np.nan)
        chunks: list[Any] = [self._tracer.lines(level)[0][0] for level in levels]
        pieces = [piece for chunk in chunks if chunk is not None for piece in (chunk, gap)]
        return np.vstack([gap, *pieces]).T
