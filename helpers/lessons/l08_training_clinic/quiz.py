"""Lesson 8: name the trouble from an unlabelled learning curve."""

from functools import lru_cache

import numpy as np

from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.lessons.l08_training_clinic.quiz_cases import STEPS, TROUBLES, patient
from helpers.plots.style import GREY, legend_above, moving_line

GOAL = 0.05


def quiz() -> Lab:
    """Only the first diagnosis of each patient counts."""
    lab, examine = Lab(_("What is wrong with this net?")), lru_cache(maxsize=1)(patient)
    options = {_("choose ..."): ""} | {_(trouble.name): trouble.name for trouble in TROUBLES}
    diagnosis = lab.choice(_("your diagnosis"), options)
    first_tries: dict[int, bool] = {}
    current = 0

    def call(number: int) -> None:
        nonlocal current
        current, diagnosis.value = number, ""

    def start_over() -> None:
        first_tries.clear()
        call(0)

    lab.button(_("Next patient"), lambda: call(current + 1))
    lab.on_reset = start_over
    description = _(
        "The mean cost of the patient after each of 400 steps. The text below samples it."
    )
    axes = lab.axes(description, 620, 290, xlim=(0, STEPS), ylim=(0, 1.5))
    axes.set(xlabel=_("steps"), ylabel=_("mean cost of all rows"), yticks=[0, 0.5, 1, 1.5])
    curve = moving_line(axes, linewidth=1.2, label=_("the patient"))
    axes.axhline(GOAL, color=GREY, linestyle=":", label=_("the goal, which this net can reach"))
    legend_above(axes, 2)

    @lab.draw
    def draw() -> str:
        trouble, costs = examine(current)
        curve.set_data(np.arange(len(costs)), costs)
        verdict = ""
        if diagnosis.value == trouble.name:
            verdict = sentences(bold(_("✓ Right.")), _(trouble.sign), _(trouble.cure))
        elif diagnosis.value:
            (sign,) = (_(other.sign) for other in TROUBLES if other.name == diagnosis.value)
            verdict = sentences(bold(_("✗ Not quite.")), _("That would look like this:"), sign)
        if diagnosis.value:
            first_tries.setdefault(current, diagnosis.value == trouble.name)
        samples = ", ".join(number(cost, 1) for cost in costs[::100])
        score = _("Right at the first try: {right} of {tried}.")
        return (
            sentences(
                fill(_("Patient {number}."), number=bold(current + 1)),
                fill(_("Its cost at every 100th step: {samples}."), samples=samples),
                fill(score, right=sum(first_tries.values()), tried=len(first_tries)),
            )
            + verdict
        )

    return lab
