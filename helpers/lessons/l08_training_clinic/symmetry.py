"""Lesson 8: four troubles of real nets, each before and after its cure."""

from functools import lru_cache

import numpy as np

from helpers.datasets import shapes
from helpers.labs.lab import Lab
from helpers.labs.readout import fill, sentences
from helpers.language import _
from helpers.lessons.l08_training_clinic.before_after import NETS, BeforeAfter
from helpers.networks import optimizers
from helpers.networks.experiment import Outcome, record_history, uniform_starts
from helpers.networks.network import perceptron
from helpers.plots.style import INK, moving_line, with_gaps
from helpers.work import finish

ROWS = 100


def symmetry() -> Lab:
    """A 2-6-1 net whose hidden neurons start as copies of one, without and with a random nudge."""
    lab, network = Lab(_("Six neurons that act as one")), perceptron(2, (6,))
    nudge = lab.log_slider(_("random nudge up to ±"), 1e-8, 1, 0.1, steps=1)
    frame = BeforeAfter(lab, shapes.draw("rings", rows=ROWS), epochs=200)
    lines = [
        moving_line(plane.axes, color=INK, linewidth=0.9, linestyle=":") for plane in frame.planes
    ]
    copies = uniform_starts(network, NETS)
    hidden, output = network.tables(copies)
    hidden[:], output[..., :-1] = hidden[:, :1], output[..., :1] / 6

    @lru_cache(maxsize=8)
    def train(nudge: float) -> Outcome:
        start, ball = (
            copies + nudge * uniform_starts(network, NETS, 1),
            optimizers.Momentum(0.1, 0.9),
        )
        return Outcome.of(
            network,
            finish(record_history(network.gradient, ball, start, frame.rows, 200)),
            frame.rows,
            4,
        )

    @lab.draw
    def draw() -> str:
        outcomes, counts = (train(0), train(nudge.value)), []
        for line, outcome in zip(lines, outcomes, strict=True):
            table = network.tables(outcome.weights[frame.shown])[0]
            # As complex numbers: the point of each line nearest to 0, and far along it both ways.
            normal = table[:, :1] + 1j * table[:, 1:2]
            ends = normal / abs(normal) * (-table[:, 2:] / abs(normal) + [10j, -10j])
            line.set_data(*with_gaps(ends.real, ends.imag))
            alike = np.abs(table - table[:, np.newaxis]).max(axis=-1) < 0.01
            counts.append(len(set(alike.argmax(axis=1))))
        text = _(
            "Different hidden neurons (dotted lines): {untreated} untreated, {treated} treated."
        )
        remark = fill(text, untreated=counts[0], treated=counts[1])
        return frame.update(network, *outcomes) + sentences(remark)

    return lab
