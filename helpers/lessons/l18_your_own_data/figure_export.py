"""The figures that a learner can save."""

from matplotlib.figure import Figure

from helpers.language import _
from helpers.lessons.l18_your_own_data.method_plots import (
    RocCurves,
    ScoreDistributions,
    show_on_test,
    show_out_of_fold,
)
from helpers.lessons.l18_your_own_data.project import Project
from helpers.lessons.l18_your_own_data.table_plots import draw_correlations
from helpers.plots.style import new_figure


def saved_figures(project: Project) -> dict[str, Figure]:
    """Return the `project`'s figures by name. They show the test rows once those are unlocked."""
    figures = {name: new_figure(520, 430) for name in ("roc", "overtraining", "correlations")}
    rows = _("test") if project.lock.is_open() else _("out of fold")
    curves = RocCurves(figures["roc"].add_subplot(), rows)
    scores = ScoreDistributions(figures["overtraining"].add_subplot(), rows)
    if project.lock.is_open():
        show_on_test(project, curves, scores)
    else:
        show_out_of_fold(project, curves, scores)
    draw_correlations(figures["correlations"].add_subplot(), project.training_rows())
    return figures
