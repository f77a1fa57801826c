"""The lab `gaussians`: move and stretch two Gaussians, and compare Fisher with the optimum."""

from statistics import NormalDist

import numpy as np

from helpers.arrays import Array
from helpers.datasets.densities import Distribution, Mixture, gaussian
from helpers.evaluation.curves import Roc
from helpers.evaluation.exact import Integral
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.plots.contours import trace
from helpers.plots.densities import DensityLines
from helpers.plots.plane import Points
from helpers.plots.roc import BOUND_LOOK, frame_roc, method_look, show_roc
from helpers.plots.style import INK, legend_above, moving_line

FIRST_MEANS = np.array([[0.6, 0.6], [-0.6, -0.4]])  # of the signal, and of the background
TARGETS = np.array([1.0, -1.0])  # in the same order
MEAN_REACH = 2  # each coordinate of a mean stays between -MEAN_REACH and +MEAN_REACH
NOTCHES_PER_UNIT = 5  # a dragged mean snaps to these, so that the two can be made to coincide
INTEGRAL_CELLS = 170
STANDARD_NORMAL = NormalDist()
CUTS = np.linspace(-6, 6, 200)  # in standard deviations of the background, from its mean


def gaussians() -> Lab:
    """Compare Fisher's discriminant with the cut on f/g, for two Gaussians that you shape.

    Sliders set each Gaussian's length, width and tilt, and the pointer moves its mean. The
    pictures show both boundaries and both ROC curves. Both methods get the true means and
    covariances, so no sample blurs the comparison.
    """
    lab = Lab(_("Fisher against the optimum"))
    controls = _GaussianControls(lab)
    lab.on_reset = controls.reset_means
    plane = _PlanePlot(lab, controls.classes())
    lab.on_pointer(plane.axes, controls.drag_mean)
    roc_plot = _RocPlot(lab)

    @lab.draw
    def draw() -> str:
        classes = controls.classes()
        mu_s, mu_b = controls.means
        u = np.linalg.solve(classes.f.covariance + classes.g.covariance, mu_s - mu_b)
        J = float(u @ (mu_s - mu_b))
        grid = Integral(classes, INTEGRAL_CELLS)
        bound = grid.roc(grid.log_ratio)

        plane.update(classes, controls.means, u)
        alpha, efficiency = _fisher_roc(classes, u, J)
        roc_plot.update(alpha, efficiency, bound)
        return _describe(J, bound)

    return lab


def _fisher_roc(classes: Distribution, u: Array, J: float) -> tuple[Array, Array]:
    """Return α and the efficiency of each of the `CUTS` on the projection onto Fisher's `u`."""
    cdf = np.vectorize(STANDARD_NORMAL.cdf)
    alpha = cdf(-CUTS)
    if J == 0:
        return alpha, alpha  # as good as guessing
    # The projection of a Gaussian is a Gaussian. For Fisher's u, the two means are J apart.
    sigma_s = np.sqrt(u @ classes.f.covariance @ u)
    sigma_b = np.sqrt(u @ classes.g.covariance @ u)
    efficiency = cdf((J - sigma_b * CUTS) / sigma_s)
    return alpha, efficiency


def _describe(J: float, bound: Roc) -> str:
    fisher_auc = STANDARD_NORMAL.cdf(np.sqrt(J))
    best_auc = max(bound.auc, fisher_auc)  # the grid's error must not put Fisher above the bound
    comparison = fill(
        _("J = {J}. Fisher's AUC is {own}, and the bound is {best}."),
        J=number(J),
        own=bold(number(fisher_auc, 3)),
        best=bold(number(best_auc, 3)),
    )
    if J == 0:
        remark = _("The means coincide, so Fisher has no direction and no boundary.")
        return sentences(comparison, remark)
    return sentences(comparison)


class _ShapeSliders:
    """A row of sliders for the shape of one Gaussian."""

    def __init__(self, lab: Lab, heading: str) -> None:
        lab.new_row(heading)
        self._length = lab.slider(_("length"), 0.3, 1.6, 1.1, step=0.1)
        self._width = lab.slider(_("width"), 0.3, 1.6, 0.6, step=0.1)
        self._tilt = lab.slider(_("tilt, in degrees"), -90, 90, 0, step=5)

    def gaussian_at(self, mean: Array) -> Mixture:
        return gaussian(mean, self._length.value, self._width.value, self._tilt.value)


class _GaussianControls:
    """The two Gaussians: sliders set their shapes, and the pointer sets their means."""

    def __init__(self, lab: Lab) -> None:
        self._signal = _ShapeSliders(lab, _("Signal"))
        self._background = _ShapeSliders(lab, _("Background"))
        lab.new_row()
        self.means = FIRST_MEANS.copy()
        self._dragged = 0  # a row of the means

    def classes(self) -> Distribution:
        mu_s, mu_b = self.means
        return Distribution(self._signal.gaussian_at(mu_s), self._background.gaussian_at(mu_b))

    def reset_means(self) -> None:
        self.means = FIRST_MEANS.copy()

    def drag_mean(self, pointer: Pointer) -> None:
        if pointer.pressed:
            distances = np.linalg.norm(self.means - pointer.position, axis=1)
            self._dragged = int(distances.argmin())
        position = pointer.position.clip(-MEAN_REACH, MEAN_REACH)
        self.means[self._dragged] = (position * NOTCHES_PER_UNIT).round() / NOTCHES_PER_UNIT


class _PlanePlot:
    """The contours and the means of both Gaussians, Fisher's boundary, and the boundary f = g."""

    def __init__(self, lab: Lab, classes: Distribution) -> None:
        description = _(
            "Contours of two Gaussians, Fisher's straight boundary, and the boundary f = g. The "
            "pointer moves the nearer mean."
        )
        self.axes = lab.axes(description, 400, 390)
        self._densities = DensityLines(self.axes, classes)
        self._means = Points(self.axes, 1.3)
        fisher_look = method_look("Fisher", marker="", linestyle="-", linewidth=3)
        self._fisher_boundary = moving_line(self.axes, **fisher_look)
        self._best_boundary = moving_line(self.axes, color=INK, linewidth=1.3, label="f = g")
        legend_above(self.axes, 2)

        self._coordinates = np.linspace(*self.axes.get_xlim(), 70)  # along both axes
        x1, x2 = np.meshgrid(self._coordinates, self._coordinates)
        self._places = np.column_stack([x1.ravel(), x2.ravel()])

    def update(self, classes: Distribution, means: Array, u: Array) -> None:
        self._densities.update(classes)
        self._means.update(means, TARGETS)
        midpoint = means.mean(axis=0)
        fisher_scores = (self._places - midpoint) @ u
        self._fisher_boundary.set_data(*self._zero_contour(fisher_scores))
        # Where f and g are the same, rounding errors would draw a boundary of their own.
        log_ratio = classes.log_ratio(self._places).round(9)
        self._best_boundary.set_data(*self._zero_contour(log_ratio))

    def _zero_contour(self, scores: Array) -> Array:
        heights = scores.reshape(len(self._coordinates), -1)
        return trace(self._coordinates, self._coordinates, heights, levels=[0])


class _RocPlot:
    """The ROC curves of Fisher's discriminant and of f/g."""

    def __init__(self, lab: Lab) -> None:
        description = _("The ROC curves of Fisher's discriminant and of f/g.")
        axes = lab.axes(description, 380, 390, box_aspect=1)
        frame_roc(axes)
        fisher_look = method_look("Fisher", marker="", linestyle="-", linewidth=3)
        self._fisher_curve = moving_line(axes, **fisher_look)
        self._bound_curve = moving_line(axes, label=_("the bound, f/g"), **BOUND_LOOK)
        legend_above(axes, 1)

    def update(self, fisher_alpha: Array, fisher_efficiency: Array, bound: Roc) -> None:
        self._fisher_curve.set_data(fisher_alpha, fisher_efficiency)
        show_roc(self._bound_curve, bound.alpha, bound.efficiency)
