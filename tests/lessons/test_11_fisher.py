"""What the folded answers of lesson 11 say about its labs."""

import pytest

from helpers import labs
from tests.labs.handling import numbers, point, press, read, set_values, text

AUC_AND_BOUND = "AUC is #, and the bound is #"


def test_the_widest_gap_is_not_the_best_direction():
    lab = labs.projection()
    gaps = {}
    J = {}
    for angle in range(-90, 91, 2):
        gaps[angle] = read(lab, "are # apart", angle)
        J[angle] = numbers(lab, "J = #")

    assert max(gaps, key=gaps.get) == 8
    assert J[8] == pytest.approx(2, abs=0.1)
    assert max(J, key=J.get) == -34
    assert J[-34] > 7
    assert J[-90] == pytest.approx(0.04)
    assert J[0] == pytest.approx(2.56)


def test_fisher_meets_the_bound_only_for_equal_shapes(rng):
    # The sliders are the length, the width and the tilt: of the signal, then of the background.
    lab = set_values(labs.gaussians(), None, None, 45, None, None, 45)
    stroke = rng.uniform(-2, 2, (2, 2))
    point(lab, 0, *stroke)
    auc, bound = numbers(lab, AUC_AND_BOUND)
    assert abs(bound - auc) < 0.0011

    press(lab, "Reset")
    assert read(lab, AUC_AND_BOUND, None, None, 60) == [0.868, 0.894]
    assert read(lab, AUC_AND_BOUND, 0.5, 0.5, 0, 1.6, 1.6) == [0.824, 0.945]

    point(lab, 0, (0.6, 0.6), (-0.6, -0.4))  # one mean onto the other
    assert numbers(lab, AUC_AND_BOUND) == [0.5, 0.911]
    assert "no direction" in text(lab)
