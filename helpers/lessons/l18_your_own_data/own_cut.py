"""Choose a cut, and see its efficiency and purity with their uncertainties."""

from typing import Any

import numpy as np

from helpers.labs.lab import Lab
from helpers.language import _
from helpers.lessons.l18_your_own_data import findings, measures
from helpers.lessons.l18_your_own_data.project import USUAL_EFFICIENCY, Project
from helpers.lessons.l18_your_own_data.project_lab import Step
from helpers.plots.roc import frame_roc, show_roc
from helpers.plots.scores import moving_area
from helpers.plots.style import GREEN, GREY, legend_above, log_axis, moving_line, moving_marks

SHARES = np.geomspace(1e-4, 0.999, 90)


def own_cut(project: Project | None = None) -> Lab:
    """Choose the `project`'s cut out of fold, and then let the test rows measure it."""
    lab = Step(_("3. The cut"), project)
    own = lab.project
    wanted = lab.slider(_("wanted efficiency, in %"), 1, 100, 90, step=1)
    share = lab.log_slider(_("signal's share in real use, in %"), 0.01, 90, 50)
    unlock_button = lab.button(_("Unlock the test rows"), lambda: lab.attempt(unlock))
    unlock_button.button_style = "primary"

    def choose(name: str, slider: Any) -> None:
        lab.attempt(lambda: setattr(own, name, slider.value / 100))

    def start() -> None:
        own.efficiency = USUAL_EFFICIENCY
        own.share = None
        own.lock()

    def unlock() -> None:
        if own.chosen() is not None:
            own.unlock()

    lab.on_change(wanted, lambda: choose("efficiency", wanted))
    lab.on_change(share, lambda: choose("share", share))
    lab.on_reset = lambda: lab.attempt(start)
    description = _(
        "The out-of-fold ROC curve with your working point, and the test's result as a cross."
    )
    frame_roc(axes := lab.axes(description, 410, 340))
    curve = moving_line(axes, linewidth=1.3, label=_("out of fold"))
    dot = moving_marks(axes, label=_("your choice"))
    cross = moving_line(axes, color=GREEN, linewidth=2.2, zorder=5, label=_("test"))
    legend_above(axes, 3)
    description = _("The purity against the signal's share, with a band for its uncertainty.")
    axes = lab.axes(description, 410, 340, ylim=(-0.02, 1.02), ylabel=_("purity"))
    log_axis(axes, "x", 0.009, 100, _("signal's share, in %"))
    expected = moving_line(axes, linewidth=1.3, label=_("out of fold"))
    line = moving_line(axes, color=GREEN, label=_("test"))
    band = moving_area(axes, GREEN, alpha=0.2, label=_("95 % interval"))
    cursor = moving_line(axes, color=GREY, linewidth=1)
    legend_above(axes, 3)

    def draw() -> str:
        lab.follow(wanted, 100 * own.efficiency)
        lab.follow(share, 100 * own.real_share())
        cursor.set_data([100 * own.real_share()] * 2, [0, 1])
        has_results = own.chosen() is not None
        unlock_button.disabled = own.is_unlocked() or not has_results
        for artist in (curve, dot, expected):
            artist.set_visible(has_results)
        for part in (cross, line, band):
            part.set_visible(own.is_unlocked())
        if not has_results:
            return lab.waiting()
        roc = own.chosen_trial().validation.curve
        show_roc(curve, roc.alpha, roc.efficiency)
        efficiency, alpha = measures.rates_out_of_fold(own)
        dot.set_data([alpha], [efficiency])
        expected.set_data(100 * SHARES, measures.purity(efficiency, alpha, SHARES))
        if own.is_unlocked():
            draw_the_test()
        return findings.about_the_cut(own)

    def draw_the_test() -> None:
        efficiency, alpha = measures.rates_on_test(own)
        x = [alpha.low, alpha.high, np.nan, alpha.measured, alpha.measured]
        y = [efficiency.measured, efficiency.measured, np.nan, efficiency.low, efficiency.high]
        cross.set_data(x, y)
        purity = measures.purity_on_test(own, SHARES)
        line.set_data(100 * SHARES, purity.measured)
        outline_x = 100 * np.concatenate([SHARES, SHARES[::-1]])
        outline_y = np.concatenate([purity.low, purity.high[::-1]])
        band.set_xy(np.column_stack([outline_x, outline_y]))

    lab.draw(draw)
    return lab
