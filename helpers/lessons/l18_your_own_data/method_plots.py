"""Pictures of a comparison: the methods' ROC curves, and one method's scores."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.evaluation.curves import Roc
from helpers.language import _
from helpers.lessons.l18_your_own_data.project import Project
from helpers.plots.roc import ALL_METHOD_NAMES, frame_roc, method_look, show_roc
from helpers.plots.scores import histogram_outline, moving_area
from helpers.plots.style import CLASS_LOOKS, legend_above, moving_line, moving_ticks, with_gaps

Scored = tuple[Array, Array]  # targets and scores


class RocCurves:
    """The ROC curve of each method.

    Parameters
    ----------
    axes : Axes
        Where they are drawn.
    rows : str
        The name of the rows that they are measured on. It stands in the corner.
    """

    def __init__(self, axes: Axes, rows: str) -> None:
        frame_roc(axes)
        axes.text(0.97, 0.03, rows, ha="right", va="bottom", transform=axes.transAxes)
        self._lines = {
            method: moving_line(axes, **method_look(method, marker="", linewidth=1.4))
            for method in ALL_METHOD_NAMES
        }
        legend_above(axes, 3)

    def update(self, curves: Mapping[str, Roc], chosen: str | None) -> None:
        """Show the `curves`, given by their methods' names, and the `chosen` one in bold."""
        for method, line in self._lines.items():
            line.set(visible=method in curves, linewidth=2.6 if method == chosen else 1.1)
            if method in curves:
                show_roc(line, curves[method].alpha, curves[method].efficiency, 600)


class ScoreDistributions:
    """The check for overtraining: one method's scores for training rows and for held-out rows.

    Parameters
    ----------
    axes : Axes
        Where they are drawn: the training rows as areas, the others as marks with error bars.
    rows : str
        The name of the held-out rows, for the legend.
    """

    def __init__(self, axes: Axes, rows: str) -> None:
        self._axes = axes
        self._classes = [
            _ClassScores(axes, +1, _("signal, training"), _("signal, {rows}").format(rows=rows)),
            _ClassScores(
                axes, -1, _("background, training"), _("background, {rows}").format(rows=rows)
            ),
        ]
        moving_ticks(axes)
        axes.set_ylabel(_("density"))
        legend_above(axes, 2)

    def hide(self) -> None:
        """Show empty axes."""
        self._axes.xaxis.set_label_text(_("score z {method}").format(method=""))
        for one_class in self._classes:
            one_class.set_visible(False)

    def show(self, training: Scored, held_out: Scored, method: str) -> None:
        """Show one method's scores.

        Parameters
        ----------
        training, held_out : (array, array)
            The targets and the scores of the rows that it has learnt from, and of the others.
        method : str
            The method, as a key of `ALL_METHOD_NAMES`.
        """
        name = _(ALL_METHOD_NAMES[method])
        self._axes.xaxis.set_label_text(_("score z {method}").format(method=f"({name})"))

        _t, training_scores = training
        _t, held_out_scores = held_out
        # A few outliers must not squeeze all other scores into one bin.
        span = np.quantile(np.append(training_scores, held_out_scores), [0.005, 0.995])
        bins = int(np.clip(np.sqrt(len(held_out_scores)), 6, 30))
        edges = np.histogram_bin_edges(span, bins)

        top = 0.0
        for one_class in self._classes:
            one_class.set_visible(True)
            area_top = one_class.show_training(training, edges)
            marks_top = one_class.show_held_out(held_out, edges)
            top = max(top, area_top, marks_top)
        margin = 0.05 * np.ptp(edges)
        self._axes.set_xlim(edges[0] - margin, edges[-1] + margin)
        self._axes.set_ylim(0, 1.05 * top)


class _ClassScores:
    """The area, the marks and the error bars of the class that has this target."""

    def __init__(self, axes: Axes, target: int, area_label: str, marks_label: str) -> None:
        self._target = target
        look = CLASS_LOOKS[target]
        self._area = moving_area(axes, look["color"], alpha=0.3, label=area_label)
        self._error_bars = moving_line(axes, color=look["color"], linewidth=1)
        self._marks = moving_line(axes, linestyle="", label=marks_label, **look)

    def set_visible(self, visible: bool) -> None:
        for artist in (self._area, self._error_bars, self._marks):
            artist.set_visible(visible)

    def show_training(self, rows: Scored, edges: Array) -> float:
        """Draw the histogram as an area, and return its height."""
        t, scores = rows
        x, density = histogram_outline(scores[t == self._target], edges)
        self._area.set_xy(np.column_stack([x, density]))
        return float(density.max())

    def show_held_out(self, rows: Scored, edges: Array) -> float:
        """Draw the histogram as marks with errors of ±√count, and return its height."""
        t, scores = rows
        clipped = scores[t == self._target].clip(edges[0], edges[-1])
        counts, _edges = np.histogram(clipped, edges)
        bin_width = edges[1] - edges[0]
        total_area = counts.sum() * bin_width
        centres = (edges[1:] + edges[:-1]) / 2

        filled = counts > 0
        x = centres[filled]
        density = counts[filled] / total_area
        error = np.sqrt(counts[filled]) / total_area
        bar_ends = np.column_stack([density - error, density + error])
        self._error_bars.set_data(*with_gaps(x[:, np.newaxis], bar_ends))
        self._marks.set_data(x, density)
        return float((density + error).max())


def show_out_of_fold(project: Project, curves: RocCurves, scores: ScoreDistributions) -> None:
    """Draw the `project`'s out-of-fold results in the pictures `curves` and `scores`."""
    trials = project.trials()
    chosen = project.chosen_method()
    curves.update({method: trial.validation.curve for method, trial in trials.items()}, chosen)
    if chosen is None:
        scores.hide()
        return
    trial = trials[chosen]
    scores.show(trial.on_training, (trial.validation.t, trial.validation.scores), chosen)


def show_on_test(project: Project, curves: RocCurves, scores: ScoreDistributions) -> None:
    """Draw the `project`'s results on the test rows in the pictures `curves` and `scores`."""
    trials = project.trials()
    chosen = str(project.chosen_method())
    curves.update({method: trial.test_curve for method, trial in trials.items()}, chosen)
    scores.show(trials[chosen].on_training, trials[chosen].on_test, chosen)
