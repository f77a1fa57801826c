"""Lesson 0: sort the animals by their teeth alone."""

import numpy as np

from helpers.datasets.catalogue import animals
from helpers.labs.lab import Lab
from helpers.labs.readout import fill, number, sentences
from helpers.language import _
from helpers.lessons.shared.remarks import mistake_count
from helpers.networks import neuron
from helpers.plots.plane import Plane

SHARP = 1000  # a weight so large that the tanh is a step


def threshold() -> Lab:
    """One slider moves a vertical boundary."""
    data = animals()
    lab = Lab(_("Sort the animals by their teeth"))
    limit = lab.slider(_("dangerous above tooth size"), 0, 4, 0.75)
    description = _(
        "24 animals by tooth size and eye size. A vertical line splits them by tooth size, "
        "and the animals on the wrong side are ringed."
    )
    plane = Plane(lab.axes(description, 400, 370), data, columns=4, key=False)

    @lab.draw
    def draw() -> str:
        # A tooth exactly at the limit is not above it, however the two are rounded.
        weights = SHARP * np.array([1, 0, -limit.value - 1e-9])
        plane.update(weights, data.X, data.t)
        wrong = np.flatnonzero(neuron.mistakes(weights, neuron.with_ones(data.X), data.t))
        rule = _("Your rule: an animal is dangerous if its tooth size is above {limit}.")
        return sentences(fill(rule, limit=number(limit.value))) + sentences(
            mistake_count(weights, data),
            fill(_("Wrong: {names}."), names=", ".join(data.row_names[row] for row in wrong)),
        )

    return lab
