"""Compare the methods on the learner's table, and check the chosen one for overtraining."""

from markupsafe import Markup

from helpers.evaluation.trial import Trial
from helpers.labs.backlog import PAUSE, TIME_SLICE
from helpers.labs.lab import Lab
from helpers.labs.readout import fill, problem, sentences
from helpers.language import _
from helpers.lessons.l18_your_own_data.findings import about_the_methods
from helpers.lessons.l18_your_own_data.method_plots import Overtraining, RocCurves
from helpers.lessons.l18_your_own_data.project import Project
from helpers.lessons.l18_your_own_data.project_lab import Step
from helpers.plots.roc import ALL_METHOD_NAMES
from helpers.work import SlicedTask


def own_methods(project: Project | None = None) -> Lab:
    """Train the methods of `compare` on the `project`'s table, and judge them out of fold."""
    return MethodsLab(project)


class MethodsLab(Step):
    def __init__(self, project: Project | None) -> None:
        super().__init__(_("2. The methods"), project)
        own = self.project
        self._queue: list[str] = []
        self._data = own.data
        self.button(_("Compare"), lambda: self.attempt(self._begin)).button_style = "primary"
        self._by_rank = self.tick_box(_("normalise by rank"), self._choose_ranks)
        self._method = self.menu(_("take"), lambda method: setattr(own, "method", method))
        description = _("The ROC curve of each method, out of fold.")
        self._curves = RocCurves(self.canvas(description, 440, 370), _("out of fold"))
        description = _(
            "The chosen method's scores in each class: training as areas, out of fold as marks."
        )
        self._scores = Overtraining(self.canvas(description, 460, 370), _("out of fold"))
        self._drawn: object = None
        self._task: SlicedTask[Trial] | None = None
        self._timer = self.clock.timer(self._go_on)
        self.on_reset = lambda: self.attempt(self._start)
        if not own.trials():
            self._begin()
            while self._queue:
                self._go_on()
        self.draw(self._show)

    def _start(self) -> None:
        self._queue, self.project.by_rank, self.project.method = [], False, None

    def _begin(self) -> None:
        self._task = None
        self._data = self.project.data
        self._queue = list(ALL_METHOD_NAMES) if self._data else []

    def _choose_ranks(self, on: bool) -> None:
        self.project.by_rank, self._queue = on, []
        if len(self.project.trials()) < len(ALL_METHOD_NAMES):
            self._begin()

    def _go_on(self) -> None:
        queue = self._queue
        task = self._task or SlicedTask(self.project.run_trial(queue[0]))
        self._queue = []  # an error ends the comparison
        self._task = None
        try:
            is_done = task.run_for(TIME_SLICE)
        except ValueError as error:
            self.message = problem(str(error))
            return
        if is_done:
            self._queue = queue[1:]
            self.attempt(lambda: self.project.keep(queue[0], task.result))
        else:
            self._queue = queue
            self._task = task

    def _show(self) -> str:
        own = self.project
        if own.data is not self._data:
            self._queue, self._data, self.message = [], own.data, Markup()
        trials, chosen = own.trials(), own.chosen()
        if self._queue:
            self._timer.start(PAUSE)
        else:
            self._timer.stop()
        self.mirror(self._by_rank, own.by_rank)
        self.mirror(
            self._method, chosen, {_(ALL_METHOD_NAMES[method]): method for method in trials}
        )
        if (state := (chosen, trials)) != self._drawn:
            self._drawn = state
            show_out_of_fold(own, self._curves, self._scores)
        if chosen is None:
            return self.message + (self._progress() or self.waiting())
        return self.message + self._progress() + about_the_methods(own)

    def _progress(self) -> Markup:
        if not self._queue:
            return Markup()
        most = len(ALL_METHOD_NAMES)
        bar = Markup('<progress aria-hidden="true" value="{}" max="{}"></progress>').format(
            most - len(self._queue), most
        )
        return sentences(
            bar, fill(_("Training: {method} ..."), method=_(ALL_METHOD_NAMES[self._queue[0]]))
        )


def show_out_of_fold(project: Project, curves: RocCurves, scores: Overtraining) -> None:
    """Draw the `project`'s out-of-fold results as `curves` and as `scores`."""
    trials = project.trials()
    chosen = project.chosen()
    curves.update({method: trial.validation.curve for method, trial in trials.items()}, chosen)
    if chosen is None:
        scores.update(None, "")
        return
    trial = trials[chosen]
    held_out = (trial.validation.t, trial.validation.scores)
    scores.update((trial.on_training, held_out), _(ALL_METHOD_NAMES[chosen]))
