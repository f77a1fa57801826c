"""What lesson 17 says about its labs and its exercises."""

from itertools import accumulate

import numpy as np
import pytest

import helpers
from helpers import labs
from helpers.lessons.l17_jordan_networks.forecast_methods import METHODS, forecasts
from helpers.lessons.l17_jordan_networks.parity import trained
from helpers.work import finish
from tests.exercises.catalogue import EXERCISES
from tests.labs.handling import numbers, point, read, set_values, text


def test_one_bit_is_remembered_to_the_end():
    lab = set_values(labs.parity(), None, None, 9)
    before = numbers(lab, "a = #")
    point(lab, 0, (0, 3))
    assert numbers(lab, "a = #") == pytest.approx(-before, abs=0.02) and "is right" in text(lab)


def test_a_wrong_first_context_is_shown_and_never_mended():
    def outputs_in_time(step, bits):
        return list(accumulate(bits, lambda context, bit: step(bit, context), initial=1))[1:]

    lab = labs.parity(outputs_in_time)
    assert read(lab, "c = #", None, None, 0) == 1
    assert all("is wrong" in text(set_values(lab, None, None, step)) for step in range(10))


def test_the_curves_and_the_echo():
    net = trained("parity", True)[0]
    assert net.step(0, [-1, -0.8, 0.8, 1]) == pytest.approx([-1, -1, 1, 1], abs=0.04)
    assert net.step(1, [-1, -0.8, 0.8, 1]) == pytest.approx([1, 1, -1, -1], abs=0.04)
    assert abs(trained("parity", False)[0].step(1, 0)) < 0.2
    assert all(trained("echo", True, seed)[1] < 0.8 for seed in range(5))


@pytest.mark.parametrize("seed", range(3))
def test_the_baseline_is_never_clearly_beaten(seed):
    measured = helpers.sea_temperatures().celsius.to_numpy()[552:]

    def errors(ahead, calendar):
        each = (finish(forecasts(method, ahead, calendar, seed)) for method in METHODS)
        return [np.sqrt(np.mean((forecast - measured) ** 2)) for forecast in each]

    same, window, season, fading, forward, jordan = errors(1, False)
    assert fading == pytest.approx(0.49, abs=0.006) and jordan == pytest.approx(2 * fading, rel=0.1)
    assert window == pytest.approx(0.63, abs=0.006) and jordan + 0.1 < forward < same < season
    assert errors(1, True)[4:] == pytest.approx([0.5, 0.5], abs=0.025)
    assert min(errors(12, True)) == season


def test_a_deviation_fades_by_about_a_tenth_in_a_month():
    past = helpers.sea_temperatures().celsius.to_numpy()[:552].reshape(46, 12)
    share = EXERCISES["fading_share"].solution((past - past.mean(axis=0)).ravel())
    assert share == pytest.approx(0.91, abs=0.005)
