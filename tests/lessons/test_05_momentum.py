"""The claims of lesson 5, tried in its labs, and its solutions against numerical ones."""

import numpy as np
import pytest

from helpers import labs
from helpers.lessons.l05_momentum.exercises import coasting_distance
from helpers.lessons.l05_momentum.swing import shrink_factor
from helpers.networks.optimizers import Momentum
from helpers.networks.training import on_a_formula
from tests.labs.handling import control, numbers, point, press, read, set_values, shown, text

PLAIN_COST = "descent: the mean cost is #"
MOMENTUM_COST = "momentum: the mean cost is #"


def race(lab, eta=None, gamma=None, L=None):
    """Return the steps that plain descent and momentum need, or None for one that fails."""
    set_values(lab, eta, gamma, L)
    plain_line, momentum_line = text(lab).split("momentum,")
    return steps_in(plain_line), steps_in(momentum_line)


def steps_in(line):
    if "stays" not in line:
        return None
    outcome = line.split(": ")[1]
    return int(outcome.split()[0])


def test_the_race():
    lab = labs.ravine()
    assert race(lab, gamma=0.2) == (79, 61)
    assert race(lab, gamma=0.6) == (79, 28)
    assert race(lab, gamma=0.9) == (79, 130)

    assert race(lab, eta=0.1, gamma=0.24) == (None, None)
    assert text(lab).count("diverged") == 2
    _plain_steps, momentum_steps = race(lab, eta=0.1, gamma=0.26)
    assert momentum_steps

    control(lab, "plain descent uses its own best η").value = True
    assert race(lab, eta=0.1, gamma=0.46, L=25) == (87, 22)
    assert race(lab, eta=0.03, gamma=0.7, L=100) == (346, 44)


def test_a_ball_without_friction_neither_settles_nor_leaves():
    def without_friction(gradient, last_step, eta, gamma):
        return last_step - eta * gradient

    assert "more than 500 steps" in text(labs.ravine(without_friction))


def test_the_swing():
    lab = labs.swing()
    assert "does not overshoot" in text(set_values(lab, None, 0.46))
    assert "swings" in text(set_values(lab, None, 0.47))

    def factor(eta=None, gamma=None):
        return read(lab, "distance by #", eta, gamma)

    factors = [factor(gamma=percent / 100) for percent in range(101)]
    assert np.argmin(factors) == 47
    assert factor(gamma=0.9) == 0.949
    assert factor(eta=1, gamma=0) == 0


def test_the_shrink_factor_is_the_larger_root(rng):
    eta_L = rng.uniform(0, 2)
    gamma = rng.uniform(0, 1)
    roots = np.roots([1, -(1 + gamma - eta_L), gamma])
    assert shrink_factor(eta_L, np.array(gamma)) == pytest.approx(np.abs(roots).max())


def test_the_race_on_a_neuron():
    lab = shown(labs.rolling_neuron())

    def momentum_cost(eta=None, gamma=None, steps=None):
        return read(lab, MOMENTUM_COST, eta, gamma, steps)

    last_plain_cost = numbers(lab, PLAIN_COST)
    assert momentum_cost() == 0.140
    assert momentum_cost(steps=15) > last_plain_cost
    assert momentum_cost(steps=21) <= last_plain_cost
    for eta, gamma in ((0.1, 0.99), (1, 0.9)):
        assert momentum_cost(eta, gamma, steps=200) > numbers(lab, PLAIN_COST)
        assert "left the map" in text(lab)
    press(lab, "Reset")
    point(lab, 0, (-1, -4))
    assert momentum_cost() == 1


def test_coasting_distance_against_a_simulation(rng):
    eta = 0.3
    gamma = rng.uniform(0.1, 0.9)
    steps = 1000
    slopes = np.zeros((steps, 1))
    slopes[0] = -1  # one push, and then the ground is flat
    remaining_slopes = iter(slopes)
    path = on_a_formula(lambda w: next(remaining_slopes), Momentum(eta, gamma), np.zeros(1), steps)
    coasted = (path[-1] - path[1]).item()
    assert coasting_distance(last_step=eta, gamma=gamma) == pytest.approx(coasted)
