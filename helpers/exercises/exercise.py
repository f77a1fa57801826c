"""An exercise, and how an attempt at it is judged."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from helpers.exercises.calling import Function, LearnerError, checked_call, is_blank
from helpers.exercises.slips import describe_global_variable
from helpers.language import _

TRIALS = 8  # the number of random inputs on which an attempt is tried

Arguments = dict[str, Any]


class Mistake(NamedTuple):
    """A usual wrong answer to an exercise.

    Parameters
    ----------
    message : str
        What a learner is told whose function agrees with this one on all eight trials.
        `Backticks` mark code.
    function : callable
        Gives the wrong answer. Its parameters must have the same names as the solution's.
    """

    message: str
    function: Function


class Judgement(NamedTuple):
    """The `status` of an attempt, and a `message` that explains it to the learner."""

    status: Literal["not tried", "wrong", "right"]
    message: str


@dataclass(frozen=True)
class Exercise:
    """A function that the learner is to write, with all that is needed to check it.

    Parameters
    ----------
    solution : callable
        A right answer. It gives the exercise its name, and the learner can ask for its source. It
        returns a number, an array, or a tuple of those.
    arguments : callable
        Takes a numpy random generator, and returns the arguments for one trial: a dict with the
        names of the solution's parameters, in their order. If an argument is a function, the
        feedback shows its docstring.
    hint : str
        What `hint` shows. `Backticks` mark code.
    mistakes : tuple of Mistake
        The usual wrong answers. The learner gets the message of the first that theirs agrees with.
    """

    solution: Function
    arguments: Callable[[np.random.Generator], Arguments]
    hint: str
    mistakes: tuple[Mistake, ...]

    @property
    def name(self) -> str:
        """The name of the function that the learner writes."""
        return self.solution.__name__

    def judge(self, function: Function) -> Judgement:
        """Compare a learner's `function` with the solution, always on the same random inputs."""
        if is_blank(function):
            message = _("Replace the ... with your code and run the cell again.")
            return Judgement("not tried", message)

        rng = np.random.default_rng(0)
        trials = [self.arguments(rng) for _trial in range(TRIALS)]
        right_results = [self.solution(**arguments) for arguments in trials]
        try:
            results = [
                checked_call(function, arguments, expected)
                for arguments, expected in zip(trials, right_results, strict=True)
            ]
        except LearnerError as error:
            return Judgement("wrong", describe_global_variable(function) or str(error))

        is_right = list(map(_agree, results, right_results))
        if all(is_right):
            message = _("Your {name} gave the right result on {count} random inputs.")
            return Judgement("right", message.format(name=self.name, count=TRIALS))

        first_wrong = is_right.index(False)
        message = (
            self._describe_usual_mistake(trials, results)
            or describe_global_variable(function)
            or _describe_trial(
                trials[first_wrong], results[first_wrong], right_results[first_wrong]
            )
        )
        return Judgement("wrong", message)

    def _describe_usual_mistake(self, trials: list[Arguments], results: list[Any]) -> str:
        """Return the message of the first mistake that gives these results, or ""."""
        for mistake in self.mistakes:
            wrong_results = (mistake.function(**arguments) for arguments in trials)
            if all(map(_agree, results, wrong_results)):
                return _(mistake.message)
        return ""


def _agree(result: Any, expected: Any) -> bool:
    """Return whether two results are equal, but for rounding."""
    return bool(np.allclose(_joined(result), _joined(expected), rtol=1e-6, atol=1e-9))


def _joined(result: Any) -> Any:
    """Join several results that were returned together into one array."""
    return np.concatenate(result, axis=None) if isinstance(result, tuple) else result


def _describe_trial(arguments: Arguments, result: Any, expected: Any) -> str:
    given = ", ".join(f"{name} = {_as_text(value)}" for name, value in arguments.items())
    message = _("For {given}, your function gives {result}, but it should give {wanted}.")
    return message.format(given=given, result=_as_text(result), wanted=_as_text(expected))


def _as_text(value: Any) -> str:
    if isinstance(value, tuple):
        return "(" + ", ".join(map(_as_text, value)) + ")"
    if callable(value):
        return str(value.__doc__)
    if np.ndim(value) > 0:
        return "[" + ", ".join(map(_as_text, value)) + "]"
    return f"{value:.6g}"
