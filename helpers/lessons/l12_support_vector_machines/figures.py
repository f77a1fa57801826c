"""The illustrations of lesson 12."""

from typing import Any

import numpy as np

from helpers.classifiers.svm import SVM
from helpers.datasets import shapes
from helpers.datasets.catalogue import animals
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.plots.plane import Points, frame_features
from helpers.plots.style import CLASS_LOOKS, GREEN, GREY, INK, new_figure


def lift() -> Picture:
    figure, data, level = new_figure(760, 350), shapes.draw("rings", rows=120), 2.5
    flat, space = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2, projection="3d")
    frame_features(flat, data)
    circle = np.sqrt(level) * np.exp(2j * np.pi * np.linspace(0, 1, 90))
    flat.plot(circle.real, circle.imag, color=GREEN)
    flat.set(box_aspect=1, title=_("no line will do in the plane"))
    edge = np.array([-3.0, 3.0])
    space.plot_surface(*np.meshgrid(edge, edge), np.full((2, 2), level), color=GREEN, alpha=0.25)
    for target, look in CLASS_LOOKS.items():
        x1, x2 = data.X[data.t == target].T
        marks: dict[str, Any] = dict(look, markersize=0.6 * look["markersize"], linestyle="")
        flat.plot(x1, x2, **marks)
        space.plot(x1, x2, x1**2 + x2**2, **marks)
    space.set(
        xlabel="x₁", ylabel="x₂", zlabel="x₃ = x₁² + x₂²", xticks=[-2, 0, 2], yticks=[-2, 0, 2]
    )
    space.set_title(_("but a plane will do in space"))
    space.view_init(elev=9, azim=-55)
    figure.set_layout_engine("none")  # it does not see the labels of a 3-D view
    flat.set_position((0.05, 0.14, 0.4, 0.77))
    space.set_position((0.47, 0.08, 0.46, 0.83))
    description = _(
        "A disc of points inside a ring. Lifted to the height x₁² + x₂², the disc lies below a "
        "flat plane and the ring above it. Seen from above, that plane's cut is a circle."
    )
    return Picture(figure, description)


def two_streets() -> Picture:
    figure, data = new_figure(680, 340), animals()
    model = SVM(kernel="linear", C=1000, standardize=False).fit(data.X, data.t)
    best = complex(*model.weights_[:2])
    titles = _("no mistakes, but a narrow street"), _("the widest street")
    for axes, turn, title in zip(figure.subplots(1, 2), (0.22, 0), titles, strict=True):
        across = best / abs(best) * np.exp(1j * turn)
        z = data.X @ [across.real, across.imag]
        edges = np.array([z[data.t < 0].max(), z[data.t > 0].min()])
        corners = across * (edges[[0, 1, 1, 0]] + 9j * np.array([-1, -1, 1, 1]))
        middle = across * (edges.mean() + np.array([-9j, 9j]))
        axes.fill(corners.real, corners.imag, color=GREY, alpha=0.25, linewidth=0)
        axes.plot(middle.real, middle.imag, color=INK)
        Points(axes).update(data.X, data.t)
        frame_features(axes, data)
        axes.set(box_aspect=1, title=title)
    description = _(
        "Two lines that both separate the animals, each in the middle of the empty street around "
        "it. The second street is much wider."
    )
    return Picture(figure, description)
