"""Pictures of a comparison: the methods' ROC curves, and one method's scores."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.evaluation.curves import Roc
from helpers.language import _
from helpers.plots.roc import ALL_METHOD_NAMES, frame_roc, method_look, show_roc
from helpers.plots.scores import histogram_outline, moving_area
from helpers.plots.style import (
    CLASS_LOOKS,
    legend_above,
    moving_line,
    moving_ticks,
    with_gaps,
)

Scored = tuple[Array, Array]  # targets and scores


class RocCurves:
    """The methods' curves on some `rows`, whose name stands in the corner."""

    def __init__(self, axes: Axes, rows: str) -> None:
        frame_roc(axes)
        axes.text(0.97, 0.03, rows, ha="right", va="bottom", transform=axes.transAxes)
        self._lines = {
            method: moving_line(axes, **method_look(method, marker="", linewidth=1.4))
            for method in ALL_METHOD_NAMES
        }
        legend_above(axes, 3)

    def update(self, curves: Mapping[str, Roc], chosen: str | None) -> None:
        for method, line in self._lines.items():
            line.set(visible=method in curves, linewidth=2.6 if method == chosen else 1.1)
            if curve := curves.get(method):
                show_roc(line, curve.alpha, curve.efficiency, 600)


class Overtraining:
    """The training rows' scores as areas, and those of other `rows` as marks with errors."""

    def __init__(self, axes: Axes, rows: str) -> None:
        self._axes = axes
        labels = {
            1: (_("signal, training"), _("signal, {rows}").format(rows=rows)),
            -1: (_("background, training"), _("background, {rows}").format(rows=rows)),
        }
        self._parts = {
            target: (
                moving_area(axes, look["color"], alpha=0.3, label=labels[target][0]),
                moving_line(axes, color=look["color"], linewidth=1),
                moving_line(axes, linestyle="", label=labels[target][1], **look),
            )
            for target, look in CLASS_LOOKS.items()
        }
        moving_ticks(axes)
        axes.set_ylabel(_("density"))
        legend_above(axes, 2)

    def update(self, parts: tuple[Scored, Scored] | None, method: str) -> None:
        label = _("score z {method}").format(method=method and f"({method})")
        self._axes.xaxis.set_label_text(label)
        for artists in self._parts.values():
            for artist in artists:
                artist.set_visible(parts is not None)
        if parts is None:
            return
        (t, scores), (test_t, test_scores), top = *parts, 0.0
        span = np.quantile(np.append(scores, test_scores), [0.005, 0.995])
        edges = np.histogram_bin_edges(span, int(np.clip(np.sqrt(len(test_t)), 6, 30)))
        for target, (area, bars, marks) in self._parts.items():
            area.set_xy(outline := np.transpose(histogram_outline(scores[t == target], edges)))
            counts = np.histogram(test_scores[test_t == target].clip(*edges[[0, -1]]), edges)[0]
            middles, unit = (edges[1:] + edges[:-1]) / 2, counts.sum() * np.diff(edges)[0]
            x, y, error = (
                values[counts > 0] for values in (middles, counts / unit, np.sqrt(counts) / unit)
            )
            bars.set_data(*with_gaps(x[:, np.newaxis], np.column_stack([y - error, y + error])))
            marks.set_data(x, y)
            top = max(top, outline[:, 1].max(), (y + error).max())
        self._axes.set_xlim(edges[0] - 0.05 * np.ptp(edges), edges[-1] + 0.05 * np.ptp(edges))
        self._axes.set_ylim(0, 1.05 * top)
