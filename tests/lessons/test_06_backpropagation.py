"""The claims of lesson 6, tried in its labs, and its solutions against numerical ones."""

import numpy as np
import pytest

from helpers import labs
from helpers.exercises.catalogue import find
from helpers.lessons.l06_backpropagation.exercises import centre_slopes, sigmoid_slope
from helpers.networks.activations import RELU, TANH
from helpers.networks.network import with_ones
from helpers.networks.propagations import RADIAL_DISTANCE
from tests.labs.handling import control, numbers, point, press, read, set_values, shown, text


def test_xor_can_be_solved():
    assert read(labs.xor(), "Mistakes: #", 2, -2) == 0


def test_xor_cannot_be_solved_without_tanh(rng):
    lab = labs.xor()
    control(lab, "hidden neurons without tanh").value = True
    for _ in range(40):
        biases = rng.uniform(-5, 5, 3)
        assert read(lab, "Mistakes: #", *biases) > 0


def test_the_kit_builds_a_bell_around_a_centre():
    lab = shown(labs.neuron_kit())
    control(lab, "propagation").label = "radial distance"
    control(lab, "activation").label = "bell"
    centre = (3, 1)
    width = 0.3
    set_values(lab, None, None, *centre, width)
    assert numbers(lab, "and a = #") < 0.1
    point(lab, 0, centre)
    assert numbers(lab, "and a = #") == 1


def test_stepping_through():
    lab = labs.backpropagation(step=7)
    deltas = []
    for _ in range(3):
        press(lab, "Step")
        last_result = text(lab).split("=")[-1]
        deltas.append(float(last_result.replace("−", "-")))
    assert np.sign(deltas).tolist() == [-1, 1, 1]
    first, second, third = np.abs(deltas)
    assert third < 0.1 * min(first, second)
    press(lab, "Step")
    assert "agree with all 13" in text(lab)
    press(lab, "Step")
    assert numbers(lab, "cost was #") == 0.658
    assert numbers(lab, "will find #") < 0.1


def test_a_wrong_backward_pass_learns_all_the_same():
    without_hidden_slope = find("backward").mistakes[1].function
    lab = labs.backpropagation(without_hidden_slope, step=11)
    assert "disagree" in text(lab)
    for _ in range(4):
        press(lab, "Step")
        assert numbers(lab, "will find #") < numbers(lab, "cost was #")
        press(lab, "Step", times=11)


def test_deep_nets():
    lab = labs.depth()

    def first_layer_share(activation=None, weight_size=None):
        return read(lab, "layer 1 is #", activation, weight_size)

    assert 0.1 * 0.25**9 < first_layer_share() < 0.25**9
    assert first_layer_share(TANH, 0.25) < 1e-4
    assert first_layer_share(TANH, 8) > 50
    for weight_size in (1, 2, 3):
        assert 0.1 < first_layer_share(TANH, weight_size) < 10
    assert first_layer_share(RELU, 8) > 1e6
    assert 0.5 < first_layer_share(RELU, 2**0.5) < 2


def test_sigmoid_slope_against_finite_differences(rng):
    z = rng.normal() + np.array([-1e-6, 0, 1e-6])
    s = rng.uniform(0.5, 3)
    lower, a, higher = 1 / (1 + np.exp(-s * z))
    assert sigmoid_slope(a, s) == pytest.approx((higher - lower) / 2e-6, abs=1e-7)


def test_centre_slopes_against_the_networks_own(rng):
    x = rng.normal(size=2)
    centre = rng.uniform(0.5, 2, 2)
    sigma = rng.uniform(0.5, 2)
    delta = 0.7
    table = np.array([[*centre, sigma]])
    inputs = with_ones(np.array([x])).T
    z = RADIAL_DISTANCE.net_input(table, inputs)
    slopes = RADIAL_DISTANCE.to_parameters(table, inputs, z, np.array([[delta]]))
    *wanted, _sigma_slope = slopes.ravel()
    assert centre_slopes(delta, x, centre, sigma) == pytest.approx(wanted)
