"""Lesson 0: sort the animals by their teeth alone."""

import numpy as np

from helpers.datasets.catalogue import animals
from helpers.labs.lab import Lab
from helpers.labs.readout import fill, number, sentences
from helpers.language import _
from helpers.lessons.shared.remarks import mistake_count
from helpers.networks import neuron
from helpers.plots.plane import Plane

STEEPNESS = 1000  # a weight so large that the tanh is a step
ROUNDING_MARGIN = 1e-9  # keeps a tooth exactly at the limit from counting as above it


def threshold() -> Lab:
    """Return a lab in which a threshold on the tooth size sorts the animals.

    A slider moves the threshold, which is a vertical line in the picture. The animals on the
    wrong side are ringed, counted and named.
    """
    data = animals()
    inputs = neuron.with_ones(data.X)
    lab = Lab(_("Sort the animals by their teeth"))
    limit = lab.slider(_("dangerous above tooth size"), 0, 4, 0.75)
    description = _(
        "24 animals by tooth size and eye size. A vertical line splits them by tooth size, "
        "and the animals on the wrong side are ringed."
    )
    plane = Plane(lab.axes(description, 400, 370), data, columns=4, key=False)

    @lab.draw
    def draw() -> str:
        # The rule is a neuron that looks at the teeth only.
        bias = -limit.value - ROUNDING_MARGIN
        weights = STEEPNESS * np.array([1, 0, bias])
        plane.update(weights, data.X, data.t)

        wrong_rows = np.flatnonzero(neuron.mistakes(weights, inputs, data.t))
        wrong_names = ", ".join(data.row_names[row] for row in wrong_rows)
        rule = fill(
            _("Your rule: an animal is dangerous if its tooth size is above {limit}."),
            limit=number(limit.value),
        )
        wrong_animals = fill(_("Wrong: {names}."), names=wrong_names)
        return sentences(rule) + sentences(mistake_count(weights, data), wrong_animals)

    return lab
