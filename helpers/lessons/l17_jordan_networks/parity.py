"""Lesson 17: toggle bits, step through time, and watch the context neuron."""

from functools import lru_cache

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.jordan import Jordan
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, percent, sentences
from helpers.labs.timeline import Timeline
from helpers.language import N_, _
from helpers.lessons.l17_jordan_networks.step_table import StepTable
from helpers.plots.style import (
    GREEN,
    GREY,
    legend_above,
    moving_line,
    moving_marks,
)

FIRST_BITS = np.array([0, 1, 0, 0, 1, 1, 0, 1, 0, 0.0])
STEPS = len(FIRST_BITS)
TASKS = {
    "parity": N_("an odd number of ones so far?"),
    "echo": N_("was the bit before a one?"),
}


def targets(task: str, bits: Array) -> Array:
    ones = bits.cumsum(axis=-1)
    answers = {"parity": ones % 2, "echo": np.insert(bits, 0, 0, axis=-1)[..., :-1]}
    return np.where(answers[task], 1.0, -1.0)


@lru_cache(maxsize=6)
def trained(task: str, memory: bool, seed: int = 0) -> tuple[Jordan, float]:
    """The net, and its accuracy on new streams that are ten times as long."""
    rng = np.random.default_rng(seed)
    bits, new = (rng.integers(0, 2, (100, steps)) * 1.0 for steps in (8, 80))
    net = Jordan(memory=memory, seed=seed).fit(bits, targets(task, bits))
    return net, float(np.mean(net.predict(new) * targets(task, new) > 0))


def parity(outputs_in_time: Function | None = None) -> Lab:
    """The learner's `outputs_in_time(step, bits)` may carry the context from step to step."""
    driver, bits = LearnerFunction("outputs_in_time", outputs_in_time), FIRST_BITS.copy()
    lab = Lab(_("One neuron of memory"))
    task = lab.choice(_("the task"), {_(words): name for name, words in TASKS.items()})
    memory = lab.switch(_("with the link back"), True)
    timeline = Timeline(lab, _("time step"), STEPS - 1, 4, seconds=0.8)
    lab.on_reset = lambda: np.copyto(bits, FIRST_BITS)
    description = _(
        "A table with a column for each step: the bit, the context, the output and the target. A "
        "click on a column toggles its bit."
    )
    table = StepTable(axes := lab.axes(description, 590, 270), STEPS)

    def toggle(pointer: Pointer) -> None:
        if pointer.pressed:
            step = int(np.clip(round(pointer.position[0]), 0, STEPS - 1))
            bits[step] = 1 - bits[step]

    lab.on_pointer(axes, toggle)
    description = _("The net's output against the context, for the bit 0 and for the bit 1.")
    axes = lab.axes(description, 300, 270, xlim=(-1.1, 1.1), ylim=(-1.1, 1.1))
    axes.set(xlabel=_("context c"), ylabel=_("output a"), xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    curves = (
        moving_line(axes, color=GREY, linestyle="--", label="x = 0"),
        moving_line(axes, label="x = 1"),
    )
    dot = moving_marks(axes, color=GREEN, markersize=11, label=_("now"))
    legend_above(axes, 3)

    @lab.draw
    def draw() -> str:
        (net, accuracy), now = trained(task.value, memory.value), timeline.show()
        (a, c), t = _run(driver, net, bits), targets(task.value, bits)
        table.update(bits, c, a, t, now)
        for bit, curve in enumerate(curves):
            curve.set_data(contexts := np.linspace(-1, 1, 60), net.step(bit, contexts))
        dot.set_data([c[now]], [a[now]])
        state = _("Step {n}: x = {x} and c = {c} give a = {a}.")
        values = {"x": int(bits[now]), "c": number(c[now]), "a": bold(number(a[now]))}
        verdict = _("The verdict is right.") if a[now] * t[now] > 0 else _("The verdict is wrong.")
        test = _("Trained on streams of 8 bits, the net gets {right} right on new streams of 80.")
        return sentences(fill(state, n=now, **values), verdict) + sentences(
            fill(test, right=bold(percent(accuracy, 0))), driver.note
        )

    return lab


def _run(driver: LearnerFunction, net: Jordan, bits: Array) -> tuple[Array, Array]:
    """The outputs, and the contexts that the net was really given."""
    contexts = []

    def step(bit: float, context: float) -> float:
        contexts.append(net.memory * context)
        return float(net.step(bit, context))

    outputs = driver(step=step, bits=bits)
    return outputs, np.array(contexts[-STEPS:])  # the driver runs the course's version first
