"""What lesson 10 says about its labs and its exercises."""

import numpy as np
import pytest

from helpers import labs
from helpers.lessons.l10_neyman_pearson.ratio_estimates import BEST_AUC, USE_MLP, estimate
from helpers.work import finish
from tests.labs.handling import numbers, point, press, read, set_values

RATES = "α = #, β = #"


def test_the_doctors_and_the_physicists_cuts():
    lab = labs.cut()
    assert numbers(lab, RATES) == [0.219, 0.159]
    assert read(lab, RATES, -1.35) == pytest.approx([0.61, 0.01], abs=0.004)
    assert read(lab, "Purity #", 2.4) >= 95 and numbers(lab, "β = #") == pytest.approx(
        0.92, abs=0.005
    )
    purities = [read(lab, "Purity #", cut, None, 1) for cut in np.arange(0, 6, 0.25)]
    assert purities[0] < 4 and 19 < max(purities) < 21


def test_an_interval_beats_the_cut_on_both_counts():
    lab = labs.cut()
    single = read(lab, RATES, 0, 6, 50, "all around")
    assert (np.array(read(lab, RATES, -0.5, 2.5)) < single).all()


@pytest.mark.parametrize("name", ["equal", "unequal", "xor", "rings"])
def test_no_region_beats_the_ratio(name, rng):
    lab = set_values(labs.region(), name)
    for tool in ["line", "disc", "paint", "erase"] * 2:
        point(set_values(lab, None, tool), 0, *rng.uniform(-2, 2, (3, 2)))
        assert numbers(lab, "you are # points") >= 0
        press(lab, "Copy the cut on f/g")
        assert numbers(lab, "you are # points") <= 0.1


def test_the_histogram_starves_and_the_net_does_not():
    for seed in range(3):
        assert (
            finish(estimate(4, 3000, 6, seed)).share_in_empty_cells
            < 0.5
            < finish(estimate(5, 3000, 6, seed)).share_in_empty_cells
        )
        assert finish(estimate(7, 3000, 6, seed)).auc < 0.52
        assert (
            finish(estimate(5, 30_000, 6, seed)).share_in_empty_cells
            < 0.4
            < finish(estimate(6, 30_000, 6, seed)).share_in_empty_cells
        )
        assert finish(estimate(2, 3000, 2, seed)).auc < BEST_AUC - 0.05
        assert BEST_AUC - 0.015 < finish(estimate(10, 3000, USE_MLP, seed)).auc < BEST_AUC + 0.001
