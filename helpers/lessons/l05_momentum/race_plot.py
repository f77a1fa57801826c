"""Plain descent and momentum on one map of two parameters, beside their cost curves."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.style import AMBER, GREEN, legend_above, moving_line, moving_marks

FAR = 1e4  # a diverging run is drawn up to here, which is far outside the pictures


class Race:
    def __init__(self, map_axes: Axes, curve_axes: Axes) -> None:
        self.names = _("plain descent"), _("momentum")
        looks = (AMBER, "s", (0, (3, 1))), (GREEN, "o", "-")
        self._paths, self._balls, self._curves = [], [], []
        for name, (colour, marker, dashes) in zip(self.names, looks, strict=True):
            self._paths.append(moving_line(map_axes, color=colour, linewidth=1.2))
            self._balls.append(moving_marks(map_axes, marker, color=colour, label=name))
            self._curves.append(moving_line(curve_axes, color=colour, linestyle=dashes, label=name))
        self._start = moving_marks(map_axes, "X", label=_("start"))
        legend_above(map_axes, 3)
        legend_above(curve_axes, 2)

    def update(self, paths: Sequence[Array], costs: Sequence[Array], steps: int) -> None:
        for i, (path, cost) in enumerate(zip(paths, costs, strict=True)):
            path = path[: steps + 1]
            if (gone := ~(np.abs(path) < FAR).all(axis=1)).any():
                path = path[: gone.argmax()]
            self._paths[i].set_data(*path.T)
            self._balls[i].set_data(*path[-1:].T)
            self._curves[i].set_data(np.arange(len(path)), cost[: len(path)].clip(1e-30))
        self._start.set_data(*paths[0][:1].T)
