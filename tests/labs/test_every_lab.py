from functools import partial

import numpy as np
import pytest

from helpers import labs
from tests.exercises.catalogue import EXERCISES
from tests.labs.exercising import move_every_control, random_walk
from tests.labs.handling import pictures, press, set_values, shown, text


def in_its_lesson(name, *values):
    """The id holds the lesson's folder, so that -k can select a lesson."""
    return pytest.param(name, *values, id=getattr(labs, name).__module__.partition("lessons.")[2])


NAMES = [in_its_lesson(name) for name in labs.__all__ if name not in ("Lab", "Project")]
DRIVEN = {
    "cost": "animal_cost",
    "slopes": "gradient",
    "descent": "update",
    "batches": "batch_update",
    "ravine": "momentum_step",
    "backpropagation": "backward",
    "clinic": "rprop_size",
    "overfitting": "best_epoch",
    "projection": "separation",
    "kernels": "bell_table",
    "memory": "hebb_weights",
    "parity": "outputs_in_time",
}
OPENING = {"backpropagation": {"step": 11}}


@pytest.mark.parametrize("name", NAMES)
def test_a_random_walk_raises_nothing(name):
    random_walk(getattr(labs, name)(), np.random.default_rng(0), actions=200)


@pytest.mark.parametrize("name", ["cost", "slopes", "gradient_map"])
def test_zero_weights_give_a_picture_and_a_sentence(name):
    lab = set_values(shown(getattr(labs, name)()), 0, 0, 0)
    assert lab.error is None
    assert "Total cost C = 12.00" in text(lab)
    assert ("no boundary" in text(lab)) == (name == "cost")


@pytest.mark.parametrize(("name", "exercise"), [in_its_lesson(*pair) for pair in DRIVEN.items()])
def test_the_learners_function_drives_the_lab(name, exercise):
    make = partial(getattr(labs, name), **OPENING.get(name, {}))
    solution = EXERCISES[exercise].solution
    right, wrong = shown(make(solution)), shown(make(EXERCISES[exercise].mistakes[0].function))
    assert f"Your {exercise} drives this lab" in text(right)
    assert not all(map(np.array_equal, pictures(right), pictures(wrong)))
    courses = pictures(shown(make(lambda *arguments: ...)))
    assert np.abs(pictures(right)[0].astype(int) - courses[0]).max() <= 8
    move_every_control(right)


def test_a_random_walk_through_the_four_labs_of_one_project_raises_nothing():
    project, rng = labs.Project(), np.random.default_rng(0)
    makers = labs.own_table, labs.own_methods, labs.own_cut, labs.own_results
    steps = [make(project) for make in makers]
    for _turn in range(20):
        random_walk(steps[rng.integers(4)], rng, actions=10)
        assert [lab.error for lab in steps] == [None] * 4


def test_the_learners_purity_fills_the_read_out():
    assert "Purity 79.3" in text(labs.cut(EXERCISES["purity"].solution))
    assert "Purity 12.5" in text(labs.cut(lambda efficiency, alpha, share: share / 4))


def fails(*arguments):
    raise KeyError("oops")


def forgets_return(*arguments):
    len(arguments)


def overwrites(*arguments):
    for argument in arguments:
        if isinstance(argument, np.ndarray):
            argument[:] = 0
    return "done"


@pytest.mark.parametrize("name", [*DRIVEN, "cut", "bells"])
@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda *arguments: ..., "still blank"),
        (fails, "KeyError"),
        (forgets_return, "returned None"),
        (lambda *arguments: np.zeros(7), "array of length 7|2 results|4 results"),
        (overwrites, "changed its argument|should be one number"),
        (3.5, "without brackets"),
    ],
)
def test_a_broken_function_gets_a_message_and_a_working_lab(name, function, words):
    lab = getattr(labs, name)(function)
    assert lab.error is None
    assert any(option in text(lab) for option in words.split("|")), text(lab)


def test_a_function_that_fails_only_later_is_reported_in_the_lab():
    def animal_cost(a, t):
        return -np.log((1 + a * t) / 2)

    lab = set_values(shown(labs.cost(animal_cost)), 4, 4, 4)
    assert "NaN or infinity" in text(lab)
    press(lab, "Reset")
    assert lab.error is None
