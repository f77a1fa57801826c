"""The folded answers of lesson 8, tried in the labs. Claims about chance hold over seeds."""

from typing import NamedTuple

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
from helpers.lessons.l08_training_clinic.quiz_cases import PROBLEMS, make_case
from helpers.networks.experiment import uniform_starts
from tests.labs.handling import control, numbers, press, read, set_values, text

FLAT = "flat-spot elimination"
FALLING = "falling η"
RESTARTS = "restarts + falling η"


def test_the_slope_belongs_to_the_curve():
    w = np.linspace(0, 10, 501)
    measured = (cost_curve.cost(w + 1e-6) - cost_curve.cost(w - 1e-6)) / 2e-6
    assert cost_curve.slope(w) == pytest.approx(measured, abs=1e-6)


@pytest.mark.parametrize(
    ("start", "goal", "remedies"),
    [
        (5.1, 0.34, {"momentum 0.6", FALLING, "RPROP", RESTARTS}),
        (0.5, 0.77, {FLAT, "RPROP", RESTARTS}),
        (7.5, 0.11, {FALLING, "RPROP", RESTARTS}),
        (2.5, 0.7, {RESTARTS}),
    ],
)
def test_which_remedy_helps_where(start, goal, remedies):
    lab = labs.clinic()
    names = [name for name, _value in control(lab, "cure").options]
    helpful = {name for name in names if read(lab, "cost is #", start, name) < goal}
    assert helpful == remedies


def test_rprop_that_never_shrinks_never_settles():
    def never_shrinking(size, gradient, last_gradient):
        return 1.2 * size if gradient * last_gradient > 0 else size

    lab = labs.clinic(never_shrinking)
    assert "to and fro" in text(lab) or "left the picture" in text(lab)


@pytest.fixture(params=[0, 10, 20], ids="starts{}".format)
def other_starts(request, monkeypatch):
    """The labs' own nine nets, and two other sets of nine."""

    def starts(network, runs, seed=0):
        return uniform_starts(network, runs, seed + request.param)

    for module in (falling_rate, flat_spots, rprop, symmetry):
        monkeypatch.setattr(module, "uniform_starts", starts)


class Medians(NamedTuple):
    untreated: float
    treated: float


def medians(lab, *values):
    set_values(lab, *values)
    return Medians(
        untreated=numbers(lab, "untreated: the median cost ends at #"),
        treated=numbers(lab, " treated: the median cost ends at #"),
    )


def test_flat_spots(other_starts):
    lab = labs.flat_spots()
    usual, weak, strong, entropy = (network for _name, network in control(lab, "cure").options)
    untreated, treated = medians(lab, 6, usual)
    assert treated < untreated / 3
    assert medians(lab, 6, entropy).treated < untreated / 3
    assert medians(lab, 6, weak).treated > treated

    with_strong = medians(lab, 16, strong)
    with_entropy = medians(lab, 16, entropy)
    assert with_strong.treated < with_entropy.treated < with_entropy.untreated / 2
    assert list(medians(lab, 1, usual)) == pytest.approx([0.03, 0.03], abs=0.015)


def test_a_falling_rate(other_starts):
    lab = labs.falling_rate()
    assert list(medians(lab)) == pytest.approx([0.2, 0.14], abs=0.02)
    constant = {eta: medians(lab, eta).untreated for eta in (0.1, 0.2, 0.32, 0.5)}
    best = min(constant.values())
    assert constant[0.1] > best
    assert best == pytest.approx(0.16, abs=0.01)
    assert medians(lab, 1, 1).treated >= 0.3


def test_rprop(other_starts):
    lab = labs.rprop()
    rates = np.logspace(-3, 1, 9)
    with_descent, with_rprop = np.transpose([medians(lab, rate) for rate in rates])
    assert with_descent.min() > 0.4
    assert with_rprop[rates <= 1].max() < 0.1
    assert with_rprop[-1] > 0.4


def test_symmetry(other_starts):
    lab = labs.symmetry()
    assert numbers(lab, "# untreated, # treated") == [1, 6]
    assert medians(lab, 0.1).treated < 0.05
    assert medians(lab, 1e-5).treated > 0.35


def test_restarts():
    lab = labs.restarts()
    solved = "# of 200"
    assert numbers(lab, solved) == pytest.approx(150, abs=10)
    assert {read(lab, "ends at #", 2, rank) for rank in range(160, 198)} == {0.25}
    assert read(lab, solved, 3) > 185
    assert read(lab, solved, 1) == 0


@pytest.mark.parametrize("seed", range(3))
def test_the_race(seed):
    needed = race.epochs_needed(race.median_costs(seed))  # [method, rate]
    row = {method.label: index for index, method in enumerate(race.METHODS)}
    (at_a_hundredth,) = needed.T[np.isclose(race.RATES, 0.01)]
    (at_one,) = needed.T[np.isclose(race.RATES, 1)]
    at_best_rate = needed.min(axis=1)
    good_rates = np.count_nonzero(needed < 100, axis=1)
    assert at_a_hundredth.argmin() == row["RPROP"]
    assert at_one[row["Adam"]] > 10 * at_one[row["momentum"]]
    assert at_one.argmin() == row["momentum"]
    assert at_best_rate.argmin() == row["momentum"]
    assert at_best_rate.max() < 60
    assert good_rates.argmax() == row["RPROP"]


def problems_that_fit(costs):
    moves = np.diff(costs)
    turns = np.count_nonzero(moves[1:] * moves[:-1] < -1e-8)
    total_rise = moves.clip(0).sum()
    is_smooth = total_rise < 0.01
    falls_early = costs[0] - costs[100] > 0.03
    falls_late = costs[-100] - costs[-1] > 0.02
    fits = {
        "η too small": is_smooth and costs[-1] > 0.15 and falls_early and falls_late,
        "η too large": moves[:50].max() > 0.15 and costs[-1] > 0.15,
        "a plateau": np.ptp(costs[:100]) < 0.03 and costs[0] > 0.5,
        "a poor minimum": is_smooth and costs[-1] > 0.1 and falls_early and not falls_late,
        "noisy small batches": turns > 150 and costs[-1] < 0.15,
        "too much momentum": total_rise > 0.1 and turns < 60 and moves.max() < 0.15,
        "healthy": is_smooth and costs[-1] < 0.05,
    }
    return [name for name, holds in fits.items() if holds]


def test_every_curve_of_the_quiz_shows_its_problem():
    seen = set()
    for number in range(3 * len(PROBLEMS)):
        problem, costs = make_case(number)
        assert problems_that_fit(costs) == [problem.name]
        series = number // len(PROBLEMS)
        seen.add((series, problem.name))
    assert len(seen) == 3 * len(PROBLEMS)


def test_the_quiz_counts_first_tries_only():
    lab = labs.quiz()
    score = "first try: # of #"
    right = make_case(0).problem.name
    wrong = next(problem.name for problem in PROBLEMS if problem.name != right)
    assert read(lab, score, wrong) == [0, 1]
    assert "Not quite" in text(lab)
    assert read(lab, score, right) == [0, 1]
    assert "✓" in text(lab)
    press(lab, "Next patient")
    assert read(lab, score, make_case(1).problem.name) == [1, 2]
