"""Lesson 12: drag points, and see which of them hold the boundary of an SVM."""

import numpy as np

from helpers.classifiers.kernels import Linear
from helpers.datasets.catalogue import animals
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences, weighted_sum
from helpers.language import _
from helpers.lessons.l12_support_vector_machines.margin_plot import MarginPlane, _tally, solve
from helpers.lessons.shared.animal_editor import AnimalEditor
from helpers.plots.plane import Points, ring_marks
from helpers.plots.style import GREY


def margin() -> Lab:
    """The linear SVM on the animals, which the pointer can move, add and remove."""
    lab = Lab(_("The widest street"))
    C = lab.log_slider(_("price C of an intrusion"), 0.01, 100, 100, steps=4)
    editor = AnimalEditor(lab, animals(), on_remove=lambda _row: None)
    lab.on_reset = editor.reset
    description = _(
        "The animals, the boundary, and the two edges of the margin. Support vectors have a ring."
    )
    plane = MarginPlane(lab.axes(description, 410, 400), editor.data, 1.0)
    lab.on_pointer(plane.axes, editor.point)
    description = _("The hinge cost against t·z, with a mark for each animal.")
    axes = lab.axes(description, 380, 400, xlim=(-2.2, 5.2), ylim=(-0.2, 3.3))
    axes.set(xlabel=_("t·z (values above 5 are drawn at 5)"), ylabel=_("hinge cost"))
    axes.plot([-3, 1, 6], [4, 0, 0], color=GREY, linewidth=1.2)
    axes.axvspan(-1, 1, color=GREY, alpha=0.12, linewidth=0)
    axes.text(0, 3.1, _("the street"), ha="center")
    on_hinge, rings = Points(axes), ring_marks(axes, 1.0, _("support vector"))

    @lab.draw
    def draw() -> str:
        data = editor.data
        if len(set(data.t)) < 2:
            plane.show(np.zeros(len(plane.places)), data, np.zeros(len(data.t), dtype=bool))
            on_hinge.update(data.X[:0], data.t[:0])
            rings.set_data([], [])
            return sentences(_("A street needs animals of both kinds."), editor.instructions())
        solution, support = solve(Linear().table(data.X, data.X), data.t, C.value, 1e-6)
        w, b = solution.votes @ data.X, solution.bias
        plane.show(plane.places @ w + b, data, support)
        margins = data.t * (data.X @ w + b)
        marks = np.column_stack([shown := margins.clip(-2, 5), np.maximum(1 - shown, 0)])
        on_hinge.update(marks, data.t)
        rings.set_data(*marks[support].T)
        text = _("z = {z}. The street is {width} wide.")
        width = number(2 / length) if (length := float(np.linalg.norm(w))) > 1e-6 else "∞"
        return (
            sentences(fill(text, z=weighted_sum(np.append(w, b), ("x₁", "x₂")), width=bold(width)))
            + _tally(solution, support, margins)
            + sentences(editor.instructions())
        )

    return lab
