"""Check a learner's function, give a hint, or show a solution."""

from helpers.exercises.exercise import Exercise, Mistake
from helpers.exercises.feedback import check, hint, solution

__all__ = ["Exercise", "Mistake", "check", "hint", "solution"]
