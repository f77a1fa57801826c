"""`check`, `hint` and `solution`, as a cell shows them."""

import ast
import inspect
import re
from dataclasses import dataclass

from markupsafe import Markup

from helpers.code_texts import source_of
from helpers.exercises.calling import Function
from helpers.exercises.catalogue import find
from helpers.exercises.exercise import Exercise
from helpers.language import _

# The colour of the bar beside the message, by status.
_COLOURS = {"right": "#009E73", "wrong": "#C98A00"}
_NEUTRAL_COLOUR = "#8A8A8A"


@dataclass(frozen=True)
class Feedback:
    """A message about an exercise. As the last line of a cell, it shows itself.

    Attributes
    ----------
    status : str
        One of "not tried", "wrong", "right", "hint" and "solution".
    heading : str
        The status in the learner's language.
    message : str
        The text, in which `backticks` mark code. For a solution, all of it is code.
    """

    status: str
    heading: str
    message: str

    def __repr__(self) -> str:
        separator = "\n" if self.status == "solution" else " "
        return self.heading + separator + self.message

    def _repr_html_(self) -> str:
        if self.status == "solution":
            body = Markup("<pre>{}</pre>").format(self.message)
        else:
            escaped = str(Markup.escape(self.message))  # as Markup, it would escape the tags too
            body = Markup(re.sub("`(.+?)`", r"<code>\1</code>", escaped))
        box = Markup('<div style="border-left:4px solid {};padding:4px 10px"><b>{}</b> {}</div>')
        colour = _COLOURS.get(self.status, _NEUTRAL_COLOUR)
        return str(box.format(colour, self.heading, body))


def check(function: Function, exercise: Exercise | str | None = None) -> Feedback:
    """Try your function on eight random inputs, and say whether it is right.

    If it agrees with one of the usual mistakes on all of them, the feedback names that mistake.

    Parameters
    ----------
    function : callable
        Your answer, without brackets: `check(update)`. A body of just `...` counts as not tried.
    exercise : Exercise or str, optional
        An exercise, or the name of one of the course's. By default, the function's name tells it.

    Returns
    -------
    Feedback
        Its `status` is "right", "wrong" or "not tried", and its `message` says why.
    """
    status, message = _find(exercise or function).judge(function)
    headings = {
        "not tried": _("Not tried yet."),
        "wrong": _("✗ Not quite."),
        "right": _("✓ Right."),
    }
    return Feedback(status, headings[status], message)


def hint(exercise: Exercise | Function | str) -> Feedback:
    """Show a hint for an exercise.

    Parameters
    ----------
    exercise : callable, str or Exercise
        Your function without brackets, as in `hint(update)`, or its name, or an `Exercise`.
    """
    return Feedback("hint", _("Hint:"), _(_find(exercise).hint))


def solution(exercise: Exercise | Function | str) -> Feedback:
    """Show the code of one solution, ready to be pasted into the exercise's cell.

    Parameters
    ----------
    exercise : callable, str or Exercise
        Your function without brackets, as in `solution(update)`, or its name, or an `Exercise`.
    """
    return Feedback("solution", _("One solution:"), _plain_source(_find(exercise).solution))


def _find(exercise: Exercise | Function | str) -> Exercise:
    return exercise if isinstance(exercise, Exercise) else find(exercise)


def _plain_source(function: Function) -> str:
    """Return the source without the annotations, whose names a notebook has not imported."""
    source = source_of(function)
    definition = ast.parse(source).body[0]
    assert isinstance(definition, ast.FunctionDef)
    names = ", ".join(inspect.signature(function).parameters)
    first_line = definition.body[0].lineno  # counted from 1
    body = source.splitlines()[first_line - 1 :]
    return "\n".join([f"def {function.__name__}({names}):", *body])
