"""The illustrations of lesson 12."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from helpers.classifiers.svm import SVM
from helpers.datasets import shapes
from helpers.datasets.catalogue import animals
from helpers.datasets.dataset import Dataset
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.plots.plane import Points, frame_features
from helpers.plots.style import CLASS_LOOKS, GREEN, GREY, INK, new_figure

_CUT_HEIGHT = 2.5  # the value of x₁² + x₂² that parts the disc from the ring
_POOR_TURN = 0.22  # in radians: the narrow margin is turned by so much from the widest
_HALF_LENGTH = 9  # of a margin, which so reaches beyond the picture


def lift() -> Picture:
    """Show a disc inside a ring, and how a third feature x₁² + x₂² lets a plane part them."""
    figure = new_figure(760, 350)
    data = shapes.draw("rings", rows=120)
    plane_axes = figure.add_subplot(1, 2, 1)
    space_axes = figure.add_subplot(1, 2, 2, projection="3d")
    _draw_in_plane(plane_axes, data)
    _draw_in_space(space_axes, data)
    figure.set_layout_engine("none")  # it does not see the labels of a 3-D view
    plane_axes.set_position((0.05, 0.14, 0.4, 0.77))
    space_axes.set_position((0.47, 0.08, 0.46, 0.83))
    description = _(
        "A disc of points inside a ring. Lifted to the height x₁² + x₂², the disc lies below a "
        "flat plane and the ring above it. Seen from above, that plane's cut is a circle."
    )
    return Picture(figure, description)


def _draw_in_plane(axes: Axes, data: Dataset) -> None:
    frame_features(axes, data)
    radius = np.sqrt(_CUT_HEIGHT)
    angles = 2 * np.pi * np.linspace(0, 1, 90)
    axes.plot(radius * np.cos(angles), radius * np.sin(angles), color=GREEN)
    axes.set(box_aspect=1, title=_("no line will do in the plane"))
    for target in CLASS_LOOKS:
        x1, x2 = data.X[data.t == target].T
        axes.plot(x1, x2, **_small_marks(target))


def _draw_in_space(axes: Any, data: Dataset) -> None:
    corners_x1, corners_x2 = np.meshgrid([-3.0, 3.0], [-3.0, 3.0])
    heights = np.full((2, 2), _CUT_HEIGHT)
    axes.plot_surface(corners_x1, corners_x2, heights, color=GREEN, alpha=0.25)
    for target in CLASS_LOOKS:
        x1, x2 = data.X[data.t == target].T
        axes.plot(x1, x2, x1**2 + x2**2, **_small_marks(target))
    axes.set(xlabel="x₁", ylabel="x₂", zlabel="x₃ = x₁² + x₂²")
    axes.set(xticks=[-2, 0, 2], yticks=[-2, 0, 2])
    axes.set_title(_("but a plane will do in space"))
    axes.view_init(elev=9, azim=-55)


def _small_marks(target: int) -> dict[str, Any]:
    look = CLASS_LOOKS[target]
    return dict(look, markersize=0.6 * look["markersize"], linestyle="")


def two_streets() -> Picture:
    """Show two lines that both separate the animals: with a narrow margin, and the widest."""
    figure = new_figure(680, 340)
    data = animals()
    model = SVM(kernel="linear", C=1000, standardize=False).fit(data.X, data.t)
    w1, w2 = model.weights_[:2]
    best_angle = np.arctan2(w2, w1)
    left, right = figure.subplots(1, 2)
    _draw_margin(left, data, best_angle + _POOR_TURN, _("no mistakes, but a narrow street"))
    _draw_margin(right, data, best_angle, _("the widest street"))
    description = _(
        "Two lines that both separate the animals, each in the middle of the empty street around "
        "it. The second street is much wider."
    )
    return Picture(figure, description)


def _draw_margin(axes: Axes, data: Dataset, angle: float, title: str) -> None:
    """Draw the widest empty strip between the classes whose normal has this `angle`."""
    across = np.array([np.cos(angle), np.sin(angle)])
    along = _HALF_LENGTH * np.array([-np.sin(angle), np.cos(angle)])
    z = data.X @ across
    low_edge = z[data.t < 0].max() * across
    high_edge = z[data.t > 0].min() * across
    middle = (low_edge + high_edge) / 2

    corners = np.array([low_edge - along, high_edge - along, high_edge + along, low_edge + along])
    boundary = np.array([middle - along, middle + along])
    axes.fill(*corners.T, color=GREY, alpha=0.25, linewidth=0)
    axes.plot(*boundary.T, color=INK)
    Points(axes).update(data.X, data.t)
    frame_features(axes, data)
    axes.set(box_aspect=1, title=title)
