"""The folded answers of lessons 8 and 9, tried in the labs. Claims about chance hold over seeds."""

from functools import partial

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import helpers
from helpers import labs
from helpers.lessons.l08_training_clinic import clinic as error_curve
from helpers.lessons.l08_training_clinic import falling_rate, flat_spots, rprop, symmetry
from helpers.lessons.l08_training_clinic import race as optimizer_race
from helpers.lessons.l08_training_clinic.quiz_cases import TROUBLES, patient
from helpers.lessons.l09_overfitting import cross_validation as decay_by_folds
from helpers.lessons.l09_overfitting import overfitting as memorising
from helpers.lessons.l09_overfitting import pruning as brain_damage
from helpers.networks.experiment import uniform_starts
from helpers.work import finish
from tests.exercises.catalogue import EXERCISES
from tests.labs.handling import control, numbers, press, read, set_values, text

FLAT, FALLING, RESTARTS = "flat-spot elimination", "falling η", "restarts + falling η"


def test_lesson_8_the_slope_belongs_to_the_curve():
    w = np.linspace(0, 10, 501)
    measured = (error_curve.cost(w + 1e-6) - error_curve.cost(w - 1e-6)) / 2e-6
    assert error_curve.slope(w) == pytest.approx(measured, abs=1e-6)


@pytest.mark.parametrize(
    ("start", "goal", "cures"),
    [
        (5.1, 0.34, {"momentum 0.6", FALLING, "RPROP", RESTARTS}),
        (0.5, 0.77, {FLAT, "RPROP", RESTARTS}),
        (7.5, 0.11, {FALLING, "RPROP", RESTARTS}),
        (2.5, 0.7, {RESTARTS}),
    ],
)
def test_lesson_8_which_cure_helps_where(start, goal, cures):
    lab = labs.clinic()
    names = [name for name, _value in control(lab, "cure").options]
    assert {name for name in names if read(lab, "cost is #", start, name) < goal} == cures


def test_lesson_8_rprop_that_never_shrinks_never_settles():
    lab = labs.clinic(lambda size, gradient, last: size * (1.2 if gradient * last > 0 else 1))
    assert "to and fro" in text(lab) or "left the picture" in text(lab)


@pytest.fixture(params=[0, 10, 20], ids="starts{}".format)
def other_starts(request, monkeypatch):
    """The labs' own nine nets, and two other sets of nine."""

    def starts(network, runs, seed=0):
        return uniform_starts(network, runs, seed + request.param)

    for module in (falling_rate, flat_spots, rprop, symmetry):
        monkeypatch.setattr(module, "uniform_starts", starts)


def medians(lab, *values):
    set_values(lab, *values)
    return [numbers(lab, f"{start}treated: the median cost ends at #") for start in ("un", " ")]


def test_lesson_8_flat_spots(other_starts):
    lab = labs.flat_spots()
    usual, weak, strong, entropy = (network for _name, network in control(lab, "cure").options)
    untreated, cured = medians(lab, 6, usual)
    assert max(cured, medians(lab, 6, entropy)[1]) < untreated / 3
    assert medians(lab, 6, weak)[1] > cured
    assert medians(lab, 16, strong)[1] < medians(lab, 16, entropy)[1] < medians(lab)[0] / 2
    assert medians(lab, 1, usual) == pytest.approx([0.03, 0.03], abs=0.015)


def test_lesson_8_a_falling_rate(other_starts):
    lab = labs.falling_rate()
    assert medians(lab) == pytest.approx([0.2, 0.14], abs=0.02)
    constant = [medians(lab, eta)[0] for eta in (0.1, 0.2, 0.32, 0.5)]
    assert constant[0] > min(constant) == pytest.approx(0.16, abs=0.01)
    assert medians(lab, 1, 1)[1] >= 0.3


def test_lesson_8_rprop(other_starts):
    lab, rates = labs.rprop(), np.logspace(-3, 1, 9)
    plain, resilient = np.transpose([medians(lab, rate) for rate in rates])
    assert plain.min() > 0.4 and resilient[rates <= 1].max() < 0.1 and resilient[-1] > 0.4


def test_lesson_8_symmetry(other_starts):
    lab = labs.symmetry()
    assert numbers(lab, "# untreated, # treated") == [1, 6]
    assert medians(lab, 0.1)[1] < 0.05 and medians(lab, 1e-5)[1] > 0.35


def test_lesson_8_restarts():
    lab, solved = labs.restarts(), "# of 200"
    assert numbers(lab, solved) == pytest.approx(150, abs=10)
    assert {read(lab, "ends at #", 2, rank) for rank in range(160, 198)} == {0.25}
    assert read(lab, solved, 3) > 185 and read(lab, solved, 1) == 0


@pytest.mark.parametrize("seed", range(3))
def test_lesson_8_the_race(seed):
    needed = optimizer_race.epochs_needed(optimizer_race.median_costs(seed))
    (_plain, momentum, rprop, adam), at = range(4), {0.01: 2, 1: 6}
    assert needed[:, at[0.01]].argmin() == rprop
    assert needed[adam, at[1]] > 10 * needed[momentum, at[1]]
    assert needed[:, at[1]].argmin() == momentum == needed.min(axis=1).argmin()
    assert needed.min(axis=1).max() < 60
    assert (needed < 100).sum(axis=1).argmax() == rprop


def test_lesson_8_every_patient_shows_its_sign():
    seen = set()
    for number in range(3 * len(TROUBLES)):
        trouble, costs = patient(number)
        moves = np.diff(costs)
        turns, risen = np.sum(moves[1:] * moves[:-1] < -1e-8), moves.clip(0).sum()
        falls_early, falls_late = costs[0] - costs[100] > 0.03, costs[-100] - costs[-1] > 0.02
        signs = {
            "η too small": risen < 0.01 and costs[-1] > 0.15 and falls_early and falls_late,
            "η too large": moves[:50].max() > 0.15 and costs[-1] > 0.15,
            "a plateau": np.ptp(costs[:100]) < 0.03 and costs[0] > 0.5,
            "a poor minimum": risen < 0.01 and costs[-1] > 0.1 and falls_early and not falls_late,
            "noisy small batches": turns > 150 and costs[-1] < 0.15,
            "too much momentum": risen > 0.1 and turns < 60 and moves.max() < 0.15,
            "healthy": risen < 0.01 and costs[-1] < 0.05,
        }
        assert [name for name, holds in signs.items() if holds] == [trouble.name]
        seen.add((number // len(TROUBLES), trouble.name))
    assert len(seen) == 3 * len(TROUBLES)


def test_lesson_8_the_quiz_counts_first_tries_only():
    lab, score = labs.quiz(), "first try: # of #"
    wrong = next(trouble.name for trouble in TROUBLES if trouble is not patient(0)[0])
    assert read(lab, score, wrong) == [0, 1] and "Not quite" in text(lab)
    assert read(lab, score, patient(0)[0].name) == [0, 1] and "✓" in text(lab)
    press(lab, "Next patient")
    assert read(lab, score, patient(1)[0].name) == [1, 2]


def over_rows(measure, rows=40, noise=0.6, width=16, decay=0):
    return np.array(
        [measure(memorising.train(rows, noise, width, decay, seed)) for seed in range(9)]
    )


def test_lesson_9_the_numbers_of_the_first_rows():
    run = memorising.train(40, 0.6, 16, 0, 0)
    assert run.error(300, 0) == 0 and run.costs[300, 1] > run.costs[0, 1]
    assert [run.error(epoch, 2) for epoch in (300, run.restored_epoch(20))] == pytest.approx(
        [0.21, 0.13], abs=0.015
    )
    assert run.costs[run.restored_epoch(60) + 60, 1] > 1.5 * run.costs[:, 1].min()
    assert memorising.train(40, 0.6, 2, 0, 0).error(300, 2) == pytest.approx(0.17, abs=0.01)
    assert memorising.train(40, 0.6, 16, 1, 0).costs[300] == pytest.approx([0.69, 0.69], abs=0.01)


def test_lesson_9_the_best_possible_boundary():
    moons, test = (
        helpers.load("moons", rows=2000, noise=0),
        helpers.load("moons", rows=6000, noise=0.6, seed=1),
    )
    ratio = np.exp(-cdist(test.X, moons.X, "sqeuclidean") / (2 * 0.6**2)) @ moons.t
    assert np.mean(np.sign(ratio) != test.t) == pytest.approx(0.12, abs=0.005)


def test_lesson_9_stopping_and_patience():
    def measure(run):
        hasty, patient = run.restored_epoch(1), run.restored_epoch(20)
        assert patient == EXERCISES["best_epoch"].solution(run.costs[:, 1], 20)
        return hasty, run.error(patient, 2), run.error(300, 2)

    hasty, restored, last = over_rows(measure).T
    assert np.median(hasty) <= 6 and np.mean(restored < last) > 0.6


def test_lesson_9_what_narrows_the_gap():
    gap = partial(over_rows, lambda run: run.costs[300, 1] - run.costs[300, 0])
    usual = np.median(gap())
    for change in ({"rows": 400}, {"noise": 0}, {"width": 2}, {"decay": 0.01}):
        assert np.median(gap(**change)) < usual / 2
    costs = [
        np.median(over_rows(lambda run: run.costs[300, 1], decay=lam)) for lam in (0.001, 0.01, 1)
    ]
    assert np.argmin(costs) == 1


@pytest.mark.parametrize("seed", range(3))
def test_lesson_9_pruning(seed):
    shallow, deep, biopsies = (
        finish(brain_damage.operate(*case, seed)).accuracies.mean(axis=-1)
        for case in brain_damage.CASES
    )
    (size, saliency), (cut, retrained) = range(2), range(2)
    assert shallow[:, 6, retrained].min() > shallow[0, 0, 0] - 0.015
    assert shallow[saliency, 8, retrained] > shallow[size, 8, retrained] + 0.1
    assert (shallow[:, 6, retrained] > shallow[:, 6, cut] + 0.015).all()
    assert deep[size, 8, retrained] > deep[saliency, 8, retrained] + 0.1
    assert np.abs(biopsies[size] - biopsies[saliency])[:, retrained].max() < 0.05


def test_lesson_9_the_deeper_net_is_cut_in_two_only_by_many_cuts_at_once(monkeypatch):
    assert np.sum(finish(brain_damage.operate("moons", (8, 8))).accuracies[1, 8, 1] == 0.5) >= 3
    monkeypatch.setattr(brain_damage, "PERCENTS", np.arange(71) * 100 / 88)
    assert finish(brain_damage.operate("moons", (8, 8))).accuracies[1, -1, 1].min() > 0.8


@pytest.mark.parametrize("seed", range(4))
def test_lesson_9_the_folds(seed):
    training, validation = finish(decay_by_folds.fold_costs(seed)).swapaxes(0, 1)
    decays = decay_by_folds.DECAYS
    assert decays[training.mean(axis=0).argmin()] <= 0.001
    favourites = decays[validation.argmin(axis=1)]
    assert favourites.max() > 9 * favourites.min()
    assert 0.009 < decays[validation.mean(axis=0).argmin()] < 0.033
