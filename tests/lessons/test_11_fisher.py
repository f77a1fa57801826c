"""What lesson 11 says about its labs and its exercises."""

import numpy as np
import pytest

from helpers import labs
from tests.labs.handling import numbers, point, press, read, set_values, text


def test_the_widest_gap_is_not_the_best_direction():
    lab, angles = labs.projection(), np.arange(-90, 91, 2)
    gaps, J = np.transpose([(read(lab, "are # apart", a), numbers(lab, "J = #")) for a in angles])
    assert angles[gaps.argmax()] == 8 and J[gaps.argmax()] == pytest.approx(2, abs=0.1)
    assert angles[J.argmax()] == -34 and J.max() > 7
    assert (J[0], J[45]) == pytest.approx((0.04, 2.56))


def test_fisher_meets_the_bound_only_for_equal_shapes(rng):
    lab, both = labs.gaussians(), "AUC is #, and the bound is #"
    point(set_values(lab, None, None, 45, None, None, 45), 0, *rng.uniform(-2, 2, (2, 2)))
    assert np.ptp(numbers(lab, both)) < 0.0011
    press(lab, "Reset")
    assert read(lab, both, None, None, 60) == [0.868, 0.894]
    assert read(lab, both, 0.5, 0.5, 0, 1.6, 1.6) == [0.824, 0.945]
    point(lab, 0, (0.6, 0.6), (-0.6, -0.4))
    assert numbers(lab, both) == [0.5, 0.911] and "no direction" in text(lab)
