"""What lesson 8 says about its labs and its exercises."""

import numpy as np
import pytest

from helpers import labs
from helpers.lessons.l08_training_clinic import (
    cost_curve,
    falling_rate,
    flat_spots,
    race,
    rprop,
    symmetry,
)
from helpers.lessons.l08_training_clinic.exercises import first_adam_step, starts_needed
from helpers.lessons.l08_training_clinic.quiz_cases import PROBLEMS, make_case
from helpers.networks.experiment import uniform_starts
from helpers.networks.optimizers import Adam
from tests.labs.handling import control, numbers, press, read, set_values, text

FLAT, FALLING, RESTARTS = "flat-spot elimination", "falling η", "restarts + falling η"


def test_the_slope_belongs_to_the_curve():
    w = np.linspace(0, 10, 501)
    measured = (cost_curve.cost(w + 1e-6) - cost_curve.cost(w - 1e-6)) / 2e-6
    assert cost_curve.slope(w) == pytest.approx(measured, abs=1e-6)


@pytest.mark.parametrize(
    ("start", "goal", "cures"),
    [
        (5.1, 0.34, {"momentum 0.6", FALLING, "RPROP", RESTARTS}),
        (0.5, 0.77, {FLAT, "RPROP", RESTARTS}),
        (7.5, 0.11, {FALLING, "RPROP", RESTARTS}),
        (2.5, 0.7, {RESTARTS}),
    ],
)
def test_which_cure_helps_where(start, goal, cures):
    lab = labs.clinic()
    names = [name for name, _value in control(lab, "cure").options]
    assert {name for name in names if read(lab, "cost is #", start, name) < goal} == cures


def test_rprop_that_never_shrinks_never_settles():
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


def test_flat_spots(other_starts):
    lab = labs.flat_spots()
    usual, weak, strong, entropy = (network for _name, network in control(lab, "cure").options)
    untreated, cured = medians(lab, 6, usual)
    assert max(cured, medians(lab, 6, entropy)[1]) < untreated / 3
    assert medians(lab, 6, weak)[1] > cured
    assert medians(lab, 16, strong)[1] < medians(lab, 16, entropy)[1] < medians(lab)[0] / 2
    assert medians(lab, 1, usual) == pytest.approx([0.03, 0.03], abs=0.015)


def test_a_falling_rate(other_starts):
    lab = labs.falling_rate()
    assert medians(lab) == pytest.approx([0.2, 0.14], abs=0.02)
    constant = [medians(lab, eta)[0] for eta in (0.1, 0.2, 0.32, 0.5)]
    assert constant[0] > min(constant) == pytest.approx(0.16, abs=0.01)
    assert medians(lab, 1, 1)[1] >= 0.3


def test_rprop(other_starts):
    lab, rates = labs.rprop(), np.logspace(-3, 1, 9)
    plain, resilient = np.transpose([medians(lab, rate) for rate in rates])
    assert plain.min() > 0.4 and resilient[rates <= 1].max() < 0.1 and resilient[-1] > 0.4


def test_symmetry(other_starts):
    lab = labs.symmetry()
    assert numbers(lab, "# untreated, # treated") == [1, 6]
    assert medians(lab, 0.1)[1] < 0.05 and medians(lab, 1e-5)[1] > 0.35


def test_restarts():
    lab, solved = labs.restarts(), "# of 200"
    assert numbers(lab, solved) == pytest.approx(150, abs=10)
    assert {read(lab, "ends at #", 2, rank) for rank in range(160, 198)} == {0.25}
    assert read(lab, solved, 3) > 185 and read(lab, solved, 1) == 0


@pytest.mark.parametrize("seed", range(3))
def test_the_race(seed):
    needed = race.epochs_needed(race.median_costs(seed))
    (_plain, momentum, rprop, adam), at = range(4), {0.01: 2, 1: 6}
    assert needed[:, at[0.01]].argmin() == rprop
    assert needed[adam, at[1]] > 10 * needed[momentum, at[1]]
    assert needed[:, at[1]].argmin() == momentum == needed.min(axis=1).argmin()
    assert needed.min(axis=1).max() < 60
    assert (needed < 100).sum(axis=1).argmax() == rprop


def test_every_case_shows_its_sign():
    seen = set()
    for number in range(3 * len(PROBLEMS)):
        problem, costs = make_case(number)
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
        assert [name for name, holds in signs.items() if holds] == [problem.name]
        seen.add((number // len(PROBLEMS), problem.name))
    assert len(seen) == 3 * len(PROBLEMS)


def test_the_quiz_counts_first_tries_only():
    lab, score = labs.quiz(), "first try: # of #"
    wrong = next(problem.name for problem in PROBLEMS if problem is not make_case(0).problem)
    assert read(lab, score, wrong) == [0, 1] and "Not quite" in text(lab)
    assert read(lab, score, make_case(0).problem.name) == [0, 1] and "✓" in text(lab)
    press(lab, "Next patient")
    assert read(lab, score, make_case(1).problem.name) == [1, 2]


def test_first_adam_step_against_adam(rng):
    gradient = rng.normal(size=4)
    optimizer = Adam(0.1)
    assert first_adam_step(gradient, 0.1) == pytest.approx(optimizer(gradient), rel=1e-5)


def test_starts_needed_is_the_least_number_that_keeps_to_the_risk(rng):
    p = rng.uniform(0.1, 0.9)
    risk = 0.001
    starts = starts_needed(p, risk)
    assert (1 - p) ** starts <= risk < (1 - p) ** (starts - 1)
