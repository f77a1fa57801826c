"""Lesson 2: the cost over the two weights, as a landscape to walk around."""

from typing import Any

import numpy as np

from helpers.datasets.catalogue import animals
from helpers.labs.lab import Lab
from helpers.labs.readout import fill, number, sentences
from helpers.language import _
from helpers.lessons.l02_partial_derivatives.surface_plot import Surface
from helpers.plots.cost_map import cost_grid

WEIGHT_VALUES = np.linspace(-2, 2, 33)  # the grid, along both w₁ and w₂


def surface() -> Lab:
    """Return a lab that shows the total cost over w₁ and w₂ as a surface in three dimensions.

    Sliders turn and tilt the view, and set the bias.
    """
    data = animals()
    lab = Lab(_("The cost landscape"))
    turn = lab.slider(_("turn (degrees)"), -180, 180, -25, step=5)
    tilt = lab.slider(_("tilt (degrees)"), 10, 70, 30, step=5)
    bias = lab.slider(_("bias b"), -2, 2, 0)
    cost_surface = _add_surface(lab)

    @lab.draw
    def draw() -> str:
        costs = cost_grid(WEIGHT_VALUES, WEIGHT_VALUES, bias.value, data.X, data.t)
        cost_surface.look_from(azimuth=turn.value, elevation=tilt.value)
        cost_surface.update(costs)
        summary = fill(
            _("The slice at b = {b}. In this picture the cost runs from {low} to {high}."),
            b=number(bias.value),
            low=number(costs.min(), digits=1),
            high=number(costs.max(), digits=1),
        )
        return sentences(summary)

    return lab


def _add_surface(lab: Lab) -> Surface:
    description = _(
        "The total cost as a surface over w₁ and w₂: two flat plateaus, a high ridge between "
        "them on one side, and a valley that falls towards zero on the other."
    )
    axes: Any = lab.axes(description, 560, 430, projection="3d", xlim=(-2, 2), ylim=(-2, 2))
    axes.set(xlabel=_("weight w₁"), ylabel=_("weight w₂"), zlabel=_("total cost C"), zlim=(0, 48))
    axes.set(xticks=range(-2, 3), yticks=range(-2, 3), zticks=[0, 12, 24, 36, 48])
    axes.set_box_aspect((4, 4, 2.6), zoom=0.86)
    return Surface(axes, WEIGHT_VALUES, WEIGHT_VALUES)
