"""Lesson 10: histograms starve as features are added, and a net does not."""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.patches import Patch

from helpers.arrays import Array
from helpers.classifiers.likelihood import Histogram
from helpers.classifiers.mlp import MLP
from helpers.datasets.densities import Distribution, Mixture
from helpers.evaluation.curves import auc
from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, percent, scientific, sentences
from helpers.language import _, with_thousands
from helpers.plots.field import Field
from helpers.plots.roc import BOUND_LOOK, method_look
from helpers.plots.style import ACTIVATION_COLOURS, GREY, PURPLE, legend_above, moving_line
from helpers.work import Work, cached_results, finish

FEATURES, DISTANCE, TEST_ROWS, PIXELS, REACH = range(2, 11), 1.8, 10_000, 120, 2.5
BEST_AUC = NormalDist().cdf(DISTANCE / np.sqrt(2))
QUANTILES = np.array([NormalDist().inv_cdf(k / TEST_ROWS) for k in range(1, TEST_ROWS, 2)])
NET = 0  # in place of a number of bins
EMPTY = "#D4D4D4"


class Estimate(NamedTuple):
    auc: float
    starved: float = 0.0  # the share of test rows whose cell is empty
    picture: Array | None = None  # tanh(½ ln f/g) on the slice, and NaN in empty cells


def _classes(features: int) -> Distribution:
    """The means are always the same distance apart, so the best AUC is always the same."""
    mean = np.full((1, features), DISTANCE / 2 / np.sqrt(features))
    return Distribution(Mixture(mean, np.eye(features)), Mixture(-mean, np.eye(features)))


def _test_rows(features: int, seed: int) -> tuple[Array, Array]:
    """Evenly spread along the best direction, so that luck lifts no method above the bound."""
    X, t = _classes(features).draw(TEST_ROWS, 2 * seed + 1)
    along = DISTANCE / 2 * t + QUANTILES.repeat(2)
    return X + (along / np.sqrt(features) - X.mean(axis=1))[:, np.newaxis], t


@cached_results(64)
def estimate(features: int, events: int, bins: int, seed: int = 0) -> Work[Estimate]:
    (X, t), (test_X, test_t) = _classes(features).draw(events, 2 * seed), _test_rows(features, seed)
    if bins == NET:
        net = yield from MLP(seed=seed).fit_steps(X, t)
        return Estimate(auc(test_t, net.decision_function(test_X)))
    histogram, places = Histogram(X, t, bins), np.full((PIXELS**2, features), 0.1)
    places[:, 1::-1] = REACH * (
        (np.indices((PIXELS, PIXELS)).reshape(2, -1).T + 0.5) * 2 / PIXELS - 1
    )
    picture = np.where(histogram.is_empty(places), np.nan, np.tanh(histogram.log_ratio(places) / 2))
    return Estimate(
        auc(test_t, histogram.log_ratio(test_X)),
        float(histogram.is_empty(test_X).mean()),
        picture.reshape(PIXELS, PIXELS).astype(np.float16),
    )


def starving() -> Lab:
    """Sliders for the features, the simulated events and the bins."""
    lab = Lab(_("A histogram starves"))
    backlog = Backlog(lab, estimate, max_cached=200)
    features = lab.slider(_("features"), FEATURES[0], FEATURES[-1], 2, step=1)
    bins = lab.slider(_("bins along each feature"), 2, 10, 6, step=1)
    counts = {with_thousands(count): count for count in (300, 3000, 30_000)}
    events = lab.choice(_("simulated events"), counts, 3000)
    description = _(
        "The histogram's cells in the plane of the first two features, coloured by the estimated "
        "ratio. Empty cells are grey."
    )
    axes = lab.axes(description, 370, 350, xlim=(-REACH, REACH), ylim=(-REACH, REACH))
    axes.set(xlabel=_("feature x₁"), ylabel=_("feature x₂"), box_aspect=1)
    ratio = Field(axes, ACTIVATION_COLOURS, PIXELS)
    ratio.add_key("f/g", {0: "0", 0.25: "1/3", 0.5: "1", 0.75: "3", 1: "∞"})
    empty = Field(axes, LinearSegmentedColormap.from_list("empty", ["white", EMPTY]), PIXELS)
    legend_above(axes, 1, [Patch(color=EMPTY, label=_("no event in this cell"))])
    description = _("The AUC of the histogram and of a net against the number of features.")
    axes = lab.axes(description, 430, 350, xlim=(1.7, 10.3), ylim=(0.47, 0.95), xticks=FEATURES)
    axes.set(xlabel=_("features"), ylabel=_("AUC on new events"))
    axes.axhline(BEST_AUC, label=_("true f/g"), **BOUND_LOOK)
    by_cells = moving_line(axes, color=PURPLE, marker="s", markersize=4, label=_("histogram"))
    by_net = moving_line(axes, **method_look("MLP"))
    cursor = moving_line(axes, color=GREY, linewidth=1, zorder=1)
    legend_above(axes, 3)

    @lab.draw
    def draw() -> str:
        n, kinds = events.value, (bins.value, NET)
        done = backlog.ready((count, n, kind) for kind in kinds for count in FEATURES)
        for line, kind in zip((by_cells, by_net), kinds, strict=True):
            points = [(task[0], result.auc) for task, result in done.items() if task[2] == kind]
            line.set_data(*np.reshape(points, (-1, 2)).T)
        here = finish(estimate(features.value, n, bins.value))
        assert here.picture is not None
        ratio.update_shares((np.nan_to_num(here.picture.astype(float)) + 1) / 2)
        empty.update_shares(np.isnan(here.picture).astype(float))
        cursor.set_data([features.value] * 2, [0, 1])
        cells = bins.value**features.value
        text = _(
            "{cells} cells, with a mean of {each} events in each. {starved} of new events fall "
            "into an empty cell. AUC: histogram {auc}, true f/g {best}."
        )
        numbers = {"each": scientific(n / cells), "starved": bold(percent(here.starved, 0))}
        aucs = {"auc": bold(number(here.auc)), "best": number(BEST_AUC)}
        net = done.get((features.value, n, NET))
        return sentences(
            fill(text, cells=bold(with_thousands(cells)), **numbers, **aucs),
            fill(_("MLP {auc}."), auc=bold(number(net.auc))) if net else "",
            backlog.note,
        )

    return lab
