"""Lesson 12: drag points, and see which of them hold the boundary of an SVM."""

from dataclasses import replace

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.kernels import Gaussian, Kernel, Linear, Polynomial
from helpers.datasets import shapes
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, percent, sentences
from helpers.language import _
from helpers.lessons.l12_support_vector_machines.margin_plot import MarginPlane, _tally, solve
from helpers.plots.field import Field
from helpers.plots.plane import Points, frame_features
from helpers.plots.style import COST_COLOURS


def kernels(bell_table: Function | None = None) -> Lab:
    """The learner's `bell_table(A, B, sigma)` may be the Gaussian kernel."""
    driver, lab = LearnerFunction("bell_table", bell_table), Lab(_("Bending the street"))
    shape = lab.choice(_("data"), {_(shapes.SHAPES[s][0]): s for s in ("rings", "xor", "moons")})
    others: dict[str, Kernel] = {_("linear"): Linear()}
    others |= {_("polynomial, degree {n}").format(n=n): Polynomial(n) for n in (2, 3)}
    kernel = lab.choice(_("kernel"), {name: name for name in (_("Gaussian"), *others)})
    C = lab.log_slider(_("price C"), 0.01, 100, 1, steps=4)
    sigma = lab.log_slider(_("width σ of the Gaussian"), 0.1, 10, 1, steps=10)
    data = new = shapes.draw("rings")
    held: int | None = None  # until the learner chooses, the row of the largest vote
    dragging = False

    def new_data() -> None:
        nonlocal data, new, held
        data, held = shapes.draw(shape.value, rows=60, noise=0.35), None
        new = shapes.draw(shape.value, rows=1000, noise=0.35, seed=1)

    def drag(pointer: Pointer) -> None:
        nonlocal data, held, dragging
        if pointer.pressed:
            dragging = (row := pointer.nearest(data.X)) is not None
            held = held if row is None else row
        elif dragging:
            is_held = np.arange(len(data.t))[:, np.newaxis] == held
            data = replace(data, X=np.where(is_held, pointer.position, data.X))

    def table(A: Array, B: Array) -> Array:
        if kernel.value in others:
            return others[kernel.value].table(A, B)
        if driver.is_own:
            return np.asarray(driver(A=A, B=B, sigma=sigma.value))
        return Gaussian(sigma.value).table(A, B)

    new_data()
    lab.on_change(shape, new_data)
    lab.on_reset = new_data
    description = _(
        "The points, the boundary and the edges of the margin. Support vectors have a ring. The "
        "pointer chooses and drags a point."
    )
    plane = MarginPlane(lab.axes(description, 400, 400), data, 0.8)
    lab.on_pointer(plane.axes, drag)
    description = _("The kernel between the chosen point and every place in the plane.")
    frame_features(axes := lab.axes(description, 390, 400, box_aspect=1), data)
    axes.set_title(_("K(chosen point, x)"))
    reach, chosen = Field(axes, COST_COLOURS, 64), Points(axes, 1.3)
    reach.add_key("K", {0: _("low"), 1: _("high")})

    @lab.draw
    def draw() -> str:
        sigma.disabled = kernel.value in others
        own = table(data.X, data.X)
        solution, support = solve(own, data.t, C.value, 1e-3)
        on_grid = table(plane.places, data.X)
        plane.show(on_grid @ solution.votes + solution.bias, data, support)
        row = int(np.abs(solution.votes).round(2).argmax()) if held is None else held
        likeness = on_grid[:, row].reshape(64, 64)
        low, high = (likeness.min(), likeness.max()) if sigma.disabled else (0, 1)
        reach.update_shares((likeness - low) / ((high - low) or 1))
        chosen.update(data.X[[row]], data.t[[row]])
        wrong = np.mean((table(new.X, data.X) @ solution.votes + solution.bias) * new.t <= 0)
        text = _("Of 1,000 new points, {wrong} are wrong.")
        point = _("The chosen point has the vote {vote}, and its K runs from {low} to {high}.")
        values = {"vote": solution.votes[row], "low": likeness.min(), "high": likeness.max()}
        return _tally(
            solution, support, data.t * (own @ solution.votes + solution.bias)
        ) + sentences(
            fill(text, wrong=bold(percent(float(wrong), 0))),
            fill(point, **{key: number(value, 1) for key, value in values.items()}),
            driver.note,
        )

    return lab
