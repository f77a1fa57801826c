"""Lesson 12: drag points, and see which of them hold the boundary of an SVM."""

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array, Mask
from helpers.classifiers.smo import Solution, smo, whole_table
from helpers.datasets.dataset import Dataset
from helpers.labs.readout import bold, fill, sentences
from helpers.language import _
from helpers.plots.plane import ring_marks
from helpers.plots.regions import Regions
from helpers.plots.style import moving_line
from helpers.work import finish

MAX_STEPS = 30_000


def solve(table: Array, t: Array, C: float, tolerance: float) -> tuple[Solution, Mask]:
    """Also gives which rows are support vectors."""
    solution = finish(smo(whole_table(table), t, C, MAX_STEPS, tolerance))
    return solution, np.abs(solution.votes) > 1e-9 * C


class MarginPlane(Regions):
    """Adds the edges z = ±1 of the margin, and a ring around each support vector."""

    def __init__(self, axes: Axes, data: Dataset, size: float) -> None:
        super().__init__(axes, data, size)
        self._edges = moving_line(axes, linewidth=0.9, linestyle="--", label="z = ±1")
        self._rings = ring_marks(axes, size, _("support vector"))
        self.add_to_legend(self._edges, self._rings)
        self.add_legend(columns=2)

    def show(self, z: Array, data: Dataset, support: Mask) -> None:
        self.update(z)
        self.points.update(data.X, data.t)
        self._edges.set_data(*self.trace(z, [-1, 1]))
        self._rings.set_data(*data.X[support].T)


def _tally(solution: Solution, support: Mask, margins: Array) -> str:
    text = _("{support} of {rows} rows are support vectors. Mistakes: {wrong}.")
    counts = {"support": bold(support.sum()), "wrong": bold(np.sum(margins <= 0))}
    unfinished = "" if solution.converged else _("The solver has not converged. Lower C.")
    return sentences(fill(text, rows=len(support), **counts), unfinished)
