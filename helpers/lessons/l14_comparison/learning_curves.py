"""Lesson 14: how far each method stays below the bound, from ten rows to thousands."""

import numpy as np

from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, listing, number, sentences
from helpers.language import _, with_thousands
from helpers.lessons.shared.known_distributions import distribution_menu, trial, truth
from helpers.plots.bands import Bands
from helpers.plots.roc import METHOD_LOOKS, METHOD_NAMES
from helpers.plots.style import legend_above, log_axis, moving_line
from helpers.work import Work, cached_results

ROWS, SMALLEST = (10, 30, 100, 300, 1000, 3000), 1e-4


@cached_results(1500)
def shortfall(method: str, name: str, rows: int, seed: int) -> Work[float]:
    _model, curve = yield from trial(method, name, 1.0, rows, seed)
    return truth(name, 1.0)[1].auc - curve.auc


def learning_curves() -> Lab:
    """The curves fill in sample by sample."""
    lab = Lab(_("How many rows does each method need?"))
    backlog, name = Backlog(lab, shortfall), distribution_menu(lab)
    samples = lab.slider(_("samples of each size"), 1, 15, 5, step=2)
    rows = lab.choice(
        _("read off at"), {_("{n} rows").format(n=with_thousands(n)): n for n in ROWS}, 30
    )
    description = _(
        "How far each method's AUC stays below the bound, against the training rows. Both axes are "
        "logarithmic. Curves are medians, and bands reach from the best sample to the worst."
    )
    axes = lab.axes(description, 680, 380)
    log_axis(axes, "x", 8, 3800, _("training rows"))
    log_axis(axes, "y", 0.8 * SMALLEST, 0.8, _("bound − AUC (lower is better)"))
    axes.set_xticks(ROWS, map(str, ROWS))
    bands = Bands(axes, METHOD_NAMES)
    whiskers = {
        method: moving_line(axes, color=look["color"], linewidth=2.2, marker="_", zorder=3)
        for method, look in METHOD_LOOKS.items()
    }
    legend_above(axes, 5)

    @lab.draw
    def draw() -> str:
        done = backlog.ready(
            (method, name.value, count, seed)
            for seed in range(samples.value)
            for count in ROWS
            for method in METHOD_NAMES
        )
        spreads = bands.update((task[0], task[2], max(gap, SMALLEST)) for task, gap in done.items())
        gaps = []
        for place, (method, label) in enumerate(METHOD_NAMES.items(), start=-2):
            spread = spreads.get((method, rows.value), np.empty(0))
            whiskers[method].set_data([rows.value * 1.07**place] * len(spread), spread)
            if len(spread):
                gaps.append(fill("{name} {gap}", name=_(label), gap=bold(number(spread[1], 3))))
        heading = _("Median gap at {n} rows:").format(n=with_thousands(rows.value))
        return sentences(heading, listing(gaps)) + sentences(backlog.note)

    return lab
