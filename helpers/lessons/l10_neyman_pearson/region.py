"""The lab `region`: draw any region in the plane, and try to beat the cut on f/g."""

from typing import NamedTuple

import numpy as np
from matplotlib.colors import LinearSegmentedColormap

from helpers.arrays import Array
from helpers.datasets.densities import distribution
from helpers.evaluation.curves import Roc
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, percent, sentences
from helpers.language import N_, _
from helpers.lessons.l10_neyman_pearson.drawn_region import DrawnRegion
from helpers.lessons.shared.known_distributions import Optimum, distribution_menu, optimum
from helpers.plots.contours import trace
from helpers.plots.densities import DensityLines
from helpers.plots.field import Field
from helpers.plots.roc import BOUND_LOOK, frame_roc, show_roc
from helpers.plots.scores import area_under, moving_area
from helpers.plots.style import GREEN, GREY, legend_above, moving_line, moving_marks

# The grid must hold the densities' tails, so the picture shows only its middle half.
CELLS = 220
REACH = 6.6
TINT = LinearSegmentedColormap.from_list("kept", ["white", "#CDEBDD"])
TOOLS = {
    "line": (N_("a straight cut"), N_("Press on the cut, and drag towards the side to keep.")),
    "disc": (N_("a disc"), N_("Press on its centre, and drag out to its edge.")),
    "paint": (N_("paint"), N_("Drag to add to your region.")),
    "erase": (N_("erase"), N_("Drag to take away from your region.")),
}


class _Measurement(NamedTuple):
    alpha: float
    efficiency: float
    best_region: Array  # positive where the cut on f/g with the same α keeps a place


def region() -> Lab:
    """Let you draw the region that is kept, and compare it with the cut on f/g of the same α.

    One picture shows both densities and your region, and the other its place under the ROC curve
    of f/g. α and the efficiency are integrals of the true densities, so luck plays no part.
    """
    lab = Lab(_("Can you beat f/g?"))
    name = distribution_menu(lab)
    tools = {_(label): key for key, (label, _instructions) in TOOLS.items()}
    tool = lab.choice(_("the pointer makes"), tools)
    show_best = lab.switch(_("show the cut on f/g"))
    drawn = DrawnRegion(_optimum(name.value).grid.places)

    def copy_best_region() -> None:
        drawn.signed_distance = _measure(drawn, name.value).best_region

    lab.button(_("Copy the cut on f/g"), copy_best_region)
    lab.on_reset = drawn.reset

    plane = _PlanePlot(lab, name.value)
    roc_plot = _RocPlot(lab)
    lab.on_pointer(plane.axes, lambda pointer: drawn.edit(tool.value, pointer))
    lab.on_change(name, lambda: plane.densities.update(distribution(name.value)))

    @lab.draw
    def draw() -> str:
        measured = _measure(drawn, name.value)
        bound = _optimum(name.value).bound
        plane.update(drawn, measured.best_region if show_best.value else None)
        roc_plot.update(measured, bound)
        _label, instructions = TOOLS[tool.value]
        return _describe(measured, bound) + sentences(_(instructions))

    return lab


def _optimum(name: str) -> Optimum:
    return optimum(name, overlap=1.0, cells=CELLS, reach=REACH)


def _measure(drawn: DrawnRegion, name: str) -> _Measurement:
    grid, bound = _optimum(name)
    is_kept = drawn.signed_distance > 0
    alpha = float(np.clip(grid.g @ is_kept, 0, 1))
    efficiency = float(grid.f @ is_kept)
    threshold = np.clip(bound.cut_for(alpha=alpha), -1e3, 1e3)  # it is infinite at the two ends
    return _Measurement(alpha, efficiency, best_region=grid.log_ratio - threshold)


def _describe(measured: _Measurement, bound: Roc) -> str:
    best_efficiency = float(np.interp(measured.alpha, bound.alpha, bound.efficiency))
    template = _(
        "Your region has α = {alpha} and the efficiency {own}. At this α, the cut on f/g "
        "reaches {bound}, so you are {gap} points behind."
    )
    text = fill(
        template,
        alpha=bold(number(measured.alpha, 3)),
        own=bold(percent(measured.efficiency)),
        bound=bold(percent(best_efficiency)),
        gap=bold(number(100 * (best_efficiency - measured.efficiency), 1)),
    )
    return sentences(text)


class _PlanePlot:
    """The contours of both densities, the learner's region, and the edge of the best region."""

    def __init__(self, lab: Lab, name: str) -> None:
        description = _(
            "Contours of both densities, and your region, which is tinted. The pointer changes it."
        )
        self.axes = lab.axes(description, 410, 400)
        self.densities = DensityLines(self.axes, distribution(name))
        self._tint = Field(self.axes, TINT, CELLS // 2)
        self._edge = moving_line(self.axes, color=GREEN, linewidth=2, label=_("your region"))
        self._best_edge = moving_line(self.axes, label=_("f/g, if shown"), **BOUND_LOOK)
        legend_above(self.axes, 2)

    def update(self, drawn: DrawnRegion, best_region: Array | None) -> None:
        x1, x2 = self._tint.grid()
        distance = _visible_part(drawn.signed_distance)
        tint = 0.5 + 20 * distance  # it fades within about one cell of the edge
        self._tint.update_shares(tint.clip(0, 1))
        self._edge.set_data(*trace(x1, x2, distance, levels=[0]))
        if best_region is None:
            self._best_edge.set_data([], [])
        else:
            self._best_edge.set_data(*trace(x1, x2, _visible_part(best_region), levels=[0]))


def _visible_part(values: Array) -> Array:
    middle = slice(CELLS // 4, -CELLS // 4)
    return values.reshape(CELLS, CELLS)[middle, middle]


class _RocPlot:
    """The ROC curve of f/g, the area that no region can reach, and a dot for the learner's."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "The ROC curve of f/g, with a dot for your region. Above the curve is grey."
        )
        axes = lab.axes(description, 390, 400)
        frame_roc(axes)
        axes.set_box_aspect(1)
        self._impossible = moving_area(axes, GREY, alpha=0.2, label=_("impossible"))
        self._curve = moving_line(axes, label=_("cuts on f/g"), **BOUND_LOOK)
        self._dot = moving_marks(axes, color=GREEN, markersize=10, label=_("your region"))
        legend_above(axes, 2)

    def update(self, measured: _Measurement, bound: Roc) -> None:
        show_roc(self._curve, bound.alpha, bound.efficiency)
        alpha, efficiency = np.asarray(self._curve.get_data())
        # An area ends at the height 0. Moving it down by 1 and back makes it end at the top.
        area_above = area_under(alpha, efficiency - 1) + (0, 1)
        self._impossible.set_xy(area_above)
        self._dot.set_data([measured.alpha], [measured.efficiency])
