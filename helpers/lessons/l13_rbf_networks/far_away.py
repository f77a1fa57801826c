"""The lab `far_away`: an MLP, an RBF net and a Gaussian SVM, near their data and far from it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from helpers.arrays import Array
from helpers.classifiers.base import Classifier
from helpers.classifiers.mlp import MLP
from helpers.classifiers.rbf import RBFNetwork
from helpers.classifiers.svm import SVM
from helpers.datasets import shapes
from helpers.datasets.dataset import Dataset
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, percent, table
from helpers.language import _
from helpers.lessons.shared.shape_menu import shape_menu
from helpers.plots.regions import Regions
from helpers.plots.roc import METHOD_NAMES, method_look
from helpers.plots.style import GREY, INK, legend_above, moving_line

METHODS = ("MLP", "RBFNetwork", "SVM")
NOISE = 0.3
TEST_ROWS = 2000
MAX_DISTANCE = 12
DISTANCES = np.linspace(0, MAX_DISTANCE, 121)  # of the path's points from the origin
POINTS_BETWEEN_MARKS = 30  # so the path has a mark at the distances 0, 3, 6, ...
POINT_SIZE = 0.5
SCORE_TICKS = (-30, -10, -3, 0, 3, 10, 30)


class TrainedModels(NamedTuple):
    """The training `data`, and by the methods' names, the `models` and their test `accuracies`."""

    data: Dataset
    models: dict[str, Classifier]
    accuracies: dict[str, float]


@lru_cache(maxsize=4)
def train_models(shape: str, seed: int = 0) -> TrainedModels:
    """Train the three methods on the data set `shape`. The `seed` fixes all random choices."""
    training = shapes.draw(shape, noise=NOISE, seed=2 * seed)
    test = shapes.draw(shape, rows=TEST_ROWS, noise=NOISE, seed=2 * seed + 1)
    models: dict[str, Classifier] = {
        "MLP": MLP(seed=seed),
        "RBFNetwork": RBFNetwork(seed=seed),
        "SVM": SVM(sigma="scale"),
    }
    accuracies = {}
    for method, model in models.items():
        model.fit(training.X, training.t)
        accuracies[method] = model.score(test.X, test.t)
    return TrainedModels(training, models, accuracies)


def far_away() -> Lab:
    """Show what an MLP, an RBF network and a Gaussian SVM predict far from their training data.

    You can zoom out of the three planes. A straight path leads out from the middle of the data in
    a direction of your choice, and a further picture has each model's score along it.
    """
    lab = Lab(_("Near the data, and far from it"))
    shape = shape_menu(lab, ("moons", "rings", "xor"))
    reach = lab.slider(_("view out to ±"), 3, MAX_DISTANCE, 3, step=0.5)
    direction = lab.slider(_("direction of the walk, in degrees"), 0, 355, 75, step=5)
    planes = _add_planes(lab, train_models(shape.value).data)
    score_curves = _add_score_curves(lab)

    @lab.draw
    def draw() -> str:
        trained = train_models(shape.value)
        zoom = reach.value / shapes.REACH
        angle = np.radians(direction.value)
        path = np.outer(DISTANCES, [np.cos(angle), np.sin(angle)])
        lines = []
        for method, model in trained.models.items():
            planes[method].update(model, trained.data, path, zoom)
            z = model.decision_function(path)
            score_curves[method].set_data(DISTANCES, z)
            lines.append(_describe(method, trained.accuracies[method], furthest_score=z[-1]))
        return table(lines)

    return lab


def _describe(method: str, accuracy: float, furthest_score: float) -> tuple[str, str]:
    results = fill(
        _("{right} of new points right. At the distance {far}, z = {z}."),
        right=bold(percent(accuracy, 0)),
        far=MAX_DISTANCE,
        z=bold(number(furthest_score, 1)),
    )
    return _(METHOD_NAMES[method]) + ":", results


class _ModelPlane:
    """One model's colours and boundary, with the training data and the path."""

    def __init__(self, axes: Axes, data: Dataset, title: str) -> None:
        self._regions = Regions(axes, data, POINT_SIZE, cells=72)
        self._path = moving_line(
            axes, color=INK, linewidth=0.7, marker="o", markersize=3, markevery=POINTS_BETWEEN_MARKS
        )
        axes.set(title=title, xlabel="", ylabel="")

    def update(self, model: Classifier, data: Dataset, path: Array, zoom: float) -> None:
        # To zoom out, the contents shrink and the frame stays: new ticks would be slow to draw.
        self._regions.points.resize(POINT_SIZE / zoom**0.6)
        self._regions.points.update(data.X / zoom, data.t)
        self._regions.update(model.decision_function(zoom * self._regions.places))
        self._path.set_data(*(path / zoom).T)


def _add_planes(lab: Lab, data: Dataset) -> dict[str, _ModelPlane]:
    description = _("The colours and boundaries of three models, each with the line of the walk.")
    all_axes = lab.grid(description, 860, 300, rows=1, columns=len(METHODS))
    planes = {}
    for method, axes in zip(METHODS, all_axes, strict=True):
        planes[method] = _ModelPlane(axes, data, title=_(METHOD_NAMES[method]))
    for axes in all_axes:  # last, since the planes share their ticks and each one sets them
        axes.set(xticks=[], yticks=[])
    return planes


def _add_score_curves(lab: Lab) -> dict[str, Line2D]:
    description = _("Each model's score along the walk.")
    axes = lab.axes(description, 700, 230, xlim=(0, MAX_DISTANCE))
    axes.set_yscale("asinh")
    axes.set_yticks(SCORE_TICKS, [number(z, 0) for z in SCORE_TICKS])
    axes.set_ylim(-60, 60)
    axes.minorticks_off()
    axes.set(xlabel=_("distance from the middle"), ylabel=_("score z (compressed)"))
    axes.axvspan(0, 3, color=GREY, alpha=0.15, linewidth=0, label=_("the data"))
    axes.axhline(0, color=GREY, linewidth=0.7)
    curves = {method: moving_line(axes, **method_look(method, marker="")) for method in METHODS}
    legend_above(axes, 4)
    return curves
