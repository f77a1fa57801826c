"""The lab in which the learner toggles bits, steps through time, and watches the context neuron."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from helpers.arrays import Array
from helpers.classifiers.jordan import Jordan
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, percent, sentences
from helpers.labs.timeline import Timeline
from helpers.language import N_, _
from helpers.lessons.l17_jordan_networks.step_table import StepTable, Trace
from helpers.plots.style import GREEN, GREY, legend_above, moving_line, moving_marks

FIRST_BITS = np.array([0, 1, 0, 0, 1, 1, 0, 1, 0, 0], dtype=float)
STEPS = len(FIRST_BITS)
TASKS = {
    "parity": N_("an odd number of ones so far?"),
    "echo": N_("was the bit before a one?"),
}
STREAMS = 100  # for training, and as many for the test
TRAINING_LENGTH = 8  # bits in each stream
TEST_LENGTH = 80


class TrainedNet(NamedTuple):
    """A Jordan net, and its accuracy on new streams that are longer than its training streams."""

    net: Jordan
    accuracy: float


def parity(outputs_in_time: Function | None = None) -> Lab:
    """Show how a trained Jordan net reads ten bits, and what its context neuron remembers.

    A click on the table toggles a bit. The link back to the context can be switched off.

    Parameters
    ----------
    outputs_in_time : callable, optional
        Your `outputs_in_time(step, bits)`, which then carries the context from step to step. It
        must call `step(bit, context)` once for each of the ten bits, and return the outputs.
    """
    learner_function = LearnerFunction("outputs_in_time", outputs_in_time)
    bits = FIRST_BITS.copy()

    lab = Lab(_("One neuron of memory"))
    task = lab.choice(_("the task"), {_(question): name for name, question in TASKS.items()})
    memory = lab.switch(_("with the link back"), True)
    timeline = Timeline(lab, _("time step"), STEPS - 1, 4, seconds=0.8)
    description = _(
        "A table with a column for each step: the bit, the context, the output and the target. A "
        "click on a column toggles its bit."
    )
    table_axes = lab.axes(description, 590, 270)
    table = StepTable(table_axes, STEPS)
    response_plot = _ResponsePlot(lab)

    def toggle_bit(pointer: Pointer) -> None:
        if pointer.pressed:
            step = int(np.clip(round(pointer.position[0]), 0, STEPS - 1))
            bits[step] = 1 - bits[step]

    def restore_bits() -> None:
        bits[:] = FIRST_BITS

    lab.on_pointer(table_axes, toggle_bit)
    lab.on_reset = restore_bits

    @lab.draw
    def draw() -> str:
        net, accuracy = trained(task.value, memory.value)
        now = timeline.show()
        trace = _read_bits(learner_function, net, bits, task.value)
        table.update(trace, now)
        response_plot.update(net, trace.contexts[now], trace.outputs[now])
        text = _("Trained on streams of 8 bits, the net gets {right} right on new streams of 80.")
        test_result = fill(text, right=bold(percent(accuracy, 0)))
        return _describe_step(trace, now) + sentences(test_result, learner_function.note)

    return lab


@lru_cache(maxsize=6)
def trained(task: str, memory: bool, seed: int = 0) -> TrainedNet:
    """Train a net on random streams of bits, and return it with its accuracy on new ones.

    Parameters
    ----------
    task : {"parity", "echo"}
        The question that the net must answer after each bit.
    memory : bool
        Whether the net has its link back to the context.
    seed : int
        Fixes the streams and the training.
    """
    rng = np.random.default_rng(seed)
    training_bits = rng.integers(0, 2, (STREAMS, TRAINING_LENGTH)).astype(float)
    test_bits = rng.integers(0, 2, (STREAMS, TEST_LENGTH)).astype(float)
    net = Jordan(memory=memory, seed=seed).fit(training_bits, _targets(task, training_bits))
    is_right = net.predict(test_bits) * _targets(task, test_bits) > 0
    return TrainedNet(net, float(np.mean(is_right)))


def _targets(task: str, bits: Array) -> Array:
    """Return +1 for yes and -1 for no, for each of the `bits[..., step]`."""
    if task == "parity":
        ones_so_far = bits.cumsum(axis=-1)
        is_yes = ones_so_far % 2 == 1
    else:
        bit_before = np.zeros_like(bits)
        bit_before[..., 1:] = bits[..., :-1]
        is_yes = bit_before == 1
    return np.where(is_yes, 1.0, -1.0)


def _read_bits(outputs_in_time: LearnerFunction, net: Jordan, bits: Array, task: str) -> Trace:
    """Run the net over the bits, and record the contexts that it was really given."""
    contexts = []

    def step(bit: float, context: float) -> float:
        contexts.append(context if net.memory else 0.0)
        return float(net.step(bit, context))

    outputs = outputs_in_time(step=step, bits=bits)
    # A `LearnerFunction` runs the course's solution before the learner's, so take the last calls.
    return Trace(bits, np.array(contexts[-STEPS:]), outputs, _targets(task, bits))


class _ResponsePlot:
    """The net's output against its context, for each value of the bit."""

    def __init__(self, lab: Lab) -> None:
        description = _("The net's output against the context, for the bit 0 and for the bit 1.")
        axes = lab.axes(description, 300, 270, xlim=(-1.1, 1.1), ylim=(-1.1, 1.1))
        axes.set(xlabel=_("context c"), ylabel=_("output a"), xticks=[-1, 0, 1], yticks=[-1, 0, 1])
        self._curve_for_0 = moving_line(axes, color=GREY, linestyle="--", label="x = 0")
        self._curve_for_1 = moving_line(axes, label="x = 1")
        self._dot = moving_marks(axes, color=GREEN, markersize=11, label=_("now"))
        legend_above(axes, 3)

    def update(self, net: Jordan, context: float, output: float) -> None:
        contexts = np.linspace(-1, 1, 60)
        self._curve_for_0.set_data(contexts, net.step(0, contexts))
        self._curve_for_1.set_data(contexts, net.step(1, contexts))
        self._dot.set_data([context], [output])


def _describe_step(trace: Trace, now: int) -> Markup:
    values = fill(
        _("Step {n}: x = {x} and c = {c} give a = {a}."),
        n=now,
        x=int(trace.bits[now]),
        c=number(trace.contexts[now]),
        a=bold(number(trace.outputs[now])),
    )
    is_right = trace.outputs[now] * trace.targets[now] > 0
    verdict = _("The verdict is right.") if is_right else _("The verdict is wrong.")
    return sentences(values, verdict)
