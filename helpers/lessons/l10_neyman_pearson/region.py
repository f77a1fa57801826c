"""Lesson 10: draw any region in the plane, and try to beat the cut on f/g."""

import numpy as np
from matplotlib.colors import LinearSegmentedColormap

from helpers.arrays import Array
from helpers.datasets.densities import distribution
from helpers.evaluation.curves import Roc
from helpers.evaluation.exact import Integral
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, percent, sentences
from helpers.language import _
from helpers.lessons.shared.known_distributions import distribution_menu, truth
from helpers.plots.contours import trace
from helpers.plots.densities import DensityLines
from helpers.plots.field import Field
from helpers.plots.roc import BOUND_LOOK, frame_roc, show_roc
from helpers.plots.scores import area_under, moving_area
from helpers.plots.style import GREEN, GREY, legend_above, moving_line, moving_marks

CELLS, REACH, BRUSH = 220, 6.6, 0.35  # the picture shows the middle half of the grid
TINT = LinearSegmentedColormap.from_list("kept", ["white", "#CDEBDD"])


def _truth(name: str) -> tuple[Integral, Roc]:
    return truth(name, 1.0, CELLS, REACH)


def _in_view(values: Array) -> Array:
    middle = slice(CELLS // 4, -CELLS // 4)
    return values.reshape(CELLS, CELLS)[middle, middle]


class Region:
    """`depth` is positive inside. It is about the distance to the edge, which keeps that smooth."""

    def __init__(self, places: Array) -> None:
        self._places = places[:, 0] + 1j * places[:, 1]
        self.reset()

    def reset(self) -> None:
        self._anchor, self._stroke = 0j, 1 + 0j
        self.depth = self._places.real.copy()

    def point(self, tool: str, pointer: Pointer) -> None:
        here = complex(*pointer.position)
        if pointer.pressed:
            self._anchor = here
        elif abs(here - self._anchor) > 0.05:
            self._stroke = here - self._anchor
        if tool == "line":
            self.depth = ((self._places - self._anchor) / self._stroke).real * abs(self._stroke)
        elif tool == "disc":
            self.depth = abs(self._stroke) - np.abs(self._places - self._anchor)
        elif tool == "paint":
            self.depth = np.maximum(self.depth, BRUSH - np.abs(self._places - here))
        else:
            self.depth = np.minimum(self.depth, np.abs(self._places - here) - BRUSH)


def region() -> Lab:
    """α and the efficiency are integrals of the true densities, so luck plays no part."""
    lab = Lab(_("Can you beat f/g?"))
    name = distribution_menu(lab)
    tools = {
        "line": (_("a straight cut"), _("Press on the cut, and drag towards the side to keep.")),
        "disc": (_("a disc"), _("Press on its centre, and drag out to its edge.")),
        "paint": (_("paint"), _("Drag to add to your region.")),
        "erase": (_("erase"), _("Drag to take away from your region.")),
    }
    tool = lab.choice(_("the pointer makes"), {words[0]: key for key, words in tools.items()})
    reveal = lab.switch(_("show the cut on f/g"))
    own = Region(_truth(name.value)[0].places)

    def measure() -> tuple[float, float, Array]:
        """α and the efficiency, and the depth in the best region of the same α."""
        (integral, best), kept = _truth(name.value), own.depth > 0
        alpha = float(np.clip(integral.g @ kept, 0, 1))
        threshold = np.clip(best.cut_for(alpha=alpha), -1e3, 1e3)
        return alpha, float(integral.f @ kept), integral.log_ratio - threshold

    lab.button(_("Copy the cut on f/g"), lambda: setattr(own, "depth", measure()[2]))
    lab.on_reset = own.reset
    description = _(
        "Contours of both densities, and your region, which is tinted. The pointer changes it."
    )
    axes = lab.axes(description, 410, 400)
    lines = DensityLines(axes, distribution(name.value))
    tint = Field(axes, TINT, CELLS // 2)
    edge = moving_line(axes, color=GREEN, linewidth=2, label=_("your region"))
    best_edge = moving_line(axes, label=_("f/g, if shown"), **BOUND_LOOK)
    legend_above(axes, 2)
    lab.on_pointer(axes, lambda pointer: own.point(tool.value, pointer))
    lab.on_change(name, lambda: lines.update(distribution(name.value)))
    description = _("The ROC curve of f/g, with a dot for your region. Above the curve is grey.")
    frame_roc(axes := lab.axes(description, 390, 400))
    axes.set_box_aspect(1)
    beyond = moving_area(axes, GREY, alpha=0.2, label=_("impossible"))
    curve = moving_line(axes, label=_("cuts on f/g"), **BOUND_LOOK)
    dot = moving_marks(axes, color=GREEN, markersize=10, label=_("your region"))
    legend_above(axes, 2)

    @lab.draw
    def draw() -> str:
        (alpha, efficiency, best_depth), best = measure(), _truth(name.value)[1]
        tint.update_shares((0.5 + 20 * _in_view(own.depth)).clip(0, 1))
        edge.set_data(*trace(*tint.grid(), _in_view(own.depth), [0]))
        best_edge.set_data(*trace(*tint.grid(), _in_view(best_depth), [0] * reveal.value))
        show_roc(curve, best.alpha, best.efficiency)
        x, y = np.asarray(curve.get_data())
        beyond.set_xy(area_under(x, y - 1) + (0, 1))
        dot.set_data([alpha], [efficiency])
        bound = float(np.interp(alpha, best.alpha, best.efficiency))
        text = _(
            "Your region has α = {alpha} and the efficiency {own}. At this α, the cut on f/g "
            "reaches {bound}, so you are {gap} points behind."
        )
        results = {
            "own": percent(efficiency),
            "bound": percent(bound),
            "gap": number(100 * (bound - efficiency), 1),
            "alpha": number(alpha, 3),
        }
        shown = {key: bold(value) for key, value in results.items()}
        return sentences(fill(text, **shown)) + sentences(tools[tool.value][1])

    return lab
