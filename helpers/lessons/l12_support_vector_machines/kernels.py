"""The lab `kernels`: see how the kernel bends the boundary of an SVM."""

from dataclasses import replace

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.kernels import Gaussian, Kernel, Linear, Polynomial
from helpers.datasets import shapes
from helpers.datasets.dataset import Dataset
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, percent, sentences
from helpers.language import _
from helpers.lessons.l12_support_vector_machines.margin_plot import MarginPlane
from helpers.lessons.l12_support_vector_machines.svm_fit import SvmFit, describe_fit, fit_svm
from helpers.lessons.shared.shape_menu import shape_menu
from helpers.plots.field import Field
from helpers.plots.plane import Points, frame_features
from helpers.plots.style import COST_COLOURS

TRAINING_ROWS = 60
TEST_ROWS = 1000
NOISE = 0.35
CELLS = 64  # along each axis, as in the grid of a `MarginPlane`


def kernels(bell_table: Function | None = None) -> Lab:
    """Show an SVM with a linear, polynomial or Gaussian kernel, on points that you can drag.

    One picture has the boundary, the margin and the support vectors. The other has the kernel
    between one chosen point and every place in the plane.

    Parameters
    ----------
    bell_table : callable, optional
        Your `bell_table(A, B, sigma)`, which is then used as the Gaussian kernel. It must return
        an array with a row for each row of `A`, and a column for each row of `B`.
    """
    return _KernelLab(LearnerFunction("bell_table", bell_table)).lab


class _KernelLab:
    """The controls, the data and the pictures of the `lab`."""

    def __init__(self, bell_table: LearnerFunction) -> None:
        self._bell_table = bell_table
        self._is_dragging = False
        self.lab = Lab(_("Bending the street"))
        self._add_controls()
        self._draw_new_data()
        self._add_pictures()
        self.lab.draw(self._redraw)

    def _add_controls(self) -> None:
        self._shape = shape_menu(self.lab, ("rings", "xor", "moons"))
        self._other_kernels: dict[str, Kernel] = {_("linear"): Linear()}
        for degree in (2, 3):
            self._other_kernels[_("polynomial, degree {n}").format(n=degree)] = Polynomial(degree)
        names = [_("Gaussian"), *self._other_kernels]
        self._kernel = self.lab.choice(_("kernel"), {name: name for name in names})
        self._C = self.lab.log_slider(_("price C"), 0.01, 100, 1, steps=4)
        self._sigma = self.lab.log_slider(_("width σ of the Gaussian"), 0.1, 10, 1, steps=10)
        self.lab.on_change(self._shape, self._draw_new_data)
        self.lab.on_reset = self._draw_new_data

    def _add_pictures(self) -> None:
        description = _(
            "The points, the boundary and the edges of the margin. Support vectors have a ring. "
            "The pointer chooses and drags a point."
        )
        self._plane = MarginPlane(self.lab.axes(description, 400, 400), self._training, size=0.8)
        self.lab.on_pointer(self._plane.axes, self._choose_or_drag)
        self._kernel_plot = _KernelPlot(self.lab, self._training)

    def _draw_new_data(self) -> None:
        self._training = shapes.draw(self._shape.value, rows=TRAINING_ROWS, noise=NOISE)
        self._test = shapes.draw(self._shape.value, rows=TEST_ROWS, noise=NOISE, seed=1)
        self._chosen_row: int | None = None

    def _choose_or_drag(self, pointer: Pointer) -> None:
        if pointer.pressed:
            row = pointer.nearest(self._training.X)
            self._is_dragging = row is not None
            if row is not None:
                self._chosen_row = row
        elif self._is_dragging and self._chosen_row is not None:
            X = self._training.X.copy()
            X[self._chosen_row] = pointer.position
            self._training = replace(self._training, X=X)

    @property
    def _is_gaussian(self) -> bool:
        return self._kernel.value not in self._other_kernels

    def _kernel_table(self, X: Array) -> Array:
        """Return the kernel of each row of `X` with each training row."""
        if not self._is_gaussian:
            return self._other_kernels[self._kernel.value].table(X, self._training.X)
        if self._bell_table.is_own:
            return np.asarray(self._bell_table(A=X, B=self._training.X, sigma=self._sigma.value))
        # One matrix product is much quicker for the whole grid than the exercise's solution.
        return Gaussian(self._sigma.value).table(X, self._training.X)

    def _row_to_show(self, fit: SvmFit) -> int:
        """Return the row that the learner has chosen, or else that of the largest vote."""
        if self._chosen_row is not None:
            return self._chosen_row
        return int(np.abs(fit.votes).round(2).argmax())  # rounded, since many votes tie at C

    def _redraw(self) -> str:
        self._sigma.disabled = not self._is_gaussian
        training = self._training
        training_table = self._kernel_table(training.X)
        fit = fit_svm(training_table, training.t, self._C.value, tolerance=1e-3)
        grid_table = self._kernel_table(self._plane.places)
        self._plane.show(fit.scores(grid_table), training, fit.is_support)

        row = self._row_to_show(fit)
        K = grid_table[:, row]
        self._kernel_plot.show_kernel(K, self._is_gaussian)
        self._kernel_plot.chosen_point.update(training.X[[row]], training.t[[row]])

        margins = training.t * fit.scores(training_table)
        return describe_fit(fit, margins) + sentences(
            self._describe_test_error(fit),
            _describe_chosen_point(fit.votes[row], K),
            self._bell_table.note,
        )

    def _describe_test_error(self, fit: SvmFit) -> str:
        margins = self._test.t * fit.scores(self._kernel_table(self._test.X))
        error_rate = float(np.mean(margins <= 0))
        template = _("Of 1,000 new points, {wrong} are wrong.")
        return fill(template, wrong=bold(percent(error_rate, 0)))


def _describe_chosen_point(vote: float, K: Array) -> str:
    return fill(
        _("The chosen point has the vote {vote}, and its K runs from {low} to {high}."),
        vote=number(vote, 1),
        low=number(K.min(), 1),
        high=number(K.max(), 1),
    )


class _KernelPlot:
    """The kernel between the `chosen_point` and every place in the plane, as a colour."""

    def __init__(self, lab: Lab, data: Dataset) -> None:
        description = _("The kernel between the chosen point and every place in the plane.")
        axes = lab.axes(description, 390, 400, box_aspect=1)
        frame_features(axes, data)
        axes.set_title(_("K(chosen point, x)"))
        self._field = Field(axes, COST_COLOURS, CELLS)
        self.chosen_point = Points(axes, 1.3)
        self._field.add_key("K", {0: _("low"), 1: _("high")})

    def show_kernel(self, K: Array, is_gaussian: bool) -> None:
        # A Gaussian lies between 0 and 1. The other kernels are stretched to fill the colours.
        shares = K
        if not is_gaussian:
            span = K.max() - K.min()
            shares = (K - K.min()) / span if span else np.zeros_like(K)
        self._field.update_shares(shares.reshape(CELLS, CELLS))
