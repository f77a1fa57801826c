"""The lab `contest`: five methods on one sample, beside the Neyman-Pearson boundary and bound."""

from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.datasets.densities import Distribution, distribution
from helpers.evaluation.curves import Roc
from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, listing, number, sentences
from helpers.labs.seed_button import SeedButton
from helpers.language import _, with_thousands
from helpers.lessons.shared.known_distributions import (
    TrainedModel,
    distribution_menu,
    optimum,
    train_on_sample,
)
from helpers.plots.regions import Regions
from helpers.plots.roc import BOUND_LOOK, METHOD_NAMES, frame_roc, method_look, show_roc
from helpers.plots.style import legend_above, moving_line

ROW_COUNTS = (10, 20, 50, 200, 500, 2000)
MAX_POINTS = 100  # more would hide the boundaries


class _Task(NamedTuple):
    """The arguments of `train_on_sample`."""

    method: str
    name: str
    overlap: float
    rows: int
    seed: int


def contest() -> Lab:
    """Train five methods on one sample of a known distribution, and compare them with f/g.

    You choose the distribution, the number of training rows and the overlap of the classes. The
    pictures show each method's boundary beside the true one, and its ROC curve under the bound.
    """
    lab = Lab(_("Five methods against the bound"))
    backlog = Backlog(lab, train_on_sample, max_cached=30)
    name = distribution_menu(lab)
    row_counts = {with_thousands(count): count for count in ROW_COUNTS}
    rows = lab.choice(_("training rows"), row_counts, 200)
    overlap_slider = lab.slider(_("overlap"), 0.4, 1.6, 1, step=0.2)
    seed = SeedButton(lab, _("New sample"))
    planes = _BoundaryPlots(lab, distribution(name.value))
    roc_plot = _RocPlot(lab)

    @lab.draw
    def draw() -> str:
        overlap = round(overlap_slider.value, 1)  # a rounding error would miss the cached results
        done = backlog.ready(
            _Task(method, name.value, overlap, rows.value, seed.value) for method in METHOD_NAMES
        )
        trained = {task.method: result for task, result in done.items()}

        classes = distribution(name.value, overlap)
        X, t = classes.draw(min(rows.value, MAX_POINTS), seed.value)
        planes.update(classes, trained, X, t)
        bound = optimum(name.value, overlap).bound
        roc_plot.update(trained, bound)
        return sentences(_list_aucs(trained, bound), backlog.note)

    return lab


def _list_aucs(trained: dict[str, TrainedModel], bound: Roc) -> str:
    parts = [fill(_("AUC: the bound is {auc}"), auc=bold(number(bound.auc, 3)))]
    for method, result in trained.items():
        auc = bold(number(result.curve.auc, 3))
        parts.append(fill("{name} {auc}", name=_(METHOD_NAMES[method]), auc=auc))
    return listing(parts)


class _BoundaryPlots:
    """Six planes: one for f/g, and one for each method, with the true boundary dashed."""

    def __init__(self, lab: Lab, classes: Distribution) -> None:
        description = _(
            "Six planes. The first shows f/g, and the others the boundary that each method has "
            "learnt, with the true boundary dashed."
        )
        first_axes, *other_axes = lab.grid(description, 560, 400, rows=2, columns=3)
        self._true_plane = _new_plane(first_axes, classes, _("the truth, f/g"))
        self._planes = {}
        self._true_boundaries = {}
        dashed = BOUND_LOOK | {"linewidth": 0.9}
        for method, axes in zip(METHOD_NAMES, other_axes, strict=True):
            self._planes[method] = _new_plane(axes, classes, _(METHOD_NAMES[method]))
            self._true_boundaries[method] = moving_line(axes, zorder=5, **dashed)

    def update(
        self, classes: Distribution, trained: dict[str, TrainedModel], X: Array, t: Array
    ) -> None:
        # ½ ln f/g is the net input that an ideal tanh neuron would have.
        true_scores = classes.log_ratio(self._true_plane.places) / 2
        self._true_plane.update(true_scores)
        self._true_plane.points.update(X, t)
        true_boundary = self._true_plane.trace(true_scores, levels=[0])

        for method, plane in self._planes.items():
            if method in trained:
                plane.update(trained[method].model.decision_function(plane.places))
            else:
                plane.update(np.zeros(len(plane.places)))
            plane.points.update(X, t)
            self._true_boundaries[method].set_data(*true_boundary)


def _new_plane(axes: Axes, classes: Distribution, title: str) -> Regions:
    plane = Regions(axes, classes.sample(2), 0.42, cells=48)  # the sample only sets the frame
    axes.set(title=title, xlabel="x₁", ylabel="x₂")
    axes.label_outer()
    return plane


class _RocPlot:
    """The ROC curve of each method that has been trained, and the bound."""

    def __init__(self, lab: Lab) -> None:
        description = _("The ROC curve of each method, and the bound that none can pass.")
        axes = lab.axes(description, 360, 400)
        frame_roc(axes)
        self._lines = {}
        for method in METHOD_NAMES:
            self._lines[method] = moving_line(axes, **method_look(method, marker="", linewidth=1.4))
        self._bound_line = moving_line(axes, label=_("bound"), **BOUND_LOOK)
        legend_above(axes, 3)

    def update(self, trained: dict[str, TrainedModel], bound: Roc) -> None:
        show_roc(self._bound_line, bound.alpha, bound.efficiency)
        for method, line in self._lines.items():
            if method in trained:
                curve = trained[method].curve
                show_roc(line, curve.alpha, curve.efficiency, points=150)
            else:
                line.set_data([], [])
