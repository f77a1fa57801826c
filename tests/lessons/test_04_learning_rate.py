"""The claims of lesson 4, tried in its labs. Claims about chance hold over seeds."""

import re
from functools import cache

import numpy as np
import pytest

import helpers
from helpers import labs
from helpers.lessons.l04_learning_rate.exercises import batch_update
from helpers.lessons.l04_learning_rate.learning_rate import RATES
from helpers.networks import neuron
from helpers.networks.sweep import plain_descent, sweep
from helpers.networks.training import train
from tests.labs.handling import numbers, read, set_values, text

ANIMALS = helpers.load("animals")
ALL_ANIMALS = helpers.load("animals", exceptions=True)
SEEDS = range(20)


def test_rates():
    lab = labs.learning_rate()

    def cost(eta, epochs):
        return read(lab, "cost is #", eta, epochs)

    assert cost(eta=0.001, epochs=40) == cost(eta=0.01, epochs=4)
    assert cost(eta=RATES[59], epochs=20) < 1e-4  # η = 0.89
    assert cost(eta=1, epochs=20) == 1
    assert cost(eta=1, epochs=40) < 0.001


def test_the_final_cost_at_all_rates():
    inputs = neuron.with_ones(ANIMALS.X)
    history = sweep(RATES, inputs, ANIMALS.t, epochs=40, batch_size=1)
    final_costs = neuron.mean_cost(history[-1], inputs, ANIMALS.t)
    assert (np.diff(final_costs[RATES < 0.32]) < 0).all()
    assert final_costs[RATES > 1.3] == pytest.approx(1, abs=0.01)
    assert RATES[final_costs.argmin()] == pytest.approx(0.89, abs=0.005)


@pytest.mark.parametrize(
    ("eta", "curvature", "words"),
    [
        (0.5, 2, "single step"),
        (0.9, 2, "still converges"),
        (1, 2, "for ever"),
        (1.1, 2, "diverged"),
        (0.5, 5, "diverged"),
    ],
)
def test_parabola(eta, curvature, words):
    lab = set_values(labs.parabola(), eta, curvature)
    assert words in text(lab)
    assert numbers(lab, "w = #") == pytest.approx((1 - eta * curvature) ** 15, rel=0.05)


@cache
def mean_costs(eta, batch_size):
    """Return the mean cost after each step of 30 epochs, indexed [seed, step]."""
    inputs = neuron.with_ones(ALL_ANIMALS.X)
    t = ALL_ANIMALS.t
    costs = []
    for seed in SEEDS:
        rng = np.random.default_rng(seed)
        states = train(
            plain_descent(eta), np.zeros(3), inputs, t, epochs=30, batch_size=batch_size, rng=rng
        )
        weights = np.array([state.weights for state in states])
        costs.append(neuron.mean_cost(weights, inputs, t))
    return np.array(costs)


def test_smaller_batches_get_further_in_an_epoch_but_not_in_a_step():
    row_by_row = np.median(mean_costs(0.05, batch_size=1), axis=0)
    mini_batch = np.median(mean_costs(0.05, batch_size=7), axis=0)
    batch = np.median(mean_costs(0.05, batch_size=28), axis=0)
    assert row_by_row[-1] < mini_batch[-1] < batch[-1]
    step_30 = 29
    assert row_by_row[step_30] == pytest.approx(batch[step_30], abs=0.03)
    assert mini_batch[step_30] == pytest.approx(batch[step_30], abs=0.03)


def test_row_by_row_half_of_the_late_steps_raise_the_cost():
    last_15_epochs = mean_costs(0.05, batch_size=1)[:, 420:]
    assert np.mean(np.diff(last_15_epochs) > 0) == pytest.approx(0.5, abs=0.1)


def test_a_large_rate_suits_the_batch_but_not_single_rows():
    batch = mean_costs(0.3, batch_size=28)[0]  # nothing is shuffled, so all seeds agree
    assert (np.diff(batch) < 0).all()
    assert batch[-1] < 0.29
    first_30_steps = mean_costs(0.3, batch_size=1)[:, :30]
    assert np.median(first_30_steps.max(axis=1)) > 0.9
    assert np.median(first_30_steps[:, -1]) > batch[-1]


def test_a_smaller_rate_or_a_larger_batch_calms_the_last_ten_epochs():
    row_by_row = mean_costs(0.05, batch_size=1)[:, 560:]
    smaller_rate = mean_costs(0.01, batch_size=1)[:, 560:]
    mini_batch = mean_costs(0.05, batch_size=7)[:, 80:]
    assert np.median(smaller_rate.std(axis=0)) < np.median(row_by_row.std(axis=0))
    assert np.median(mini_batch.std(axis=1)) < np.median(row_by_row.std(axis=1))


def test_scaling():
    lab = labs.scaling()
    assert min(read(lab, "ends at #", "raw", eta) for eta in np.logspace(-9, 0, 73)) >= 0.49
    assert read(lab, "Mistakes: #", "centred", 1e-6) == 16
    for eta in np.logspace(-9, 0, 19):
        cost, mistakes = read(lab, "ends at #. Mistakes: #", "standardised", eta)
        assert mistakes == 0
        assert cost <= 0.1 or eta < 0.01


def test_with_summed_gradients_all_three_get_equally_far():
    def summed_update(w, b, X, t, eta):
        return batch_update(w, b, X, t, eta * len(t))

    lab = set_values(labs.batches(summed_update), 0.01)
    final_costs = [float(cost) for cost in re.findall(r"ends at (0\.\d+)", text(lab))]
    assert final_costs == pytest.approx([0.288, 0.288, 0.288], abs=0.002)
