"""Let the learner's own function drive a lab."""

from typing import Any

import numpy as np

from helpers.exercises.calling import Function, LearnerError, call, form_of, is_blank
from helpers.exercises.catalogue import find
from helpers.exercises.exercise import Exercise
from helpers.language import _


class Driver:
    """The learner's answer to an exercise, right or wrong, if it runs at all.

    While `is_own` is false, the lab uses the course's version, and `note` says why.
    """

    def __init__(self, exercise: str, function: Function | None) -> None:
        self._exercise: Exercise = find(exercise)
        self._function, self.note = function, ""
        if function is None:
            return
        example = self._exercise.arguments(np.random.default_rng(0))
        if not callable(function):
            self._function = None
            self.note = _("Give the lab the function itself: {name}, without brackets.")
        elif is_blank(function):
            self._function = None
            self.note = _("Your {name} is still blank, so the lab uses the course's version.")
        else:
            self.note = _("Your {name} drives this lab.")
        self.note = self.note.format(name=exercise)
        if self._function:
            try:
                self(**example)
            except LearnerError as error:
                self._function = None
                self.note = f"{error} " + _(
                    "Until that is mended, the lab uses the course's version."
                )

    @property
    def is_own(self) -> bool:
        return self._function is not None

    def __call__(self, **arguments: Any) -> Any:
        assert self._function is not None
        return call(self._function, arguments, form_of(self._exercise.solution(**arguments)))
