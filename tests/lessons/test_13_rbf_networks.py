"""What the folded answers of lesson 13 say about its labs."""

from typing import NamedTuple

import numpy as np
import pytest

from helpers import labs
from helpers.lessons.l13_rbf_networks.far_away import train_models
from tests.exercises.catalogue import EXERCISES
from tests.labs.handling import finished, numbers, point, press, set_values

FIRST_CENTRE = (-1, 0.8)


class Outcome(NamedTuple):
    cost: float
    mistakes: float


def train(lab):
    press(lab, "Play")
    return Outcome(*numbers(finished(lab), "Mean cost #. Mistakes: #"))


def set_sliders(lab, heights_only=None, width=None, height=None, bias=None):
    set_values(lab, None, None, heights_only, width, height, bias)


def test_one_bell_by_hand_and_by_training():
    lab = labs.bells()
    point(lab, 0, FIRST_CENTRE, (0, 0))
    set_sliders(lab, width=1, height=4, bias=-1.2)
    assert numbers(lab, "Mistakes: #") == 0

    press(lab, "Reset")
    assert train(lab).mistakes == 0
    assert numbers(lab, "at (#, #)") == pytest.approx([0, 0], abs=0.2)

    press(lab, "Reset")
    set_sliders(lab, heights_only=True)
    assert train(lab).mistakes == pytest.approx(70, abs=5)

    for corner in [(2.7, 2.7), (-2.5, 2.8), (2.6, -3), (-2.5, -2.5)]:
        press(lab, "Reset")
        point(lab, 0, FIRST_CENTRE, corner)
        assert train(lab).cost == pytest.approx(0.69, abs=0.005)
        assert numbers(lab, "σ = #") < 0.4


def test_two_bells_do_for_xor():
    lab = set_values(labs.bells(), "xor", 2)
    point(lab, 0, (1, 1), (1.2, -1.2))
    set_sliders(lab, height=2, bias=-0.5)
    assert train(lab).mistakes <= 2


def test_the_learners_slope_trains_the_widths():
    exercise = EXERCISES["width_slope"]
    assert train(labs.bells(exercise.solution)) == train(labs.bells())

    flipped_slope = exercise.mistakes[0].function
    lab = labs.bells(flipped_slope)
    assert train(lab).cost > 0.5
    assert numbers(lab, "σ = #") > 6.6


@pytest.mark.parametrize("seed", range(3))
def test_far_away_the_bells_give_their_bias_and_the_mlp_is_sure(seed):
    angles = np.linspace(0, 6, 20)
    far_points = 40 * np.column_stack([np.cos(angles), np.sin(angles)])

    models = train_models("moons", seed).models
    mlp_scores = models["MLP"].decision_function(far_points)
    assert np.median(np.abs(mlp_scores)) > 20
    for method in ("RBFNetwork", "SVM"):
        scores = models[method].decision_function(far_points)
        assert np.ptp(scores) < 1e-3
        assert abs(scores[0]) < 0.5

    for model in train_models("rings", seed).models.values():
        assert model.decision_function(far_points).max() < -1
