"""The lab `margin`: drag animals, and see which of them hold the boundary of a linear SVM."""

import numpy as np

from helpers.arrays import Array, Mask
from helpers.classifiers.kernels import Linear
from helpers.datasets.catalogue import animals
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences, weighted_sum
from helpers.language import _
from helpers.lessons.l12_support_vector_machines.margin_plot import MarginPlane
from helpers.lessons.l12_support_vector_machines.svm_fit import describe_fit, fit_svm
from helpers.lessons.shared.animal_editor import AnimalEditor
from helpers.plots.plane import Points, ring_marks
from helpers.plots.style import GREY


def margin() -> Lab:
    """Show the linear SVM for the animals, which the pointer can move, add and remove.

    A slider sets C. One picture has the boundary, the margin and the support vectors, and the
    other each animal's hinge cost.
    """
    lab = Lab(_("The widest street"))
    C = lab.log_slider(_("price C of an intrusion"), 0.01, 100, 100, steps=4)
    editor = AnimalEditor(lab, animals(), on_remove=lambda _row: None)
    lab.on_reset = editor.reset
    description = _(
        "The animals, the boundary, and the two edges of the margin. Support vectors have a ring."
    )
    plane = MarginPlane(lab.axes(description, 410, 400), editor.data, size=1.0)
    lab.on_pointer(plane.axes, editor.point)
    hinge_plot = _HingePlot(lab)

    def show_animals_only() -> str:
        z = np.zeros(len(plane.places))
        is_support = np.zeros(len(editor.data.t), dtype=bool)
        plane.show(z, editor.data, is_support)
        hinge_plot.clear()
        return sentences(_("A street needs animals of both kinds."), editor.instructions())

    @lab.draw
    def draw() -> str:
        data = editor.data
        if len(set(data.t)) < 2:
            return show_animals_only()
        fit = fit_svm(Linear().table(data.X, data.X), data.t, C.value, tolerance=1e-6)
        w = fit.votes @ data.X
        b = fit.bias
        margins = data.t * (data.X @ w + b)

        plane.show(plane.places @ w + b, data, fit.is_support)
        hinge_plot.update(margins, data.t, fit.is_support)
        instructions = sentences(editor.instructions())
        return _describe_boundary(w, b) + describe_fit(fit, margins) + instructions

    return lab


def _describe_boundary(w: Array, b: float) -> str:
    length = float(np.linalg.norm(w))
    width = number(2 / length) if length > 1e-6 else "∞"
    formula = weighted_sum(np.append(w, b), ("x₁", "x₂"))
    return sentences(fill(_("z = {z}. The street is {width} wide."), z=formula, width=bold(width)))


class _HingePlot:
    """The hinge cost max(0, 1 - t·z), with a mark for each animal."""

    def __init__(self, lab: Lab) -> None:
        description = _("The hinge cost against t·z, with a mark for each animal.")
        axes = lab.axes(description, 380, 400, xlim=(-2.2, 5.2), ylim=(-0.2, 3.3))
        axes.set(xlabel=_("t·z (values above 5 are drawn at 5)"), ylabel=_("hinge cost"))
        axes.plot([-3, 1, 6], [4, 0, 0], color=GREY, linewidth=1.2)
        axes.axvspan(-1, 1, color=GREY, alpha=0.12, linewidth=0)
        axes.text(0, 3.1, _("the street"), ha="center")
        self._animals = Points(axes)
        self._support_rings = ring_marks(axes, 1.0, _("support vector"))

    def update(self, margins: Array, t: Array, is_support: Mask) -> None:
        visible_margins = margins.clip(-2, 5)
        costs = np.maximum(1 - visible_margins, 0)
        marks = np.column_stack([visible_margins, costs])
        self._animals.update(marks, t)
        self._support_rings.set_data(*marks[is_support].T)

    def clear(self) -> None:
        self._animals.update(np.empty((0, 2)), np.empty(0))
        self._support_rings.set_data([], [])
