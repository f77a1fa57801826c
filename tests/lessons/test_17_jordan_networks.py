"""What the folded answers of lesson 17 say about its labs."""

import numpy as np
import pytest

import helpers
from helpers import labs
from helpers.lessons.l17_jordan_networks.forecast_methods import METHODS, forecasts
from helpers.lessons.l17_jordan_networks.parity import trained
from helpers.work import finish
from tests.exercises.catalogue import EXERCISES
from tests.labs.handling import control, numbers, point, text

TRAINING_YEARS = 46
TRAINING_MONTHS = 12 * TRAINING_YEARS


def go_to_step(lab, step):
    control(lab, "time step").value = step


def test_one_bit_is_remembered_to_the_end():
    lab = labs.parity()
    go_to_step(lab, 9)
    before = numbers(lab, "a = #")
    first_bit = (0, 3)
    point(lab, 0, first_bit)
    assert numbers(lab, "a = #") == pytest.approx(-before, abs=0.02)
    assert "is right" in text(lab)


def test_a_wrong_first_context_is_shown_and_never_mended():
    def outputs_in_time(step, bits):
        context = 1
        outputs = []
        for bit in bits:
            context = step(bit, context)
            outputs.append(context)
        return outputs

    lab = labs.parity(outputs_in_time)
    go_to_step(lab, 0)
    assert numbers(lab, "c = #") == 1
    for step in range(10):
        go_to_step(lab, step)
        assert "is wrong" in text(lab)


def test_the_curves_and_the_echo():
    net = trained("parity", memory=True).net
    contexts = [-1, -0.8, 0.8, 1]
    assert net.step(0, contexts) == pytest.approx([-1, -1, 1, 1], abs=0.04)
    assert net.step(1, contexts) == pytest.approx([1, 1, -1, -1], abs=0.04)
    without_memory = trained("parity", memory=False).net
    assert abs(without_memory.step(1, 0)) < 0.2
    for seed in range(5):
        assert trained("echo", memory=True, seed=seed).accuracy < 0.8


def typical_errors(ahead, calendar, seed):
    measured = helpers.sea_temperatures().celsius.to_numpy()[TRAINING_MONTHS:]
    errors = {}
    for method in METHODS:
        predicted = finish(forecasts(method, ahead, calendar, seed))
        errors[method] = np.sqrt(np.mean((predicted - measured) ** 2))
    return errors


@pytest.mark.parametrize("seed", range(3))
def test_the_baseline_is_never_clearly_beaten(seed):
    errors = typical_errors(ahead=1, calendar=False, seed=seed)
    assert errors["fading"] == pytest.approx(0.49, abs=0.006)
    assert errors["jordan"] == pytest.approx(2 * errors["fading"], rel=0.1)
    assert errors["window"] == pytest.approx(0.63, abs=0.006)
    assert errors["jordan"] + 0.1 < errors["forward"] < errors["last"] < errors["season"]

    with_calendar = typical_errors(ahead=1, calendar=True, seed=seed)
    assert with_calendar["forward"] == pytest.approx(0.5, abs=0.025)
    assert with_calendar["jordan"] == pytest.approx(0.5, abs=0.025)

    a_year_ahead = typical_errors(ahead=12, calendar=True, seed=seed)
    assert min(a_year_ahead.values()) == errors["season"]


def test_a_deviation_fades_by_about_a_tenth_in_a_month():
    celsius = helpers.sea_temperatures().celsius.to_numpy()
    years = celsius[:TRAINING_MONTHS].reshape(TRAINING_YEARS, 12)
    deviations = years - years.mean(axis=0)
    share = EXERCISES["fading_share"].solution(deviations.ravel())
    assert share == pytest.approx(0.91, abs=0.005)
