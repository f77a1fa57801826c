"""What lesson 9 says about its labs and its exercises."""

from functools import partial

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import helpers
from helpers.lessons.l09_overfitting import (
    cross_validation,
    moons_training,
    pruning,
    pruning_experiment,
)
from helpers.lessons.l09_overfitting.exercises import decayed_weight
from helpers.lessons.l09_overfitting.pruning_experiment import (
    BY_SALIENCY,
    BY_SIZE,
    JUST_CUT,
    RETRAINED,
)
from helpers.work import finish
from tests.exercises.catalogue import EXERCISES


def over_rows(measure, rows=40, noise=0.6, width=16, decay=0):
    return np.array(
        [measure(moons_training.train(rows, noise, width, decay, seed)) for seed in range(9)]
    )


def test_the_numbers_of_the_first_rows():
    run = moons_training.train(40, 0.6, 16, 0, 0)
    assert (
        run.error_rate(300, run.training) == 0
        and run.validation_costs[300] > run.validation_costs[0]
    )
    assert [
        run.error_rate(epoch, run.test) for epoch in (300, run.restored_epoch(20))
    ] == pytest.approx([0.21, 0.13], abs=0.015)
    assert run.validation_costs[run.restored_epoch(60) + 60] > 1.5 * run.validation_costs.min()
    narrow = moons_training.train(40, 0.6, 2, 0, 0)
    assert narrow.error_rate(300, narrow.test) == pytest.approx(0.17, abs=0.01)
    decayed = moons_training.train(40, 0.6, 16, 1, 0)
    assert [decayed.training_costs[300], decayed.validation_costs[300]] == pytest.approx(
        [0.69, 0.69], abs=0.01
    )


def test_the_best_possible_boundary():
    moons, test = (
        helpers.load("moons", rows=2000, noise=0),
        helpers.load("moons", rows=6000, noise=0.6, seed=1),
    )
    ratio = np.exp(-cdist(test.X, moons.X, "sqeuclidean") / (2 * 0.6**2)) @ moons.t
    assert np.mean(np.sign(ratio) != test.t) == pytest.approx(0.12, abs=0.005)


def test_stopping_and_patience():
    def measure(run):
        hasty, patient = run.restored_epoch(1), run.restored_epoch(20)
        assert patient == EXERCISES["best_epoch"].solution(run.validation_costs, 20)
        return hasty, run.error_rate(patient, run.test), run.error_rate(300, run.test)

    hasty, restored, last = over_rows(measure).T
    assert np.median(hasty) <= 6 and np.mean(restored < last) > 0.6


def test_what_narrows_the_gap():
    gap = partial(over_rows, lambda run: run.validation_costs[300] - run.training_costs[300])
    usual = np.median(gap())
    for change in ({"rows": 400}, {"noise": 0}, {"width": 2}, {"decay": 0.01}):
        assert np.median(gap(**change)) < usual / 2
    costs = [
        np.median(over_rows(lambda run: run.validation_costs[300], decay=lam))
        for lam in (0.001, 0.01, 1)
    ]
    assert np.argmin(costs) == 1


@pytest.mark.parametrize("seed", range(3))
def test_pruning(seed):
    shallow, deep, biopsies = (
        finish(pruning_experiment.train_and_prune(*case, seed)).accuracies.mean(axis=-1)
        for case in pruning.CASES.values()
    )
    assert shallow[:, 6, RETRAINED].min() > shallow[0, 0, 0] - 0.015
    assert shallow[BY_SALIENCY, 8, RETRAINED] > shallow[BY_SIZE, 8, RETRAINED] + 0.1
    assert (shallow[:, 6, RETRAINED] > shallow[:, 6, JUST_CUT] + 0.015).all()
    assert deep[BY_SIZE, 8, RETRAINED] > deep[BY_SALIENCY, 8, RETRAINED] + 0.1
    assert np.abs(biopsies[BY_SIZE] - biopsies[BY_SALIENCY])[:, RETRAINED].max() < 0.05


def test_the_deeper_net_is_cut_in_two_only_by_many_cuts_at_once(monkeypatch):
    assert (
        np.sum(
            finish(pruning_experiment.train_and_prune("moons", (8, 8))).accuracies[1, 8, 1] == 0.5
        )
        >= 3
    )
    monkeypatch.setattr(pruning_experiment, "PERCENTS", np.arange(71) * 100 / 88)
    assert (
        finish(pruning_experiment.train_and_prune("moons", (8, 8))).accuracies[1, -1, 1].min() > 0.8
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_folds(seed):
    training, validation = finish(cross_validation.fold_costs(seed))
    decays = cross_validation.DECAYS
    assert decays[training.mean(axis=0).argmin()] <= 0.001
    favourites = decays[validation.argmin(axis=1)]
    assert favourites.max() > 9 * favourites.min()
    assert 0.009 < decays[validation.mean(axis=0).argmin()] < 0.033


def test_decayed_weight_is_where_the_slope_vanishes(rng):
    w0 = 2
    L = rng.uniform(0.5, 3)
    lam = rng.uniform(0.1, 0.9)
    w = decayed_weight(w0, L, lam)
    assert L * (w - w0) + lam * w == pytest.approx(0, abs=1e-12)
