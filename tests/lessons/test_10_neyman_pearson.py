"""What the folded answers of lesson 10 say about its labs."""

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
    assert read(lab, "Purity #", 2.4) >= 95
    assert numbers(lab, "β = #") == pytest.approx(0.92, abs=0.005)

    signal_percent = 1
    purities = [read(lab, "Purity #", cut, None, signal_percent) for cut in np.arange(0, 6, 0.25)]
    assert purities[0] < 4
    assert 19 < max(purities) < 21


def test_an_interval_beats_the_cut_on_both_counts():
    lab = labs.cut()
    cut_alpha, cut_beta = read(lab, RATES, 0, 6, 50, "all around")
    interval_alpha, interval_beta = read(lab, RATES, -0.5, 2.5)
    assert interval_alpha < cut_alpha
    assert interval_beta < cut_beta


@pytest.mark.parametrize("name", ["equal", "unequal", "xor", "rings"])
def test_no_region_beats_the_ratio(name, rng):
    lab = set_values(labs.region(), name)
    for _round in range(2):
        for tool in ("line", "disc", "paint", "erase"):
            set_values(lab, None, tool)
            stroke = rng.uniform(-2, 2, (3, 2))
            point(lab, 0, *stroke)
            assert numbers(lab, "you are # points") >= 0
            press(lab, "Copy the cut on f/g")
            assert numbers(lab, "you are # points") <= 0.1


@pytest.mark.parametrize("seed", range(3))
def test_the_histogram_runs_out_of_events_and_the_net_does_not(seed):
    def result(features, events=3000, bins=6):
        return finish(estimate(features, events, bins, seed))

    assert result(features=4).share_in_empty_cells < 0.5
    assert result(features=5).share_in_empty_cells > 0.5
    assert result(features=7).auc < 0.52
    assert result(features=5, events=30_000).share_in_empty_cells < 0.4
    assert result(features=6, events=30_000).share_in_empty_cells > 0.4
    assert result(features=2, bins=2).auc < BEST_AUC - 0.05
    assert BEST_AUC - 0.015 < result(features=10, bins=USE_MLP).auc < BEST_AUC + 0.001
