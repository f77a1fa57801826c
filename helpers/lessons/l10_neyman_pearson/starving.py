"""The lab `starving`: the curse of dimensionality, for a histogram and for an MLP."""

from typing import NamedTuple

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.patches import Patch

from helpers.arrays import Array
from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, percent, scientific, sentences
from helpers.language import _, with_thousands
from helpers.lessons.l10_neyman_pearson.ratio_estimates import (
    BEST_AUC,
    SLICE_PIXELS,
    SLICE_REACH,
    USE_MLP,
    Estimate,
    estimate,
)
from helpers.plots.field import Field
from helpers.plots.roc import BOUND_LOOK, method_look
from helpers.plots.style import ACTIVATION_COLOURS, GREY, PURPLE, legend_above, moving_line
from helpers.work import finish

FEATURE_COUNTS = range(2, 11)
EVENT_COUNTS = (300, 3000, 30_000)
EMPTY_COLOUR = "#D4D4D4"


class _Task(NamedTuple):
    """The arguments of `estimate`."""

    features: int
    events: int
    bins: int


def starving() -> Lab:
    """Show how a histogram's cells run out of events as features are added, while an MLP copes.

    You choose the numbers of features, of bins and of simulated events. One picture is a slice
    through the histogram's estimate of f/g. The other has the AUC of both methods against the
    number of features.
    """
    lab = Lab(_("A histogram starves"))
    backlog = Backlog(lab, estimate, max_cached=200)
    features = lab.slider(_("features"), min(FEATURE_COUNTS), max(FEATURE_COUNTS), 2, step=1)
    bins = lab.slider(_("bins along each feature"), 2, 10, 6, step=1)
    event_counts = {with_thousands(count): count for count in EVENT_COUNTS}
    events = lab.choice(_("simulated events"), event_counts, 3000)
    slice_plot = _SlicePlot(lab)
    auc_plot = _AucPlot(lab)

    @lab.draw
    def draw() -> str:
        histogram_tasks = [_Task(count, events.value, bins.value) for count in FEATURE_COUNTS]
        mlp_tasks = [_Task(count, events.value, USE_MLP) for count in FEATURE_COUNTS]
        done = backlog.ready(histogram_tasks + mlp_tasks)
        auc_plot.update(done, features.value)

        # One histogram is quick, so the chosen one does not wait for its turn in the backlog.
        chosen = _Task(features.value, events.value, bins.value)
        histogram = finish(estimate(*chosen))
        assert histogram.picture is not None
        slice_plot.update(histogram.picture)

        mlp = done.get(_Task(features.value, events.value, USE_MLP))
        return sentences(_describe_histogram(chosen, histogram), _describe_mlp(mlp), backlog.note)

    return lab


def _describe_histogram(task: _Task, histogram: Estimate) -> str:
    cells = task.bins**task.features
    template = _(
        "{cells} cells, with a mean of {each} events in each. {starved} of new events fall "
        "into an empty cell. AUC: histogram {auc}, true f/g {best}."
    )
    return fill(
        template,
        cells=bold(with_thousands(cells)),
        each=scientific(task.events / cells),
        starved=bold(percent(histogram.share_in_empty_cells, 0)),
        auc=bold(number(histogram.auc)),
        best=number(BEST_AUC),
    )


def _describe_mlp(mlp: Estimate | None) -> str:
    if mlp is None:
        return ""
    return fill(_("MLP {auc}."), auc=bold(number(mlp.auc)))


class _SlicePlot:
    """The histogram's estimate of f/g along the first two features, with empty cells in grey."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "The histogram's cells in the plane of the first two features, coloured by the "
            "estimated ratio. Empty cells are grey."
        )
        limits = (-SLICE_REACH, SLICE_REACH)
        axes = lab.axes(description, 370, 350, xlim=limits, ylim=limits)
        axes.set(xlabel=_("feature x₁"), ylabel=_("feature x₂"), box_aspect=1)
        self._ratio = Field(axes, ACTIVATION_COLOURS, SLICE_PIXELS)
        self._ratio.add_key("f/g", {0: "0", 0.25: "1/3", 0.5: "1", 0.75: "3", 1: "∞"})
        white_to_grey = LinearSegmentedColormap.from_list("empty", ["white", EMPTY_COLOUR])
        self._empty_cells = Field(axes, white_to_grey, SLICE_PIXELS)
        legend_above(axes, 1, [Patch(color=EMPTY_COLOUR, label=_("no event in this cell"))])

    def update(self, picture: Array) -> None:
        colours = np.nan_to_num(picture.astype(float))  # from -1 to 1, and white in empty cells
        self._ratio.update_shares((colours + 1) / 2)
        self._empty_cells.update_shares(np.where(np.isnan(picture), 1.0, 0.0))


class _AucPlot:
    """The AUC of the histogram and of the MLP, against the number of features."""

    def __init__(self, lab: Lab) -> None:
        description = _("The AUC of the histogram and of a net against the number of features.")
        axes = lab.axes(
            description, 430, 350, xlim=(1.7, 10.3), ylim=(0.47, 0.95), xticks=FEATURE_COUNTS
        )
        axes.set(xlabel=_("features"), ylabel=_("AUC on new events"))
        axes.axhline(BEST_AUC, label=_("true f/g"), **BOUND_LOOK)
        self._histogram_curve = moving_line(
            axes, color=PURPLE, marker="s", markersize=4, label=_("histogram")
        )
        self._mlp_curve = moving_line(axes, **method_look("MLP"))
        self._cursor = moving_line(axes, color=GREY, linewidth=1, zorder=1)
        legend_above(axes, 3)

    def update(self, done: dict[_Task, Estimate], chosen_features: int) -> None:
        histogram_aucs = {}
        mlp_aucs = {}
        for task, result in done.items():
            if task.bins == USE_MLP:
                mlp_aucs[task.features] = result.auc
            else:
                histogram_aucs[task.features] = result.auc
        self._histogram_curve.set_data(list(histogram_aucs), list(histogram_aucs.values()))
        self._mlp_curve.set_data(list(mlp_aucs), list(mlp_aucs.values()))
        self._cursor.set_data([chosen_features, chosen_features], [0, 1])
