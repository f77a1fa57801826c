"""The lab `learning_curves`: how far each method stays below the bound, as the rows grow."""

from typing import NamedTuple

from helpers.arrays import Array
from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, listing, number, sentences
from helpers.language import _, with_thousands
from helpers.lessons.shared.known_distributions import distribution_menu, optimum, train_on_sample
from helpers.plots.bands import Bands
from helpers.plots.roc import METHOD_LOOKS, METHOD_NAMES
from helpers.plots.style import legend_above, log_axis, moving_line
from helpers.work import Work, cached_results

ROW_COUNTS = (10, 30, 100, 300, 1000, 3000)
OVERLAP = 1.0
SMALLEST_GAP = 1e-4  # a smaller one is shown as this, since the axis is logarithmic
WHISKER_SPACING = 1.07  # the factor along the axis from one method's whisker to the next

# The least, the median and the largest gap, for each method and each number of rows.
_Spreads = dict[tuple[str, float], Array]


class _Task(NamedTuple):
    """The arguments of `gap_to_bound`."""

    method: str
    name: str
    rows: int
    seed: int


@cached_results(1500)
def gap_to_bound(method: str, name: str, rows: int, seed: int) -> Work[float]:
    """Train a method on one sample, and return how far its AUC stays below that of f/g.

    Parameters
    ----------
    method : str
        One of the keys of `METHOD_NAMES`.
    name : str
        The name of the distribution.
    rows : int
        The size of the training sample.
    seed : int
        Fixes the sample, and the method's random choices.
    """
    trained = yield from train_on_sample(method, name, OVERLAP, rows, seed)
    return optimum(name, OVERLAP).bound.auc - trained.curve.auc


def learning_curves() -> Lab:
    """Show how far five methods' AUCs stay below the bound, for 10 to 3,000 training rows.

    You choose the distribution, the number of samples of each size, and the size at which the
    read-out gives the median gaps. The curves fill in as the samples are trained.
    """
    lab = Lab(_("How many rows does each method need?"))
    backlog = Backlog(lab, gap_to_bound)
    name = distribution_menu(lab)
    samples = lab.slider(_("samples of each size"), 1, 15, 5, step=2)
    row_counts = {_("{n} rows").format(n=with_thousands(count)): count for count in ROW_COUNTS}
    chosen_rows = lab.choice(_("read off at"), row_counts, 30)
    plot = _GapPlot(lab)

    @lab.draw
    def draw() -> str:
        gaps = backlog.ready(_tasks(name.value, samples.value))
        spreads = plot.update(gaps, chosen_rows.value)
        return _describe(spreads, chosen_rows.value) + sentences(backlog.note)

    return lab


def _tasks(name: str, samples: int) -> list[_Task]:
    """Return the tasks sample by sample, so that whole curves appear early."""
    tasks = []
    for seed in range(samples):
        for rows in ROW_COUNTS:
            for method in METHOD_NAMES:
                tasks.append(_Task(method, name, rows, seed))
    return tasks


def _describe(spreads: _Spreads, rows: int) -> str:
    parts = []
    for method, label in METHOD_NAMES.items():
        if (method, rows) in spreads:
            _least, median, _largest = spreads[method, rows]
            parts.append(fill("{name} {gap}", name=_(label), gap=bold(number(median, 3))))
    heading = _("Median gap at {n} rows:").format(n=with_thousands(rows))
    return sentences(heading, listing(parts))


class _GapPlot:
    """Each method's gaps as a curve with a band, and as a whisker at the chosen number of rows."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "How far each method's AUC stays below the bound, against the training rows. Both axes "
            "are logarithmic. Curves are medians, and bands reach from the best sample to the "
            "worst."
        )
        axes = lab.axes(description, 680, 380)
        log_axis(axes, "x", 8, 3800, _("training rows"))
        log_axis(axes, "y", 0.8 * SMALLEST_GAP, 0.8, _("bound − AUC (lower is better)"))
        axes.set_xticks(ROW_COUNTS, map(str, ROW_COUNTS))
        self._bands = Bands(axes, METHOD_NAMES)
        self._whiskers = {}
        for method in METHOD_NAMES:
            colour = METHOD_LOOKS[method]["color"]
            whisker = moving_line(axes, color=colour, linewidth=2.2, marker="_", zorder=3)
            self._whiskers[method] = whisker
        legend_above(axes, 5)

    def update(self, gaps: dict[_Task, float], chosen_rows: int) -> _Spreads:
        """Redraw the picture, and return the spreads that it shows."""
        spreads = self._bands.update(
            (task.method, task.rows, max(gap, SMALLEST_GAP)) for task, gap in gaps.items()
        )
        middle = len(self._whiskers) // 2
        for index, (method, whisker) in enumerate(self._whiskers.items()):
            if (method, chosen_rows) in spreads:
                x = chosen_rows * WHISKER_SPACING ** (index - middle)
                whisker.set_data([x, x, x], spreads[method, chosen_rows])
            else:
                whisker.set_data([], [])
        return spreads
