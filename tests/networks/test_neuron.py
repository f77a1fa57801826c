import math

import numpy as np
import pytest

from helpers.networks import neuron


def cost_with_plain_floats(weights, X, t):
    *w, b = weights
    z = [sum(wi * xi for wi, xi in zip(w, x, strict=True)) + b for x in X]
    return sum(0.5 * (target - math.tanh(zi)) ** 2 for zi, target in zip(z, t, strict=True))


@pytest.fixture
def problem(rng):
    rows, features = rng.integers(1, 9), rng.integers(1, 5)
    X = rng.normal(size=(rows, features))
    return rng.normal(size=features + 1), X, rng.choice([-1.0, 1.0], rows)


def test_the_cost_is_half_the_sum_of_squared_errors(problem):
    weights, X, t = problem
    wanted = cost_with_plain_floats(weights, X, t)
    assert neuron.total_cost(weights, neuron.with_ones(X), t) == pytest.approx(wanted)
    assert neuron.mean_cost(weights, neuron.with_ones(X), t) == pytest.approx(wanted / len(t))


def test_the_gradient_matches_finite_differences(problem):
    weights, X, t = problem
    slopes = np.array(
        [
            (cost_with_plain_floats(weights + h, X, t) - cost_with_plain_floats(weights - h, X, t))
            / 2e-6
            for h in 1e-6 * np.eye(len(weights))
        ]
    )
    inputs = neuron.with_ones(X)
    assert neuron.total_gradient(weights, inputs, t) == pytest.approx(slopes, abs=1e-7)
    assert neuron.mean_gradient(weights, inputs, t) == pytest.approx(slopes / len(t), abs=1e-7)


@pytest.mark.parametrize("formula", [neuron.total_cost, neuron.mean_gradient, neuron.mistakes])
def test_stacked_neurons_do_not_mix(formula, problem, rng):
    weights, X, t = problem
    stack, inputs = rng.normal(size=(2, 3, len(weights))), neuron.with_ones(X)
    one_by_one = [[formula(w, inputs, t) for w in group] for group in stack]
    np.testing.assert_allclose(formula(stack, inputs, t), one_by_one, atol=1e-12)
