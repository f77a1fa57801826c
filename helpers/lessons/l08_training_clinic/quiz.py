"""The lab in which the learner names a training problem from its learning curve."""

from functools import lru_cache

import numpy as np
from markupsafe import Markup
from matplotlib.lines import Line2D

from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.lessons.l08_training_clinic.quiz_cases import PROBLEMS, STEPS, Problem, make_case
from helpers.plots.style import GREY, legend_above, moving_line

GOAL = 0.05
NO_ANSWER = ""


def quiz() -> Lab:
    """Show one learning curve after another, and ask what has gone wrong in its training.

    Only the first answer for each curve counts towards the score.
    """
    return _QuizLab()


class _QuizLab(Lab):
    def __init__(self) -> None:
        super().__init__(_("What is wrong with this net?"))
        self._make_case = lru_cache(maxsize=1)(make_case)
        self._case_number = 0
        self._first_answer_was_right: dict[int, bool] = {}  # by the number of the case

        options = {_("choose ..."): NO_ANSWER}
        for problem in PROBLEMS:
            options[_(problem.name)] = problem.name
        self._answer_menu = self.choice(_("your diagnosis"), options)
        self.button(_("Next patient"), self._next_case)
        self.on_reset = self._start_over
        self._curve = self._add_learning_curve()
        self.draw(self._show)

    def _add_learning_curve(self) -> Line2D:
        description = _(
            "The mean cost of the patient after each of 400 steps. The text below samples it."
        )
        axes = self.axes(description, 620, 290, xlim=(0, STEPS), ylim=(0, 1.5))
        axes.set(xlabel=_("steps"), ylabel=_("mean cost of all rows"), yticks=[0, 0.5, 1, 1.5])
        curve = moving_line(axes, linewidth=1.2, label=_("the patient"))
        axes.axhline(GOAL, color=GREY, linestyle=":", label=_("the goal, which this net can reach"))
        legend_above(axes, 2)
        return curve

    def _next_case(self) -> None:
        self._case_number += 1
        self._answer_menu.value = NO_ANSWER

    def _start_over(self) -> None:
        self._first_answer_was_right.clear()
        self._case_number = 0
        self._answer_menu.value = NO_ANSWER

    def _show(self) -> str:
        problem, costs = self._make_case(self._case_number)
        self._curve.set_data(np.arange(len(costs)), costs)
        answer = self._answer_menu.value
        if answer != NO_ANSWER:
            self._first_answer_was_right.setdefault(self._case_number, answer == problem.name)
        first_answers = list(self._first_answer_was_right.values())
        samples = ", ".join(number(cost, 1) for cost in costs[::100])
        score = _("Right at the first try: {right} of {tried}.")
        summary = sentences(
            fill(_("Patient {number}."), number=bold(self._case_number + 1)),
            fill(_("Its cost at every 100th step: {samples}."), samples=samples),
            fill(score, right=first_answers.count(True), tried=len(first_answers)),
        )
        return summary + _feedback(answer, problem)


def _feedback(answer: str, problem: Problem) -> Markup:
    if answer == NO_ANSWER:
        return Markup()
    if answer == problem.name:
        return sentences(bold(_("✓ Right.")), _(problem.appearance), _(problem.remedy))
    named = next(other for other in PROBLEMS if other.name == answer)
    return sentences(bold(_("✗ Not quite.")), _("That would look like this:"), _(named.appearance))
