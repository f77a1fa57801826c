"""The frame of a ROC picture, and the looks of the methods that are compared in it."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from helpers.arrays import Array
from helpers.language import N_, _
from helpers.plots.style import AMBER, GREEN, GREY, INK, PURPLE, log_axis

BROWN = "#6B4226"
# The Neyman-Pearson bound, which no method can beat.
BOUND_LOOK: dict[str, Any] = {"color": INK, "linewidth": 1.5, "linestyle": (0, (4, 2))}
METHOD_LOOKS: dict[str, dict[str, Any]] = {
    "Neuron": {"color": GREY, "linestyle": "-", "marker": "v"},
    "Fisher": {"color": AMBER, "linestyle": (0, (1, 1.2)), "marker": "s"},
    "SVM": {"color": PURPLE, "linestyle": (0, (5, 1.2, 1, 1.2)), "marker": "D"},
    "MLP": {"color": GREEN, "linestyle": "-", "marker": "o"},
    "RBFNetwork": {"color": BROWN, "linestyle": (0, (2.5, 1)), "marker": "P"},
    "LikelihoodRatio": {"color": INK, "linestyle": (0, (1, 2.5)), "marker": "X"},
}
METHOD_NAMES = {
    "Neuron": N_("neuron"),
    "Fisher": N_("Fisher"),
    "SVM": N_("SVM"),
    "MLP": N_("MLP"),
    "RBFNetwork": N_("RBF net"),
}
ALL_METHOD_NAMES = METHOD_NAMES | {"LikelihoodRatio": N_("estimated f/g")}


def method_look(method: str, **changes: Any) -> dict[str, Any]:
    """Return the line properties and the label of a `method`'s curve, with any `changes`."""
    usual = METHOD_LOOKS[method] | {"label": _(ALL_METHOD_NAMES[method]), "markersize": 4}
    return usual | changes


def frame_roc(axes: Axes, least_alpha: float | None = None) -> None:
    """Set up a ROC picture, with its labels and a dotted line for blind guessing.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    least_alpha : float, optional
        If it is given, the α axis is logarithmic and begins at this value.
    """
    label = _("α, the share of the background kept")
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02), xlabel=label, ylabel=_("efficiency 1 − β"))
    if least_alpha:
        log_axis(axes, "x", least_alpha, 1.05, label)
    guessing = np.geomspace(least_alpha or 1e-3, 1, 60)
    axes.plot(guessing, guessing, color=GREY, linewidth=0.7, linestyle=":")


def show_roc(line: Line2D, alpha: Array, efficiency: Array, points: int = 400) -> None:
    """Show a ROC curve with a limited number of points, because many draw slowly.

    Parameters
    ----------
    line : Line2D
        The line that gets the curve.
    alpha, efficiency : array
        The points of the whole curve, in rising order.
    points : int
        How many of them to show. They are spread evenly along the curve.
    """
    distance = alpha + efficiency  # from the origin, along the curve's steps
    wanted = np.linspace(0, distance[-1], points)
    shown = np.searchsorted(distance, wanted).clip(max=len(distance) - 1)
    line.set_data(alpha[shown], efficiency[shown])
