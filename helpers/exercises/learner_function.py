"""Let a lab compute with the learner's own answer to an exercise."""

from typing import Any

import numpy as np

from helpers.exercises.calling import Function, LearnerError, checked_call, is_blank
from helpers.exercises.catalogue import find
from helpers.language import _


class LearnerFunction:
    """The learner's answer to an exercise, right or wrong, or the solution if theirs cannot run.

    Call it with keyword arguments, in the order of the solution's parameters.

    Parameters
    ----------
    exercise : str
        The exercise's name.
    function : callable or None
        What the learner has given to the lab.

    Attributes
    ----------
    is_own : bool
        Whether a call goes to the learner's function, and not to the course's solution.
    note : str
        A sentence for the read-out on which one is used, and why. It is "" if none was given.
    """

    def __init__(self, exercise: str, function: Function | None) -> None:
        self._exercise = find(exercise)
        self._function = function
        self.is_own = False
        self.note = ""
        if function is None:
            return
        reason = self._why_unusable(function)
        if reason:
            self.note = reason
        else:
            self.is_own = True
            self.note = _("Your {name} drives this lab.").format(name=self._exercise.name)

    def __call__(self, **arguments: Any) -> Any:
        """Return the result for these `arguments`, or raise a `LearnerError`, which a lab shows."""
        if self.is_own:
            return self._call_own(arguments)
        return self._exercise.solution(**arguments)

    def _call_own(self, arguments: dict[str, Any]) -> Any:
        assert self._function is not None
        expected = self._exercise.solution(**arguments)
        return checked_call(self._function, arguments, expected)

    def _why_unusable(self, function: Function) -> str:
        """Try the function once. Return why the lab cannot use it, or "" if it can."""
        name = self._exercise.name
        if not callable(function):
            note = _("Give the lab the function itself: {name}, without brackets.")
            return note.format(name=name)
        if is_blank(function):
            note = _("Your {name} is still blank, so the lab uses the course's version.")
            return note.format(name=name)
        try:
            self._call_own(self._exercise.arguments(np.random.default_rng(0)))
        except LearnerError as error:
            note = _("{problem} Until that is mended, the lab uses the course's version.")
            return note.format(problem=error)
        return ""
