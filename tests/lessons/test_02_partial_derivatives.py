"""The claims of lesson 2, tried in its labs."""

import numpy as np
import pytest

from helpers import labs
from tests.labs.handling import control, numbers, read, text


def move_to_least_cost(lab, label):
    slider = control(lab, label)

    def cost_at(value):
        slider.value = value
        return numbers(lab, "C = #")

    notches = np.arange(-20, 21) / 20
    return cost_at(min(notches, key=cost_at))


def test_slopes():
    lab = labs.slopes()
    first = move_to_least_cost(lab, "weight w₂")
    second = move_to_least_cost(lab, "weight w₁")
    third = move_to_least_cost(lab, "weight w₂")
    assert [first, second] == pytest.approx([2.9, 2.5], abs=0.05)
    assert 1.5 < third < second
    assert read(lab, "C = #", 3, 3, 3) == 24
    assert text(lab).count("Almost flat") == 3


@pytest.mark.parametrize(
    ("central", "gain", "best_powers"), [(False, 10, (-9, -7)), (True, 100, (-7, -5))]
)
def test_secants(central, gain, best_powers):
    lab = labs.secant()
    gaps = {power: read(lab, "gap #", 10.0**power, central) for power in range(-17, 0)}
    assert gaps[-2] / gaps[-3] == pytest.approx(gain, rel=0.15)
    assert gaps[-3] / gaps[-4] == pytest.approx(gain, rel=0.15)
    lowest, highest = best_powers
    assert lowest <= min(gaps, key=gaps.get) <= highest
    assert read(lab, "secant #", 1e-17) == 0


def test_directions():
    lab = labs.gradient_map()
    slopes = {angle: read(lab, "the slope is #", 0.5, 0, 0, angle) for angle in (70, 160, 250, 340)}
    length, uphill = numbers(lab, "length # and points to #°")
    assert uphill == 70
    assert slopes[70] == length
    assert slopes[250] == -length
    assert [slopes[160], slopes[340]] == pytest.approx([0, 0], abs=0.2)
    downhill = read(lab, "points to #°", 1, -0.5, 0) + 180
    assert 200 < downhill < 270  # while the lowest place lies at about 305°
