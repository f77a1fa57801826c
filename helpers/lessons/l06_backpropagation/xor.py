"""Lesson 6: solve XOR by hand, and see what the hidden layer does to the four points."""

from dataclasses import replace

import numpy as np

from helpers.datasets.shapes import switches
from helpers.labs.lab import Lab
from helpers.labs.readout import number, sentences, table
from helpers.language import _
from helpers.lessons.shared.remarks import mistake_count
from helpers.networks.activations import TANH, Rescaling
from helpers.networks.network import flat, perceptron, with_ones
from helpers.networks.neuron import mistakes
from helpers.plots.plane import Plane, ring_marks
from helpers.plots.regions import Regions
from helpers.plots.style import GREEN, PURPLE, legend_above, moving_line


def xor() -> Lab:
    """A 2-2-1 net with fixed weights, whose three biases are on sliders."""
    data = switches()
    X, T = data.X, data.t
    seen = replace(
        data,
        feature_labels=[_("hidden activation a₁"), _("hidden activation a₂")],
        extent=np.array([[-1.2, -1.2], [1.2, 1.2]]),
    )
    lab = Lab(_("Two lines instead of one"))
    b1 = lab.slider(_("bias of hidden neuron 1"), -5, 5, 0.75, step=0.25)
    b2 = lab.slider(_("bias of hidden neuron 2"), -5, 5, -0.25, step=0.25)
    b_out = lab.slider(_("bias of the output"), -5, 5, -2, step=0.25)
    linear = lab.switch(_("hidden neurons without tanh"))

    description = _(
        "The four positions of the switches, the lines of the two hidden neurons, and the net's "
        "verdict as colour."
    )
    plane = Regions(lab.axes(description, 380, 390), data, size=1.1)
    lines = [
        moving_line(plane.axes, color=colour, linestyle=dashes, label=name)
        for colour, dashes, name in ((GREEN, "--", "z₁ = 0"), (PURPLE, ":", "z₂ = 0"))
    ]
    rings = ring_marks(plane.axes, 1.1, _("mistake"))
    legend_above(plane.axes, 2, list(lines), _("what the net is given"))
    description = _(
        "The same four rows at their two hidden activations, with the straight boundary of the "
        "output neuron."
    )
    hidden = Plane(lab.axes(description, 410, 390), seen, size=1.1, columns=4)
    hidden.frame(seen, _("what the output neuron is given"))

    @lab.draw
    def draw() -> str:
        network = perceptron(2, (2,), Rescaling(-8, 8, -1, 1) if linear.value else TANH)
        tables = np.array([[2, 2, b1.value], [2, 2, b2.value]]), np.array([[2, -2, b_out.value]])
        plane.update(network.scores(flat(tables), plane.inputs))
        for line, bias in zip(lines, tables[0][:, 2], strict=True):
            line.set_data([-2, 2], [2 - bias / 2, -2 - bias / 2])
        first, output = network.forward(flat(tables), with_ones(X))
        hidden.update(tables[1][0], first.a.T, T)
        rings.set_data(*X[mistakes(tables[1][0], with_ones(first.a.T), T)].T)
        rows = (
            (
                "x = ({}, {})".format(*(number(xi, 0, sign=True) for xi in x)),
                "→ (a₁, a₂) = ({}, {})".format(*(number(ai, sign=True) for ai in a)),
                _("→ output {a}, target {t}").format(
                    a=number(out, sign=True), t=number(t, 0, True)
                ),
            )
            for x, a, out, t in zip(X, first.a.T, output.a[0], T, strict=True)
        )
        return table(rows) + sentences(mistake_count(tables[1][0], replace(seen, X=first.a.T)))

    return lab
