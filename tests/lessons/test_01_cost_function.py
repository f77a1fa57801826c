"""The claims of lesson 1, tried in its lab."""

import numpy as np
import pytest
from scipy.optimize import differential_evolution

import helpers
from helpers import labs
from helpers.networks import neuron
from tests.labs.handling import read, text

ALL_ANIMALS = helpers.load("animals", exceptions=True)
INPUTS = neuron.with_ones(ALL_ANIMALS.X)


def test_the_challenge():
    lab = labs.cost()
    assert read(lab, "C = #. Mistakes: #", 1, -0.75, -0.5) == pytest.approx([0.96, 0], abs=0.005)
    assert "Challenge met" not in text(lab)
    assert read(lab, "C = #. Mistakes: #", 2, -1.5, -1) == pytest.approx([0.12, 0], abs=0.005)
    assert "Challenge met" in text(lab)


@pytest.mark.parametrize(("bias", "mistakes"), [(-0.8, 2), (-0.9, 3)])
def test_an_animal_on_the_boundary_is_called_harmless(bias, mistakes):
    assert read(labs.cost(), "Mistakes: #", 1, -1, bias) == mistakes


def test_the_least_cost_with_the_exceptions():
    bounds = [(-4, 4), (-4, 4), (-4, 4)]
    best = differential_evolution(
        neuron.total_cost, bounds, args=(INPUTS, ALL_ANIMALS.t), seed=0, tol=1e-8
    )
    assert best.fun == pytest.approx(7.9, abs=0.03)
    assert best.x == pytest.approx([1.3, -1.2, -0.25], abs=0.03)


def test_with_the_exceptions_the_best_line_makes_four_mistakes():
    # Any line can be moved, without changing a verdict, until it nearly touches two animals.
    nudges = 1e-4 * np.array([[1, 0.3], [-1, -0.3], [0.3, -1], [-0.3, 1]])
    near_animals = (ALL_ANIMALS.X[:, np.newaxis] + nudges).reshape(-1, 2)
    points = neuron.with_ones(near_animals)
    # The cross product of two points (x₁, x₂, 1) is the (w₁, w₂, b) of the line through them.
    lines = np.cross(points[:, np.newaxis], points).reshape(-1, 3)
    mistake_counts = neuron.mistakes(lines, INPUTS, ALL_ANIMALS.t).sum(axis=1)
    assert mistake_counts.min() == 4
