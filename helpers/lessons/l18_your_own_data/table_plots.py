"""Pictures of a learner's table: one column in both classes, and the correlations."""

import warnings

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import FixedFormatter, FixedLocator, MaxNLocator, ScalarFormatter

from helpers.arrays import Array, Indices
from helpers.datasets.dataset import Dataset
from helpers.language import _
from helpers.plots.pixels import SIGN_COLOURS
from helpers.plots.scores import ClassHistograms
from helpers.plots.style import INK, legend_above, moving_ticks

MAX_BARS, MAX_LINKED, MAX_ROWS = 6, 14, 20_000


def short(text: str, letters: int = 18) -> str:
    """With its start and its end, since names often differ only there."""
    return (
        text if len(text) <= letters else text[: letters // 2 - 1] + "…" + text[-(letters // 2) :]
    )


class ColumnView:
    """Rows whose target is 0 belong to neither class."""

    def __init__(self, axes: Axes) -> None:
        self._axes, self._classes = axes, ("", "")
        self._outlines = ClassHistograms(axes, self._classes)
        moving_ticks(axes)
        axes.set_ylabel(_("share of the class"))

    def name(self, column: str, classes: tuple[str, str]) -> None:
        self._axes.xaxis.set_label_text(short(column, 40), parse_math=False)
        if classes != self._classes:
            self._classes, texts = classes, (_("signal: {name}"), _("background: {name}"))
            for line, text, name in zip(self._outlines.lines, texts, classes, strict=True):
                line.set_label(text.format(name=short(name)))
            legend_above(self._axes, 1)

    def show_nothing(self) -> None:
        self.show_categories(np.arange(0), [], np.zeros(0))

    def show_numbers(self, values: Array, t: Array) -> None:
        filled = np.isfinite(values) & (t != 0)
        edges = np.histogram_bin_edges(values[filled], int(np.clip(np.sqrt(filled.sum()), 5, 40)))
        outlines = []
        for own in (filled & (t > 0), filled & (t < 0)):
            shares = np.histogram(values[own], edges)[0] / max(own.sum(), 1)
            outlines.append((edges.repeat(2), np.r_[0, shares.repeat(2), 0]))
        self._axes.xaxis.set(major_locator=MaxNLocator(5), major_formatter=ScalarFormatter())
        self._show(outlines)

    def show_categories(self, codes: Indices, names: list[str], t: Array) -> None:
        """The commonest ones, with a bar for each class."""
        counts = np.bincount(codes[codes >= 0], minlength=len(names))
        shown = np.sort(np.argsort(-counts, kind="stable")[:MAX_BARS])
        places, outlines = np.arange(len(shown)), []
        for target in (1, -1):
            shares = [np.mean(codes[t == target] == code) for code in shown]
            x = places[:, np.newaxis] - 0.2 * target + [-0.18, -0.18, 0.18, 0.18]
            outlines.append((x.ravel(), np.outer(shares, [0, 1, 1, 0]).ravel()))
        letters = max(44 // max(len(shown), 1), 6)
        labels = [short(names[code], letters).replace("$", r"\$") for code in shown]  # no formula
        self._axes.xaxis.set_major_locator(FixedLocator(places.tolist()))
        self._axes.xaxis.set_major_formatter(FixedFormatter(labels))
        self._show(outlines if len(shown) else [(np.arange(2.0), np.zeros(2))] * 2)

    def _show(self, outlines: list[tuple[Array, Array]]) -> None:
        self._outlines.show(outlines)
        x, y = np.hstack(outlines)
        self._axes.set_xlim(x.min() - 0.05 * np.ptp(x), x.max() + 0.05 * np.ptp(x))
        self._axes.set_ylim(0, 1.05 * y.max() or 1)


def correlations(axes: Axes, data: Dataset | None) -> None:
    """Of the features that follow the target most closely."""
    for artist in (*axes.collections, *axes.texts):  # `clear` would make all ticks anew, slowly
        artist.remove()
    axes.set_title(_("correlations, in %"))
    if data is None:
        axes.set(xticks=[], yticks=[])
        return
    rows = slice(None, None, 1 + len(data.t) // MAX_ROWS)
    features, t = pd.DataFrame(data.X[rows]), pd.Series(data.t[rows])
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):  # constant columns
        closest = features.corrwith(t).abs().fillna(0).nlargest(MAX_LINKED).index.sort_values()
    table = pd.concat([features[closest], t], axis=1).corr().fillna(0).to_numpy()
    names = [short(data.feature_names[column]) for column in closest] + [_("the target t")]
    axes.pcolormesh(
        *[np.arange(len(table) + 1) - 0.5] * 2, table, cmap=SIGN_COLOURS, vmin=-1.4, vmax=1.4
    )
    axes.set_yticks(
        range(len(names)),
        [f"{name}  {i + 1}" for i, name in enumerate(names)],
        parse_math=False,
        size=7.5,
    )
    axes.set_xticks(range(len(names)), [str(i + 1) for i in range(len(names))], size=7.5)
    axes.set(xlim=(-0.5, len(table) - 0.5), ylim=(len(table) - 0.5, -0.5))
    axes.tick_params(length=0)
    for row, column in np.argwhere(np.tri(len(table), k=-1)).tolist():
        words = f"{100 * table[row, column]:z.0f}".replace("-", "−")
        axes.text(
            column, row, words, ha="center", va="center", size=min(9, 85 / len(table)), color=INK
        )
