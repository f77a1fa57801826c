"""The figures that a learner takes home."""

from matplotlib.figure import Figure

from helpers.language import _
from helpers.lessons.l18_your_own_data.method_plots import Overtraining, RocCurves
from helpers.lessons.l18_your_own_data.own_methods import show_out_of_fold
from helpers.lessons.l18_your_own_data.project import Project
from helpers.lessons.l18_your_own_data.table_plots import correlations
from helpers.plots.roc import ALL_METHOD_NAMES
from helpers.plots.style import new_figure


def saved_figures(project: Project) -> dict[str, Figure]:
    """Return the `project`'s figures by name. They show the test rows once those are unlocked."""
    figures = {name: new_figure(520, 430) for name in ("roc", "overtraining", "correlations")}
    rows = _("test") if project.is_unlocked() else _("out of fold")
    curves = RocCurves(figures["roc"].add_subplot(), rows)
    scores = Overtraining(figures["overtraining"].add_subplot(), rows)
    if project.is_unlocked():
        chosen = str(project.chosen())
        trial = project.chosen_trial()
        curves.update({name: each.test_curve for name, each in project.trials().items()}, chosen)
        scores.update((trial.on_training, trial.on_test), _(ALL_METHOD_NAMES[chosen]))
    else:
        show_out_of_fold(project, curves, scores)
    correlations(figures["correlations"].add_subplot(), project.training_rows())
    return figures
