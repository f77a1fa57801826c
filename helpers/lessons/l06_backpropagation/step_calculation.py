"""One round of backpropagation through a 2-3-1 net, as twelve stages of written working."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.labs.readout import factor, number
from helpers.language import _
from helpers.lessons.l06_backpropagation.network_plot import Text
from helpers.networks.network import Record

STAGES = 12
SUBSCRIPTS = "₁₂₃"
OUTPUT_BOX, COST_BOX, COST_LINK = 5, 6, 9


class Stage(NamedTuple):
    heading: str
    lines: list[str]
    box: int | None = None
    links: tuple[int, ...] = ()
    backwards: bool = False


def _times(*factors: tuple[float, int]) -> str:
    return " · ".join(factor(number(value, digits)) for value, digits in factors)


def _sum(row: Array, inputs: Iterable[float]) -> str:
    products = (_times((w, 2), (x, 2)) for w, x in zip(row[:-1], inputs, strict=True))
    return " + ".join([*products, factor(number(row[-1]))])


class Working:
    """`slopes` has a table for each layer, whose last column is δ."""

    def __init__(self, records: list[Record], slopes: list[Array], t: float, cost: float) -> None:
        self._hidden, self._output = records
        self._slopes, self._t, self._cost = slopes, t, cost
        self._x, self._a = self._hidden.x[:2, 0], self._hidden.a[:, 0]
        self._a_out, self._delta_out = self._output.a.item(), slopes[1][0, -1]

    def stages(self) -> list[Stage]:
        return [
            Stage(_("The inputs are in place. Press Step."), []),
            *map(self._hidden_forward, range(3)),
            self._output_forward(),
            self._cost_stage(),
            self._output_delta(),
            self._output_slopes(),
            *map(self._hidden_delta, range(3)),
            self._hidden_slopes(),
        ]

    def texts(self, stage: int) -> tuple[list[Text], list[Text]]:
        """For the boxes and for the links, as far as they are known at this stage."""

        def known(first: int, text: str) -> str:
            return text if stage >= first else ""

        def neuron(record: Record, j: int, slopes: Any, forward: int, backward: int) -> Text:
            z, a = f"z = {number(record.z[j, 0])}", f"a = {number(record.a[j, 0])}"
            lines = f"b = {number(record.table[j, -1])}", known(forward, z), known(forward, a)
            return Text(lines, known(backward, f"δ = {number(slopes[j, -1], 3)}"))

        boxes = [
            *(Text([f"x{SUBSCRIPTS[i]} = {number(x)}"]) for i, x in enumerate(self._x)),
            *(neuron(self._hidden, j, self._slopes[0], 1 + j, 8 + j) for j in range(3)),
            neuron(self._output, 0, self._slopes[1], 4, 6),
            Text([f"t = {number(self._t, 0, True)}", known(5, f"Cₓ = {number(self._cost, 3)}")]),
        ]
        links = [
            Text([number(w)], known(first, number(slope, 3)))
            for record, slopes, first in zip(
                (self._hidden, self._output), self._slopes, (11, 7), strict=True
            )
            for w, slope in np.dstack([record.table, slopes])[:, :-1].reshape(-1, 2)
        ]
        return boxes, links

    def _hidden_forward(self, j: int) -> Stage:
        s, z = SUBSCRIPTS[j], number(self._hidden.z[j, 0])
        lines = [
            f"z{s} = w{s}₁x₁ + w{s}₂x₂ + b{s} = {_sum(self._hidden.table[j], self._x)} = {z}",
            f"a{s} = tanh z{s} = {number(self._a[j])}",
        ]
        heading = _("Forward: hidden neuron {j}.").format(j=j + 1)
        return Stage(heading, lines, 2 + j, (2 * j, 2 * j + 1))

    def _output_forward(self) -> Stage:
        lines = [
            f"z = {_sum(self._output.table[0], self._a)} = {number(self._output.z.item())}",
            f"a = tanh z = {number(self._a_out)}",
        ]
        heading = _("Forward: the output neuron, whose inputs are the hidden activations.")
        return Stage(heading, lines, OUTPUT_BOX, (6, 7, 8))

    def _cost_stage(self) -> Stage:
        error = f"{number(self._t, 0)} − {factor(number(self._a_out))}"
        line = f"Cₓ = ½(t − a)² = ½({error})² = {number(self._cost, 3)}"
        return Stage(_("The forward pass ends at the cost."), [line], COST_BOX, (COST_LINK,))

    def _output_delta(self) -> Stage:
        product = _times((self._a_out - self._t, 3), (1 - self._a_out**2, 3))
        line = f"δₒ = (a − t) · (1 − a²) = {product} = {number(self._delta_out, 3)}"
        heading = _("Backward: the output's error signal, as for a single neuron.")
        return Stage(heading, [line], OUTPUT_BOX, (COST_LINK,), backwards=True)

    def _output_slopes(self) -> Stage:
        lines = [
            f"∂Cₓ/∂wₒ{s} = δₒ · a{s} = {_times((self._delta_out, 3), (a, 2))} = {number(slope, 3)}"
            for s, a, slope in zip(SUBSCRIPTS, self._a, self._slopes[1][0, :-1], strict=True)
        ]
        heading = _("The slope of a link: δ at its end, times the activation at its start.")
        return Stage(heading, lines, None, (6, 7, 8), backwards=True)

    def _hidden_delta(self, j: int) -> Stage:
        s, w, delta = SUBSCRIPTS[j], self._output.table[0, j], self._slopes[0][j, -1]
        product = _times((self._delta_out, 3), (w, 2), (1 - self._a[j] ** 2, 3))
        line = f"δ{s} = δₒ · wₒ{s} · (1 − a{s}²) = {product} = {number(delta, 3)}"
        heading = _("Backward: the error travels along the link to hidden neuron {j}.")
        return Stage(heading.format(j=j + 1), [line], 2 + j, (6 + j,), backwards=True)

    def _hidden_slopes(self) -> Stage:
        *slopes, delta = self._slopes[0][0]
        lines = [
            f"∂Cₓ/∂w₁{s} = δ₁ · x{s} = {_times((delta, 3), (x, 2))} = {number(slope, 3)}"
            for s, x, slope in zip(SUBSCRIPTS[:2], self._x, np.array(slopes), strict=True)
        ]
        heading = _("The same rule gives the other six slopes. The first two are:")
        return Stage(heading, lines, None, tuple(range(6)), backwards=True)
