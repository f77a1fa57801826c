"""Let the learner's own function drive a lab."""

from typing import Any

import numpy as np

from helpers.exercises.calling import Function, LearnerError, call, form_of, is_blank
from helpers.exercises.catalogue import find
from helpers.language import _


class LearnerFunction:
    """The learner's answer to an exercise, right or wrong, if it runs at all.

    While `is_own` is false, a call gives the course's solution, and `note` says why.
    """

    def __init__(self, exercise: str, function: Function | None) -> None:
        self._exercise, self._function = find(exercise), function
        self.is_own, self.note = (False, "") if function is None else self._try_out(function)

    def __call__(self, **arguments: Any) -> Any:
        if self.is_own:
            return self._call_own(arguments)
        return self._exercise.solution(**arguments)

    def _call_own(self, arguments: dict[str, Any]) -> Any:
        assert self._function is not None
        return call(self._function, arguments, form_of(self._exercise.solution(**arguments)))

    def _try_out(self, function: Function) -> tuple[bool, str]:
        name = self._exercise.name
        if not callable(function):
            note = _("Give the lab the function itself: {name}, without brackets.")
            return False, note.format(name=name)
        if is_blank(function):
            note = _("Your {name} is still blank, so the lab uses the course's version.")
            return False, note.format(name=name)
        try:
            self._call_own(self._exercise.arguments(np.random.default_rng(0)))
        except LearnerError as error:
            note = _("{problem} Until that is mended, the lab uses the course's version.")
            return False, note.format(problem=error)
        return True, _("Your {name} drives this lab.").format(name=name)
