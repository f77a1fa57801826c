"""Choose a cut, and see its efficiency and purity with their uncertainties."""

import numpy as np
from matplotlib.axes import Axes

from helpers.labs.lab import Lab
from helpers.language import _
from helpers.lessons.l18_your_own_data import measures
from helpers.lessons.l18_your_own_data.findings import about_the_cut
from helpers.lessons.l18_your_own_data.project import USUAL_EFFICIENCY, Project
from helpers.lessons.l18_your_own_data.project_lab import ProjectLab
from helpers.plots.roc import frame_roc, show_roc
from helpers.plots.scores import moving_area
from helpers.plots.style import GREEN, GREY, legend_above, log_axis, moving_line, moving_marks

SHARES = np.geomspace(1e-4, 0.999, 90)  # of the signal, at which the purity is drawn


def own_cut(project: Project | None = None) -> Lab:
    """Choose a cut out of fold, and then let the test rows measure it.

    The pictures show the working point on the ROC curve, and the purity for any share of signal.
    Once the test rows are unlocked, both show the test's 95 % confidence intervals.

    Parameters
    ----------
    project : Project, optional
        Shared with `own_table`, `own_methods` and `own_results`. The default is a new one.
    """
    return CutLab(project)


class CutLab(ProjectLab):
    """The lab of `own_cut`, for this `project`."""

    def __init__(self, project: Project | None) -> None:
        super().__init__(_("3. The cut"), project)
        self._efficiency = self.slider(_("wanted efficiency, in %"), 1, 100, 90, step=1)
        self._share = self.log_slider(_("signal's share in real use, in %"), 0.01, 90, 50)
        self._unlock_button = self.add_button(_("Unlock the test rows"), self.project.lock.open)
        self._unlock_button.button_style = "primary"
        self.on_change(self._efficiency, lambda: self.attempt(self._choose_efficiency))
        self.on_change(self._share, lambda: self.attempt(self._choose_share))
        self.on_reset = lambda: self.attempt(self._reset_choices)

        description = _(
            "The out-of-fold ROC curve with your working point, and the test's result as a cross."
        )
        self._working_point = WorkingPointPlot(self.axes(description, 410, 340))
        description = _("The purity against the signal's share, with a band for its uncertainty.")
        self._purity = PurityPlot(self.axes(description, 410, 340))
        self.draw(self._show)

    def _choose_efficiency(self) -> None:
        self.project.efficiency = self._efficiency.value / 100

    def _choose_share(self) -> None:
        self.project.share = self._share.value / 100

    def _reset_choices(self) -> None:
        self.project.efficiency = USUAL_EFFICIENCY
        self.project.share = None
        self.project.lock.close()

    def _show(self) -> str:
        project = self.project
        has_results = project.chosen_method() is not None
        self.follow(self._efficiency, 100 * project.efficiency)
        self.follow(self._share, 100 * project.real_share())
        self._unlock_button.disabled = project.lock.is_open() or not has_results
        self._working_point.update(project)
        self._purity.update(project)
        return about_the_cut(project) if has_results else self.why_no_results()


class WorkingPointPlot:
    """Draws the ROC curve, the cut as a dot, and the test's intervals as a cross, in `axes`."""

    def __init__(self, axes: Axes) -> None:
        frame_roc(axes)
        self._curve = moving_line(axes, linewidth=1.3, label=_("out of fold"))
        self._dot = moving_marks(axes, label=_("your choice"))
        self._cross = moving_line(axes, color=GREEN, linewidth=2.2, zorder=5, label=_("test"))
        legend_above(axes, 3)

    def update(self, project: Project) -> None:
        """Show the `project`'s chosen method and cut."""
        has_results = project.chosen_method() is not None
        shows_test = project.lock.is_open()
        self._curve.set_visible(has_results)
        self._dot.set_visible(has_results)
        self._cross.set_visible(shows_test)
        if has_results:
            roc = project.chosen_trial().validation.curve
            show_roc(self._curve, roc.alpha, roc.efficiency)
            efficiency, alpha = measures.rates_out_of_fold(project)
            self._dot.set_data([alpha], [efficiency])
        if shows_test:
            self._show_test(project)

    def _show_test(self, project: Project) -> None:
        efficiency, alpha = measures.rates_on_test(project)
        # A horizontal bar and a vertical one. The NaN leaves a gap between them.
        x = [alpha.low, alpha.high, np.nan, alpha.measured, alpha.measured]
        y = [efficiency.measured, efficiency.measured, np.nan, efficiency.low, efficiency.high]
        self._cross.set_data(x, y)


class PurityPlot:
    """Draws the purity against the signal's share in `axes`, out of fold and on the test rows."""

    def __init__(self, axes: Axes) -> None:
        axes.set(ylim=(-0.02, 1.02), ylabel=_("purity"))
        log_axis(axes, "x", 0.009, 100, _("signal's share, in %"))
        self._out_of_fold = moving_line(axes, linewidth=1.3, label=_("out of fold"))
        self._test = moving_line(axes, color=GREEN, label=_("test"))
        self._band = moving_area(axes, GREEN, alpha=0.2, label=_("95 % interval"))
        self._share_line = moving_line(axes, color=GREY, linewidth=1)
        legend_above(axes, 3)

    def update(self, project: Project) -> None:
        """Show the purity of the `project`'s cut, and mark its share in real use."""
        percentage = 100 * project.real_share()
        self._share_line.set_data([percentage, percentage], [0, 1])
        has_results = project.chosen_method() is not None
        shows_test = project.lock.is_open()
        self._out_of_fold.set_visible(has_results)
        self._test.set_visible(shows_test)
        self._band.set_visible(shows_test)
        if has_results:
            efficiency, alpha = measures.rates_out_of_fold(project)
            self._out_of_fold.set_data(100 * SHARES, measures.purity(efficiency, alpha, SHARES))
        if shows_test:
            self._show_test(project)

    def _show_test(self, project: Project) -> None:
        purity = measures.purity_on_test(project, SHARES)
        self._test.set_data(100 * SHARES, purity.measured)
        # The band's outline runs along its lower edge, and back along its upper edge.
        x = 100 * np.concatenate([SHARES, SHARES[::-1]])
        y = np.concatenate([purity.low, purity.high[::-1]])
        self._band.set_xy(np.column_stack([x, y]))
