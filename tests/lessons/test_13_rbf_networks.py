"""What lesson 13 says about its labs and its exercises."""

import numpy as np
import pytest

from helpers import labs
from helpers.lessons.l13_rbf_networks.far_away import train_models
from tests.exercises.catalogue import EXERCISES
from tests.labs.handling import finished, numbers, point, press, read, set_values


def played(lab):
    press(lab, "Play")
    return numbers(finished(lab), "Mean cost #. Mistakes: #")


def test_one_bell_by_hand_and_by_training():
    lab = labs.bells()
    point(lab, 0, (-1, 0.8), (0, 0))
    assert read(lab, "Mistakes: #", None, None, None, 1, 4, -1.2) == 0
    press(lab, "Reset")
    assert played(lab)[1] == 0 and numbers(lab, "at (#, #)") == pytest.approx([0, 0], abs=0.2)
    press(lab, "Reset")
    assert played(set_values(lab, None, None, True))[1] == pytest.approx(70, abs=5)
    for corner in [(2.7, 2.7), (-2.5, 2.8), (2.6, -3), (-2.5, -2.5)]:
        press(lab, "Reset")
        point(lab, 0, (-1, 0.8), corner)
        assert played(lab)[0] == pytest.approx(0.69, abs=0.005) and numbers(lab, "σ = #") < 0.4


def test_two_bells_do_for_xor():
    lab = set_values(labs.bells(), "xor", 2)
    point(lab, 0, (1, 1), (1.2, -1.2))
    assert played(set_values(lab, None, None, None, None, 2, -0.5))[1] <= 2


def test_the_learners_slope_trains_the_widths():
    exercise = EXERCISES["width_slope"]
    assert played(labs.bells(exercise.solution)) == played(labs.bells())
    flipped = labs.bells(exercise.mistakes[0].function)
    assert played(flipped)[0] > 0.5 and numbers(flipped, "σ = #") > 6.6


@pytest.mark.parametrize("seed", range(3))
def test_far_away_the_bells_give_their_bias_and_the_mlp_is_sure(seed):
    angles = np.linspace(0, 6, 20)
    far = 40 * np.column_stack([np.cos(angles), np.sin(angles)])
    mlp, rbf, svm = (
        model.decision_function(far) for model in train_models("moons", seed).models.values()
    )
    assert np.median(np.abs(mlp)) > 20
    assert np.ptp(rbf) < 1e-3 and np.ptp(svm) < 1e-3 and max(abs(rbf[0]), abs(svm[0])) < 0.5
    assert all(
        model.decision_function(far).max() < -1
        for model in train_models("rings", seed).models.values()
    )
