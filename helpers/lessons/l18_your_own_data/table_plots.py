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

MAX_CATEGORIES = 6  # in the bar chart
MAX_FEATURES = 14  # in the table of correlations
MAX_ROWS = 20_000  # for the correlations

# The four corners of a bar of height 1 that stands at 0.
BAR_X = np.array([-0.18, -0.18, 0.18, 0.18])
BAR_Y = np.array([0, 1, 1, 0])

Outline = tuple[Array, Array]  # x and y


class ColumnHistograms:
    """Draws how one column is distributed in the signal and in the background, in `axes`."""

    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        self._class_names = ("", "")
        self._histograms = ClassHistograms(axes, self._class_names)
        moving_ticks(axes)
        axes.set_ylabel(_("share of the class"))

    def set_labels(self, column: str, class_names: tuple[str, str]) -> None:
        """Label the axis with the `column`'s name, and the legend with the two `class_names`."""
        self._axes.xaxis.set_label_text(_shortened(column, 40), parse_math=False)
        if class_names == self._class_names:
            return  # a new legend is slow to draw
        self._class_names = class_names
        signal, background = class_names
        signal_line, background_line = self._histograms.lines
        signal_line.set_label(_("signal: {name}").format(name=_shortened(signal)))
        background_line.set_label(_("background: {name}").format(name=_shortened(background)))
        legend_above(self._axes, 1)

    def show_nothing(self) -> None:
        """Show empty axes."""
        self.show_categories(np.arange(0), [], np.zeros(0))

    def show_numbers(self, values: Array, t: Array) -> None:
        """Show a histogram of the `values` in each class, as given by the targets `t`."""
        is_shown = np.isfinite(values) & (t != 0)
        bins = int(np.clip(np.sqrt(is_shown.sum()), 5, 40))
        edges = np.histogram_bin_edges(values[is_shown], bins)
        outlines = []
        for in_class in (is_shown & (t > 0), is_shown & (t < 0)):
            counts, _edges = np.histogram(values[in_class], edges)
            shares = counts / max(in_class.sum(), 1)
            outlines.append((edges.repeat(2), np.concatenate([[0], shares.repeat(2), [0]])))
        self._axes.xaxis.set(major_locator=MaxNLocator(5), major_formatter=ScalarFormatter())
        self._show(outlines)

    def show_categories(self, codes: Indices, names: list[str], t: Array) -> None:
        """Show the commonest categories, with a bar for each class.

        Parameters
        ----------
        codes : array of shape (rows,)
            The index of each row's category in `names`, or -1 for a gap.
        names : list of str
            The categories.
        t : array of shape (rows,)
            The targets.
        """
        counts = np.bincount(codes[codes >= 0], minlength=len(names))
        commonest = np.argsort(-counts, kind="stable")[:MAX_CATEGORIES]
        shown = np.sort(commonest)
        self._label_categories([names[code] for code in shown])
        if len(shown) == 0:
            flat_line = (np.arange(2.0), np.zeros(2))
            self._show([flat_line, flat_line])
            return
        outlines = []
        for target in (1, -1):
            shares = [np.mean(codes[t == target] == code) for code in shown]
            centres = np.arange(len(shown)) - 0.2 * target  # the signal's bars stand on the left
            x = centres[:, np.newaxis] + BAR_X
            y = np.outer(shares, BAR_Y)
            outlines.append((x.ravel(), y.ravel()))
        self._show(outlines)

    def _label_categories(self, names: list[str]) -> None:
        letters_each = max(44 // max(len(names), 1), 6)  # about 44 fit below the axis
        # Between two $, matplotlib would look for a formula.
        labels = [_shortened(name, letters_each).replace("$", r"\$") for name in names]
        self._axes.xaxis.set_major_locator(FixedLocator(range(len(names))))
        self._axes.xaxis.set_major_formatter(FixedFormatter(labels))

    def _show(self, outlines: list[Outline]) -> None:
        self._histograms.show(outlines)
        x, y = np.hstack(outlines)
        margin = 0.05 * np.ptp(x)
        self._axes.set_xlim(x.min() - margin, x.max() + margin)
        self._axes.set_ylim(0, 1.05 * y.max() or 1)


def draw_correlations(axes: Axes, data: Dataset | None) -> None:
    """Draw the correlations between the target and the features that follow it most closely.

    Parameters
    ----------
    axes : Axes
        Where they are drawn, in place of any earlier ones.
    data : Dataset or None
        The rows. With None, the axes stay empty.
    """
    for artist in (*axes.collections, *axes.texts):  # `clear` would make all ticks anew, slowly
        artist.remove()
    axes.set_title(_("correlations, in %"))
    if data is None:
        axes.set(xticks=[], yticks=[])
        return
    names, matrix = _correlation_matrix(data)
    size = len(names)
    edges = np.arange(size + 1) - 0.5
    axes.pcolormesh(edges, edges, matrix, cmap=SIGN_COLOURS, vmin=-1.4, vmax=1.4)

    # A column has room only for a number, so each row's name gets that number too.
    numbers = [str(index + 1) for index in range(size)]
    row_labels = [f"{name}  {number}" for name, number in zip(names, numbers, strict=True)]
    axes.set_yticks(range(size), row_labels, parse_math=False, size=7.5)
    axes.set_xticks(range(size), numbers, size=7.5)
    axes.set(xlim=(-0.5, size - 0.5), ylim=(size - 0.5, -0.5))
    axes.tick_params(length=0)

    font_size = min(9, 85 / size)
    for row in range(size):
        for column in range(row):  # the half above the diagonal is the same
            text = f"{100 * matrix[row, column]:z.0f}".replace("-", "−")
            axes.text(column, row, text, ha="center", va="center", size=font_size, color=INK)


def _correlation_matrix(data: Dataset) -> tuple[list[str], Array]:
    """Return the names of the closest features and of the target, and their correlations."""
    stride = 1 + len(data.t) // MAX_ROWS
    features = pd.DataFrame(data.X[::stride])
    t = pd.Series(data.t[::stride])
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):  # constant columns
        closeness = features.corrwith(t).abs().fillna(0)
    closest = closeness.nlargest(MAX_FEATURES).index.sort_values()
    matrix = pd.concat([features[closest], t], axis=1).corr().fillna(0).to_numpy()
    names = [_shortened(data.feature_names[column]) for column in closest]
    return [*names, _("the target t")], matrix


def _shortened(name: str, letters: int = 18) -> str:
    """Cut the middle out of a long name, since names often differ only at their start or end."""
    if len(name) <= letters:
        return name
    half = letters // 2
    return name[: half - 1] + "…" + name[-half:]
