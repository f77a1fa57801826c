"""Compare the methods on the learner's table, and check the chosen one for overtraining."""

from markupsafe import Markup

from helpers.labs.backlog import PAUSE, TIME_SLICE
from helpers.labs.lab import Lab
from helpers.labs.readout import fill, problem, sentences
from helpers.language import _
from helpers.lessons.l18_your_own_data.findings import about_the_methods
from helpers.lessons.l18_your_own_data.method_plots import (
    RocCurves,
    ScoreDistributions,
    show_out_of_fold,
)
from helpers.lessons.l18_your_own_data.project import Project
from helpers.lessons.l18_your_own_data.project_lab import ProjectLab
from helpers.plots.roc import ALL_METHOD_NAMES
from helpers.work import SlicedTask, Work

METHODS = list(ALL_METHOD_NAMES)


def own_methods(project: Project | None = None) -> Lab:
    """Train the methods of `compare` on a table, and judge them out of fold.

    The pictures show each method's ROC curve, and the chosen method's scores in both classes.

    Parameters
    ----------
    project : Project, optional
        Shared with `own_table`, `own_cut` and `own_results`. The default is a new one.
    """
    return MethodsLab(project)


class MethodsLab(ProjectLab):
    """The lab of `own_methods`, for this `project`.

    The comparison is one `SlicedTask`. A `Backlog` would not fit: it starts work by itself and
    keeps the results, while here a button starts it, and the project keeps them.
    """

    def __init__(self, project: Project | None) -> None:
        super().__init__(_("2. The methods"), project)
        self._comparison: SlicedTask[None] | None = None  # None unless one is under way
        self._methods_done = 0
        self._compared_data = self.project.data
        self._timer = self.clock.timer(self._work_for_a_slice)

        compare_button = self.add_button(_("Compare"), self._begin_comparison)
        compare_button.button_style = "primary"
        self._rank_box = self.add_check_box(_("normalise by rank"), self._choose_normalisation)
        self._method_menu = self.add_menu(_("take"), self._choose_method)
        self.on_reset = lambda: self.attempt(self._reset_choices)

        description = _("The ROC curve of each method, out of fold.")
        self._curves = RocCurves(self.fixed_axes(description, 440, 370), _("out of fold"))
        description = _(
            "The chosen method's scores in each class: training as areas, out of fold as marks."
        )
        self._scores = ScoreDistributions(self.fixed_axes(description, 460, 370), _("out of fold"))
        self._drawn_results: object = None

        if not self.project.trials():  # so that the lab opens with results
            self._begin_comparison()
            while self._comparison:
                self._work_for_a_slice()
        self.draw(self._show)

    def _reset_choices(self) -> None:
        self._comparison = None
        self.project.rank_normalize = False
        self.project.method = None

    def _choose_method(self, method: str) -> None:
        self.project.method = method

    def _choose_normalisation(self, by_rank: bool) -> None:
        self.project.rank_normalize = by_rank
        self._comparison = None
        if len(self.project.trials()) < len(METHODS):
            self._begin_comparison()

    def _begin_comparison(self) -> None:
        self._compared_data = self.project.data
        self._methods_done = 0
        self._comparison = SlicedTask(self._train_all_methods()) if self.project.data else None

    def _train_all_methods(self) -> Work[None]:
        for method in METHODS:
            yield from self.project.train(method)
            self._methods_done += 1
            self.project.notify_other_labs(self)

    def _work_for_a_slice(self) -> None:
        comparison = self._comparison
        assert comparison is not None
        self._comparison = None  # after an error or an interrupt, a generator cannot go on
        try:
            is_done = comparison.run_for(TIME_SLICE)
        except ValueError as error:  # such as too few rows
            self.message = problem(str(error))
            return
        if not is_done:
            self._comparison = comparison

    def _show(self) -> str:
        project = self.project
        if project.data is not self._compared_data:  # the first lab has changed the table
            self._comparison = None
            self._compared_data = project.data
            self.message = Markup()
        if self._comparison:
            self._timer.start(PAUSE)
        else:
            self._timer.stop()

        trials = project.trials()
        chosen = project.chosen_method()
        self.follow(self._rank_box, project.rank_normalize)
        trained_methods = {_(ALL_METHOD_NAMES[method]): method for method in trials}
        self.follow(self._method_menu, chosen, trained_methods)
        if (chosen, trials) != self._drawn_results:  # most ticks bring no new result
            self._drawn_results = (chosen, trials)
            show_out_of_fold(project, self._curves, self._scores)

        if chosen is None:
            return self.message + (self._progress() or self.why_no_results())
        return self.message + self._progress() + about_the_methods(project)

    def _progress(self) -> Markup:
        """Return a progress bar and the method that is being trained, if there is one."""
        if self._comparison is None:
            return Markup()
        bar = Markup('<progress aria-hidden="true" value="{}" max="{}"></progress>')
        method = METHODS[self._methods_done]
        text = fill(_("Training: {method} ..."), method=_(ALL_METHOD_NAMES[method]))
        return sentences(bar.format(self._methods_done, len(METHODS)), text)
