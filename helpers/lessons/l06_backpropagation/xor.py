"""The lab `xor`, in which the learner solves XOR by hand with one hidden layer."""

from dataclasses import replace

import numpy as np

from helpers.arrays import Array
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

HIDDEN_WEIGHTS = (2, 2)  # the same for both hidden neurons
OUTPUT_WEIGHTS = (2, -2)
LINEAR = Rescaling(-8, 8, -1, 1)  # a = z/8, so that the activations fit the second picture
MARK_SIZE = 1.1


def xor() -> Lab:
    """Solve XOR by hand, with a 2-2-1 net whose weights are fixed and whose biases are on sliders.

    The first picture shows the four inputs. The second shows where the hidden layer moves them,
    and the output neuron's straight boundary there.
    """
    return _XorLab().lab


class _XorLab:
    def __init__(self) -> None:
        self._data = switches()
        self.lab = Lab(_("Two lines instead of one"))
        self._b1 = self.lab.slider(_("bias of hidden neuron 1"), -5, 5, 0.75, step=0.25)
        self._b2 = self.lab.slider(_("bias of hidden neuron 2"), -5, 5, -0.25, step=0.25)
        self._b_out = self.lab.slider(_("bias of the output"), -5, 5, -2, step=0.25)
        self._linear = self.lab.switch(_("hidden neurons without tanh"))
        self._add_input_plane()
        self._add_hidden_plane()
        self.lab.draw(self._draw)

    def _add_input_plane(self) -> None:
        description = _(
            "The four positions of the switches, the lines of the two hidden neurons, and the "
            "net's verdict as colour."
        )
        axes = self.lab.axes(description, 380, 390)
        self._input_plane = Regions(axes, self._data, size=MARK_SIZE)
        self._hidden_boundaries = [
            moving_line(axes, color=GREEN, linestyle="--", label="z₁ = 0"),
            moving_line(axes, color=PURPLE, linestyle=":", label="z₂ = 0"),
        ]
        self._mistake_rings = ring_marks(axes, MARK_SIZE, _("mistake"))
        legend_above(axes, 2, list(self._hidden_boundaries), _("what the net is given"))

    def _add_hidden_plane(self) -> None:
        hidden_data = replace(
            self._data,
            feature_labels=[_("hidden activation a₁"), _("hidden activation a₂")],
            extent=np.array([[-1.2, -1.2], [1.2, 1.2]]),
        )
        description = _(
            "The same four rows at their two hidden activations, with the straight boundary of the "
            "output neuron."
        )
        axes = self.lab.axes(description, 410, 390)
        self._hidden_plane = Plane(axes, hidden_data, size=MARK_SIZE, columns=4)
        self._hidden_plane.frame(hidden_data, _("what the output neuron is given"))

    def _draw(self) -> str:
        X = self._data.X
        t = self._data.t
        network = perceptron(2, (2,), LINEAR if self._linear.value else TANH)
        hidden_neurons = np.array(
            [[*HIDDEN_WEIGHTS, self._b1.value], [*HIDDEN_WEIGHTS, self._b2.value]]
        )
        output_neuron = np.array([*OUTPUT_WEIGHTS, self._b_out.value])
        weights = flat([hidden_neurons, np.array([output_neuron])])
        hidden, output = network.forward(weights, with_ones(X))
        hidden_activations = hidden.a.T  # a row for each example

        self._input_plane.update(network.scores(weights, self._input_plane.inputs))
        x1 = np.array([-2, 2])
        for line, (w1, w2, b) in zip(self._hidden_boundaries, hidden_neurons, strict=True):
            line.set_data(x1, -(w1 * x1 + b) / w2)
        is_wrong = mistakes(output_neuron, with_ones(hidden_activations), t)
        self._mistake_rings.set_data(*X[is_wrong].T)
        self._hidden_plane.update(output_neuron, hidden_activations, t)

        rows = map(_table_row, X, hidden_activations, output.a.ravel().tolist(), t.tolist())
        hidden_data = replace(self._data, X=hidden_activations)
        return table(rows) + sentences(mistake_count(output_neuron, hidden_data))


def _table_row(x: Array, a: Array, a_out: float, t: float) -> tuple[str, str, str]:
    """Return the cells that follow one example through the net."""
    x1, x2 = x
    a1, a2 = a
    result = _("→ output {a}, target {t}")
    return (
        f"x = ({number(x1, 0, sign=True)}, {number(x2, 0, sign=True)})",
        f"→ (a₁, a₂) = ({number(a1, sign=True)}, {number(a2, sign=True)})",
        result.format(a=number(a_out, sign=True), t=number(t, 0, sign=True)),
    )
