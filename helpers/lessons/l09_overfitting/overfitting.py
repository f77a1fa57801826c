"""The lab that steps through the epochs of a net that overfits, and stops it early."""

from functools import lru_cache

import numpy as np

from helpers.datasets import shapes
from helpers.datasets.dataset import Dataset
from helpers.exercises.calling import Function, LearnerError
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, sentences, table
from helpers.labs.seed_button import SeedButton
from helpers.labs.timeline import Timeline
from helpers.language import _
from helpers.lessons.l09_overfitting.moons_training import EPOCHS, TrainingHistory, train
from helpers.plots.cost_curves import CostCurves, place_of
from helpers.plots.regions import Regions
from helpers.plots.style import GREY, INK, legend_above, moving_line

DECAYS = (0, 0.001, 0.01, 0.1, 1)
LARGEST_POINT_SIZE = 0.95


def overfitting(best_epoch: Function | None = None) -> Lab:
    """Show the training and validation costs of a net that overfits, and early stopping.

    The boundary is drawn at an epoch of your choice, and at the one that early stopping restores.

    Parameters
    ----------
    best_epoch : callable, optional
        Your `best_epoch(costs, patience)`, which then chooses the restored epoch from the
        validation costs. It must return a whole number from 0 to 300.
    """
    learner_function = LearnerFunction("best_epoch", best_epoch)
    cached_train = lru_cache(maxsize=8)(train)

    lab = Lab(_("Learning by heart"))
    rows = lab.slider(_("training rows"), 20, 400, 40, step=20)
    noise = lab.slider(_("noise"), 0, 1, 0.6, step=0.1)
    width = lab.slider(_("neurons in each layer"), 1, 32, 16, step=1)
    decay = lab.choice(_("decay λ"), {f"{value:g}": value for value in DECAYS})
    lab.new_row()
    timeline = Timeline(lab, _("epoch shown"), EPOCHS, 10, speeds_up=True)
    patience = lab.slider(_("patience"), 1, 60, 20, step=1)
    reveal_test = lab.switch(_("reveal the test rows"))
    seed = SeedButton(lab, _("New rows"))

    cost_plot = _CostPlot(lab)
    shown_boundary = _BoundaryPlot(lab, _("at the epoch shown"))
    restored_boundary = _BoundaryPlot(lab, _("at the restored epoch"))
    lab.keep_last_two_together()

    def show_clicked_epoch(pointer: Pointer) -> None:
        timeline.slider.value = round(10 ** pointer.position[0] - 1)  # this undoes `place_of`

    lab.on_pointer(cost_plot.axes, show_clicked_epoch)

    @lab.draw
    def draw() -> str:
        history = cached_train(rows.value, noise.value, width.value, decay.value, seed.value)
        shown = timeline.show()
        restored = _ask_for_best_epoch(learner_function, history, patience.value)
        # The band shows where training really waits, even if the learner's function is wrong.
        wait_start = history.restored_epoch(patience.value)
        wait_end = min(wait_start + patience.value, EPOCHS)

        cost_plot.update(history, shown, restored)
        cost_plot.shade_patience(wait_start, wait_end)
        shown_boundary.update(history, shown)
        restored_boundary.update(history, restored)

        results = table(
            [
                _table_row(_("shown, epoch {epoch}:"), history, shown, reveal_test.value),
                _table_row(_("restored, epoch {epoch}:"), history, restored, reveal_test.value),
            ]
        )
        text = _("With a patience of {patience}, training stops after epoch {stop}.")
        stopping = fill(text, patience=patience.value, stop=wait_end)
        return results + sentences(stopping, learner_function.note)

    return lab


def _ask_for_best_epoch(
    best_epoch: LearnerFunction, history: TrainingHistory, patience: int
) -> int:
    epoch = best_epoch(costs=history.validation_costs.astype(float), patience=patience)
    if epoch not in range(EPOCHS + 1):
        message = _("Your function must return an epoch from 0 to {last}.")
        raise LearnerError(message.format(last=EPOCHS))
    return int(epoch)


class _CostPlot:
    """Both costs over the epochs, with a line at the restored epoch and a band for the patience."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "The training cost and the validation cost over the epochs. A line marks the restored "
            "epoch, and a band the patience after it. A click chooses the epoch that is shown."
        )
        self.axes = lab.axes(description, 335, 320)
        self._curves = CostCurves(self.axes, EPOCHS, lowest=0.01)
        self._restored_line = moving_line(
            self.axes,
            color=INK,
            linewidth=1,
            label=_("restored epoch"),
            transform=self.axes.get_xaxis_transform(),  # its y runs from 0 to 1
            zorder=1,
        )
        self._band = self.axes.axvspan(
            0, 1, color=GREY, alpha=0.25, linewidth=0, label=_("patience")
        )
        self._band.set(animated=True, zorder=0)
        legend_above(self.axes, 2)

    def update(self, history: TrainingHistory, shown: int, restored: int) -> None:
        costs = np.column_stack([history.training_costs, history.validation_costs])
        self._curves.update(costs, shown)
        x = float(place_of(restored))
        self._restored_line.set_data([x, x], [0, 1])

    def shade_patience(self, first_epoch: int, last_epoch: int) -> None:
        left, right = place_of(np.array([first_epoch, last_epoch]))
        self._band.set_bounds(left, 0, right - left, 1)


class _BoundaryPlot:
    """The training and validation points, with the net's boundary at one epoch."""

    def __init__(self, lab: Lab, title: str) -> None:
        description = _("The training and validation points, with the boundary {when}.")
        axes = lab.axes(description.format(when=title), 290, 320)
        self._plane = Regions(axes, shapes.draw("moons"), LARGEST_POINT_SIZE)
        self._validation_points = self._plane.add_validation_points()
        self._plane.add_legend(title)

    def update(self, history: TrainingHistory, epoch: int) -> None:
        size = (40 / len(history.training.t)) ** 0.35  # many points would hide the boundary
        self._plane.points.resize(min(LARGEST_POINT_SIZE, size))
        self._plane.points.update(history.training.X, history.training.t)
        self._validation_points.update(history.validation.X, history.validation.t)
        inputs = self._plane.inputs.astype(np.float32)
        self._plane.update(history.network.scores(history.weights[epoch], inputs))


def _table_row(heading: str, history: TrainingHistory, epoch: int, with_test: bool) -> list[str]:
    """Return the cells that give the costs and the error rates at one epoch."""

    def percent_wrong(data: Dataset) -> str:
        return number(100 * history.error_rate(epoch, data), 0)

    training = fill(
        _("training cost {cost}, {error}\u202f% wrong;"),
        cost=bold(number(history.training_costs[epoch])),
        error=percent_wrong(history.training),
    )
    validation = fill(
        _("validation cost {cost}, {error}\u202f% wrong"),
        cost=bold(number(history.validation_costs[epoch])),
        error=percent_wrong(history.validation),
    )
    cells = [heading.format(epoch=epoch), training, validation]
    if with_test:
        cells.append(fill(_("→ test: {error} % wrong"), error=bold(percent_wrong(history.test))))
    return cells
