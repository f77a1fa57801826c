"""The course's exercises, by the name of the function that the learner writes."""

from helpers import lookup
from helpers.exercises.calling import Function
from helpers.exercises.exercise import Exercise
from helpers.language import _


def all_exercises() -> dict[str, Exercise]:
    """Return the exercises of all lessons, by their names."""
    found = {}
    for file in lookup.lesson_files("exercises"):
        for exercise in lookup.import_lesson_file(file).EXERCISES:
            found[exercise.name] = exercise
    return found


def find(exercise: Function | str) -> Exercise:
    """Return an `exercise` that is given by its name, or by a function of that name."""
    name = getattr(exercise, "__name__", exercise)
    module = lookup.find_module(name, stem="exercises") if isinstance(name, str) else None
    if module:
        for candidate in module.EXERCISES:
            if candidate.name == name:
                return candidate
    message = _("There is no exercise {name!r}. Give one of these, without brackets: {known}.")
    raise ValueError(message.format(name=name, known=", ".join(all_exercises())))
