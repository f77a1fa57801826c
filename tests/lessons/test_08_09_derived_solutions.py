"""The derived solutions of lessons 8 and 9, against numerical ones."""

import pytest

from helpers.lessons.l08_training_clinic.exercises import first_adam_step, starts_needed
from helpers.lessons.l09_overfitting.exercises import decayed_weight
from helpers.networks.optimizers import Adam


def test_first_adam_step_against_adam(rng):
    gradient = rng.normal(size=4)
    optimizer = Adam(0.1)
    assert first_adam_step(gradient, 0.1) == pytest.approx(optimizer(gradient), rel=1e-5)


def test_starts_needed_is_the_least_number_that_keeps_to_the_risk(rng):
    p = rng.uniform(0.1, 0.9)
    risk = 0.001
    starts = starts_needed(p, risk)
    assert (1 - p) ** starts <= risk < (1 - p) ** (starts - 1)


def test_decayed_weight_is_where_the_slope_vanishes(rng):
    w0 = 2
    L = rng.uniform(0.5, 3)
    lam = rng.uniform(0.1, 0.9)
    w = decayed_weight(w0, L, lam)
    assert L * (w - w0) + lam * w == pytest.approx(0, abs=1e-12)
