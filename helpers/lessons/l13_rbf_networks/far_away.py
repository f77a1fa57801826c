"""Lesson 13: an MLP, an RBF net and a Gaussian SVM, near their data and far from it."""

from functools import lru_cache
from typing import Any

import numpy as np

from helpers.classifiers.base import Classifier
from helpers.classifiers.mlp import MLP
from helpers.classifiers.rbf import RBFNetwork
from helpers.classifiers.svm import SVM
from helpers.datasets import shapes
from helpers.datasets.dataset import Dataset
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, percent, table
from helpers.language import _
from helpers.plots.regions import Regions
from helpers.plots.roc import METHOD_NAMES, method_look
from helpers.plots.style import GREY, INK, legend_above, moving_line

METHODS, FURTHEST, NOISE = ("MLP", "RBFNetwork", "SVM"), 12, 0.3
TICKS = (-30, -10, -3, 0, 3, 10, 30)
MILESTONES: dict[str, Any] = {"marker": "o", "markersize": 3, "markevery": 30}  # 0, 3, 6, ...


@lru_cache(maxsize=4)
def trained(shape: str, seed: int = 0) -> tuple[Dataset, list[Classifier], list[float]]:
    """The rows, the three models, and their accuracies on new rows."""
    data = shapes.draw(shape, noise=NOISE, seed=2 * seed)
    new = shapes.draw(shape, rows=2000, noise=NOISE, seed=2 * seed + 1)
    models: list[Classifier] = [MLP(seed=seed), RBFNetwork(seed=seed), SVM(sigma="scale")]
    return data, models, [model.fit(data.X, data.t).score(new.X, new.t) for model in models]


def far_away() -> Lab:
    """A walk leads out from the middle of the data, in a direction of the learner's choice."""
    lab = Lab(_("Near the data, and far from it"))
    shape = lab.choice(_("data"), {_(shapes.SHAPES[s][0]): s for s in ("moons", "rings", "xor")})
    reach = lab.slider(_("view out to ±"), 3, FURTHEST, 3, step=0.5)
    heading = lab.slider(_("direction of the walk, in degrees"), 0, 355, 75, step=5)
    description = _("The colours and boundaries of three models, each with the line of the walk.")
    planes, walks = [], []
    for axes, method in zip(lab.grid(description, 860, 300, 1, 3), METHODS, strict=True):
        planes.append(Regions(axes, trained(shape.value)[0], 0.5, cells=72))
        walks.append(moving_line(axes, color=INK, linewidth=0.7, **MILESTONES))
        axes.set(title=_(METHOD_NAMES[method]), xlabel="", ylabel="")
    # The points move and the frame stays, because new ticks would be slow to draw.
    axes.set(xticks=[], yticks=[])
    description = _("Each model's score along the walk.")
    axes = lab.axes(description, 700, 230, xlim=(0, FURTHEST))
    axes.set_yscale("asinh")
    axes.set_yticks(TICKS, [number(z, 0) for z in TICKS])
    axes.set_ylim(-60, 60)
    axes.minorticks_off()
    axes.set(xlabel=_("distance from the middle"), ylabel=_("score z (compressed)"))
    axes.axvspan(0, 3, color=GREY, alpha=0.15, linewidth=0, label=_("the data"))
    axes.axhline(0, color=GREY, linewidth=0.7)
    curves = [moving_line(axes, **method_look(method, marker="")) for method in METHODS]
    legend_above(axes, 4)
    distances = np.linspace(0, FURTHEST, 121)

    @lab.draw
    def draw() -> str:
        (data, models, accuracies), zoom = trained(shape.value), reach.value / shapes.REACH
        angle, lines = np.radians(heading.value), []
        path = np.outer(distances, [np.cos(angle), np.sin(angle)])
        text = _("{right} of new points right. At the distance {far}, z = {z}.")
        for i, model in enumerate(models):
            planes[i].points.resize(0.5 / zoom**0.6)
            planes[i].points.update(data.X / zoom, data.t)
            planes[i].update(model.decision_function(zoom * planes[i].places))
            walks[i].set_data(*(path / zoom).T)
            curves[i].set_data(distances, z := model.decision_function(path))
            results = {"right": bold(percent(accuracies[i], 0)), "z": bold(number(z[-1], 1))}
            lines.append((_(METHOD_NAMES[METHODS[i]]) + ":", fill(text, far=FURTHEST, **results)))
        return table(lines)

    return lab
