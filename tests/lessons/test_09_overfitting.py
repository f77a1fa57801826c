"""The folded answers of lesson 9, tried in the labs. Claims about chance hold over seeds."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import helpers
from helpers.lessons.l09_overfitting import pruning_experiment
from helpers.lessons.l09_overfitting.cross_validation import DECAYS, fold_costs
from helpers.lessons.l09_overfitting.moons_training import train
from helpers.lessons.l09_overfitting.pruning import CASES
from helpers.lessons.l09_overfitting.pruning_experiment import (
    BY_SALIENCY,
    BY_SIZE,
    JUST_CUT,
    RETRAINED,
    train_and_prune,
)
from helpers.work import finish
from tests.exercises.catalogue import EXERCISES

LAST_EPOCH = 300
# The rounds of pruning after which so many per cent of the links are cut.
CUT_0 = 0
CUT_60 = 6
CUT_80 = 8


def train_as_the_lab_opens(**changes):
    settings = {"rows": 40, "noise": 0.6, "width": 16, "decay": 0, "seed": 0}
    return train(**(settings | changes))


def nine_histories(**changes):
    return [train_as_the_lab_opens(seed=seed, **changes) for seed in range(9)]


def test_the_numbers_of_the_first_rows():
    history = train_as_the_lab_opens()
    costs = history.validation_costs
    assert history.error_rate(LAST_EPOCH, history.training) == 0
    assert costs[LAST_EPOCH] > costs[0]
    assert history.error_rate(LAST_EPOCH, history.test) == pytest.approx(0.21, abs=0.015)
    restored = history.restored_epoch(20)
    assert history.error_rate(restored, history.test) == pytest.approx(0.13, abs=0.015)
    assert costs[history.restored_epoch(60) + 60] > 1.5 * costs.min()

    narrow = train_as_the_lab_opens(width=2)
    assert narrow.error_rate(LAST_EPOCH, narrow.test) == pytest.approx(0.17, abs=0.01)

    decayed = train_as_the_lab_opens(decay=1)
    assert decayed.training_costs[LAST_EPOCH] == pytest.approx(0.69, abs=0.01)
    assert decayed.validation_costs[LAST_EPOCH] == pytest.approx(0.69, abs=0.01)


def test_the_best_possible_boundary():
    moons = helpers.load("moons", rows=2000, noise=0)
    test = helpers.load("moons", rows=6000, noise=0.6, seed=1)
    likelihoods = np.exp(-cdist(test.X, moons.X, "sqeuclidean") / (2 * 0.6**2))
    likelier_class = np.sign(likelihoods @ moons.t)
    assert np.mean(likelier_class != test.t) == pytest.approx(0.12, abs=0.005)


def test_stopping_and_patience():
    epochs_without_patience = []
    stopping_helps = []
    for history in nine_histories():
        restored = history.restored_epoch(20)
        assert restored == EXERCISES["best_epoch"].solution(history.validation_costs, 20)
        epochs_without_patience.append(history.restored_epoch(1))
        restored_error = history.error_rate(restored, history.test)
        last_error = history.error_rate(LAST_EPOCH, history.test)
        stopping_helps.append(restored_error < last_error)
    assert np.median(epochs_without_patience) <= 6
    assert np.mean(stopping_helps) > 0.6


def median_gap(**changes):
    gaps = [
        history.validation_costs[LAST_EPOCH] - history.training_costs[LAST_EPOCH]
        for history in nine_histories(**changes)
    ]
    return np.median(gaps)


def median_validation_cost(decay):
    histories = nine_histories(decay=decay)
    return np.median([history.validation_costs[LAST_EPOCH] for history in histories])


def test_what_narrows_the_gap():
    usual = median_gap()
    for change in ({"rows": 400}, {"noise": 0}, {"width": 2}, {"decay": 0.01}):
        assert median_gap(**change) < usual / 2
    assert min((0.001, 0.01, 1), key=median_validation_cost) == 0.01


def mean_accuracies(case, seed):
    result = finish(train_and_prune(*CASES[case], seed))
    return result.accuracies.mean(axis=-1)  # [criterion, round, stage]


@pytest.mark.parametrize("seed", range(3))
def test_pruning(seed):
    shallow = mean_accuracies("moons, 2-12-1", seed)
    unpruned = shallow[BY_SIZE, CUT_0, JUST_CUT]
    assert shallow[:, CUT_60, RETRAINED].min() > unpruned - 0.015
    assert shallow[BY_SALIENCY, CUT_80, RETRAINED] > shallow[BY_SIZE, CUT_80, RETRAINED] + 0.1
    assert (shallow[:, CUT_60, RETRAINED] > shallow[:, CUT_60, JUST_CUT] + 0.015).all()

    deep = mean_accuracies("moons, 2-8-8-1", seed)
    assert deep[BY_SIZE, CUT_80, RETRAINED] > deep[BY_SALIENCY, CUT_80, RETRAINED] + 0.1

    biopsies = mean_accuracies("biopsies, 30-4-1", seed)
    differences = biopsies[BY_SIZE, :, RETRAINED] - biopsies[BY_SALIENCY, :, RETRAINED]
    assert np.abs(differences).max() < 0.05


def test_the_deeper_net_is_cut_in_two_only_by_many_cuts_at_once(monkeypatch):
    in_tenths = finish(train_and_prune("moons", (8, 8))).accuracies
    only_guesses = in_tenths[BY_SALIENCY, CUT_80, RETRAINED] == 0.5
    assert np.count_nonzero(only_guesses) >= 3

    # The net has 88 links, and 70 of them are 80 %.
    monkeypatch.setattr(pruning_experiment, "PERCENTS", np.arange(71) * 100 / 88)
    link_by_link = finish(train_and_prune("moons", (8, 8))).accuracies
    assert link_by_link[BY_SALIENCY, -1, RETRAINED].min() > 0.8


@pytest.mark.parametrize("seed", range(4))
def test_the_folds(seed):
    costs = finish(fold_costs(seed))
    assert DECAYS[costs.training.mean(axis=0).argmin()] <= 0.001
    best_for_each_fold = DECAYS[costs.validation.argmin(axis=1)]
    assert best_for_each_fold.max() > 9 * best_for_each_fold.min()
    assert 0.009 < DECAYS[costs.validation.mean(axis=0).argmin()] < 0.033
