"""One round of backpropagation through a 2-3-1 net, written out step by step."""

from typing import NamedTuple

from helpers.arrays import Array
from helpers.labs.readout import factor, number
from helpers.language import _
from helpers.lessons.l06_backpropagation.network_plot import (
    COST_BOX,
    COST_LINK,
    HIDDEN_BOXES,
    HIDDEN_LINKS,
    OUTPUT_BOX,
    OUTPUT_LINKS,
    Highlight,
    PassTexts,
)
from helpers.networks.network import Record

# The step at which each result appears. Keep them in the order of `StepCalculation.steps`.
HIDDEN_FORWARD_STEPS = (1, 2, 3)
OUTPUT_FORWARD_STEP = 4
COST_STEP = 5
OUTPUT_DELTA_STEP = 6
OUTPUT_SLOPES_STEP = 7
HIDDEN_DELTA_STEPS = (8, 9, 10)
HIDDEN_SLOPES_STEP = 11
LAST_STEP = HIDDEN_SLOPES_STEP

SUBSCRIPTS = "₁₂₃"


class Step(NamedTuple):
    """A step's heading, its lines of calculation, and the parts of the net that it works on."""

    heading: str
    lines: list[str]
    highlight: Highlight


class _Neuron(NamedTuple):
    """The numbers of one neuron, for one example."""

    w: Array
    b: float
    z: float
    a: float
    slopes: Array  # of the weights w
    delta: float


class StepCalculation:
    """The texts of one forward and one backward pass, for a single example.

    Parameters
    ----------
    records : list of Record
        The forward pass through the hidden layer and the output layer.
    slopes : list of arrays
        For each layer, a row for each neuron: the slopes of its weights, and then that of its
        bias, which is δ.
    t, cost : float
        The example's target, and its cost.
    """

    def __init__(self, records: list[Record], slopes: list[Array], t: float, cost: float) -> None:
        hidden_record, output_record = records
        hidden_slopes, output_slopes = slopes
        self._x = hidden_record.x[:-1, 0]  # without the 1 that the bias multiplies
        self._hidden_activations = hidden_record.a[:, 0]
        self._hidden = _neurons(hidden_record, hidden_slopes)
        (self._output,) = _neurons(output_record, output_slopes)
        self._t = t
        self._cost = cost

    def steps(self) -> list[Step]:
        """Return all steps of the round, from step 0 to `LAST_STEP`."""
        return [
            Step(_("The inputs are in place. Press Step."), [], Highlight()),
            self._hidden_forward(0),
            self._hidden_forward(1),
            self._hidden_forward(2),
            self._output_forward(),
            self._cost_step(),
            self._output_delta(),
            self._output_slopes(),
            self._hidden_delta(0),
            self._hidden_delta(1),
            self._hidden_delta(2),
            self._hidden_slopes(),
        ]

    def box_texts(self, step: int) -> list[PassTexts]:
        """Return the texts of the diagram's boxes, as far as they are known at this `step`."""
        texts = [PassTexts([f"x{SUBSCRIPTS[i]} = {number(x)}"]) for i, x in enumerate(self._x)]
        for j, neuron in enumerate(self._hidden):
            texts.append(
                _neuron_texts(neuron, step, HIDDEN_FORWARD_STEPS[j], HIDDEN_DELTA_STEPS[j])
            )
        texts.append(_neuron_texts(self._output, step, OUTPUT_FORWARD_STEP, OUTPUT_DELTA_STEP))
        target = f"t = {number(self._t, 0, sign=True)}"
        cost = f"Cₓ = {number(self._cost, 3)}" if step >= COST_STEP else ""
        texts.append(PassTexts([target, cost]))
        return texts

    def link_texts(self, step: int) -> list[PassTexts]:
        """Return the weight of each link, with its slope if that is known at this `step`."""
        texts = []
        for neuron in self._hidden:
            texts += _weight_texts(neuron, with_slopes=step >= HIDDEN_SLOPES_STEP)
        texts += _weight_texts(self._output, with_slopes=step >= OUTPUT_SLOPES_STEP)
        return texts

    def _hidden_forward(self, index: int) -> Step:
        neuron = self._hidden[index]
        j = SUBSCRIPTS[index]
        weighted_sum = _weighted_sum(neuron, self._x)
        lines = [
            f"z{j} = w{j}₁x₁ + w{j}₂x₂ + b{j} = {weighted_sum} = {number(neuron.z)}",
            f"a{j} = tanh z{j} = {number(neuron.a)}",
        ]
        heading = _("Forward: hidden neuron {j}.").format(j=index + 1)
        box = HIDDEN_BOXES[index]
        incoming_links = [link for link in HIDDEN_LINKS if link.end == box]
        return Step(heading, lines, Highlight(box, incoming_links))

    def _output_forward(self) -> Step:
        weighted_sum = _weighted_sum(self._output, self._hidden_activations)
        lines = [
            f"z = {weighted_sum} = {number(self._output.z)}",
            f"a = tanh z = {number(self._output.a)}",
        ]
        heading = _("Forward: the output neuron, whose inputs are the hidden activations.")
        return Step(heading, lines, Highlight(OUTPUT_BOX, OUTPUT_LINKS))

    def _cost_step(self) -> Step:
        error = f"{number(self._t, 0)} − {_factor(self._output.a)}"
        line = f"Cₓ = ½(t − a)² = ½({error})² = {number(self._cost, 3)}"
        heading = _("The forward pass ends at the cost.")
        return Step(heading, [line], Highlight(COST_BOX, [COST_LINK]))

    def _output_delta(self) -> Step:
        a = self._output.a
        product = f"{_factor(a - self._t, 3)} · {_factor(1 - a**2, 3)}"
        line = f"δₒ = (a − t) · (1 − a²) = {product} = {number(self._output.delta, 3)}"
        heading = _("Backward: the output's error signal, as for a single neuron.")
        return Step(heading, [line], Highlight(OUTPUT_BOX, [COST_LINK], backwards=True))

    def _output_slopes(self) -> Step:
        lines = []
        for index, a in enumerate(self._hidden_activations):
            j = SUBSCRIPTS[index]
            product = f"{_factor(self._output.delta, 3)} · {_factor(a)}"
            slope = self._output.slopes[index]
            lines.append(f"∂Cₓ/∂wₒ{j} = δₒ · a{j} = {product} = {number(slope, 3)}")
        heading = _("The slope of a link: δ at its end, times the activation at its start.")
        return Step(heading, lines, Highlight(links=OUTPUT_LINKS, backwards=True))

    def _hidden_delta(self, index: int) -> Step:
        neuron = self._hidden[index]
        j = SUBSCRIPTS[index]
        w = self._output.w[index]
        product = f"{_factor(self._output.delta, 3)} · {_factor(w)} · {_factor(1 - neuron.a**2, 3)}"
        line = f"δ{j} = δₒ · wₒ{j} · (1 − a{j}²) = {product} = {number(neuron.delta, 3)}"
        heading = _("Backward: the error travels along the link to hidden neuron {j}.")
        highlight = Highlight(HIDDEN_BOXES[index], [OUTPUT_LINKS[index]], backwards=True)
        return Step(heading.format(j=index + 1), [line], highlight)

    def _hidden_slopes(self) -> Step:
        first_neuron = self._hidden[0]
        lines = []
        for index, x in enumerate(self._x):
            i = SUBSCRIPTS[index]
            product = f"{_factor(first_neuron.delta, 3)} · {_factor(x)}"
            slope = first_neuron.slopes[index]
            lines.append(f"∂Cₓ/∂w₁{i} = δ₁ · x{i} = {product} = {number(slope, 3)}")
        heading = _("The same rule gives the other six slopes. The first two are:")
        return Step(heading, lines, Highlight(links=HIDDEN_LINKS, backwards=True))


def _neurons(record: Record, slopes: Array) -> list[_Neuron]:
    """Return the numbers of each neuron in a layer."""
    return [
        _Neuron(
            w=record.table[j, :-1],
            b=record.table[j, -1],
            z=record.z[j, 0],
            a=record.a[j, 0],
            slopes=slopes[j, :-1],
            delta=slopes[j, -1],
        )
        for j in range(record.layer.size)
    ]


def _neuron_texts(neuron: _Neuron, step: int, forward_step: int, delta_step: int) -> PassTexts:
    b = f"b = {number(neuron.b)}"
    z = f"z = {number(neuron.z)}" if step >= forward_step else ""
    a = f"a = {number(neuron.a)}" if step >= forward_step else ""
    delta = f"δ = {number(neuron.delta, 3)}" if step >= delta_step else ""
    return PassTexts([b, z, a], delta)


def _weight_texts(neuron: _Neuron, with_slopes: bool) -> list[PassTexts]:
    texts = []
    for w, slope in zip(neuron.w, neuron.slopes, strict=True):
        slope_text = number(slope, 3) if with_slopes else ""
        texts.append(PassTexts([number(w)], slope_text))
    return texts


def _weighted_sum(neuron: _Neuron, inputs: Array) -> str:
    """Return w₁·x₁ + w₂·x₂ + ... + b, with the numbers in it."""
    products = [f"{_factor(w)} · {_factor(x)}" for w, x in zip(neuron.w, inputs, strict=True)]
    return " + ".join([*products, _factor(neuron.b)])


def _factor(value: float, digits: int = 2) -> str:
    """Return the rounded number, in brackets if it is negative."""
    return factor(number(value, digits))
