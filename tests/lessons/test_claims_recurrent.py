"""What the folded answers of lessons 16 and 17 say about their labs."""

from itertools import accumulate

import numpy as np
import pytest

import helpers
from helpers import labs
from helpers.lessons.l16_hopfield_networks.capacity import measure
from helpers.lessons.l16_hopfield_networks.digits import projection_rule
from helpers.lessons.l17_jordan_networks.forecast import METHODS, forecasts
from helpers.lessons.l17_jordan_networks.parity import trained
from helpers.networks.hopfield import one_at_a_time
from helpers.networks.training import last
from helpers.work import finish
from tests.exercises.catalogue import EXERCISES
from tests.labs.handling import finished, numbers, point, press, read, set_values, text


def recalled(lab):
    press(lab, "Play")
    return text(finished(lab))


def test_16_covered_pictures_come_back():
    lab = set_values(labs.memory(), 0, True)
    for number, place in enumerate([(5, 5), (16, 5), (5, 16)], start=1):
        point(lab, 1, place)
        assert f"At rest in picture {number}" in recalled(lab)


@pytest.mark.parametrize(
    ("flipped", "words", "least", "most"),
    [
        (35, "in picture 1", 17, 20),
        (45, "in picture 1", 1, 9),
        (75, "negative of picture 1", 20, 20),
    ],
)
def test_16_how_much_noise_it_bears(flipped, words, least, most):
    lab, count = set_values(labs.memory(), flipped), 0
    for _ in range(20):
        count += words in recalled(lab)
        press(lab, "Other noise")
    assert least <= count <= most


def test_16_a_mixture_is_a_shallow_valley_and_all_at_once_can_swing():
    lab = labs.memory()
    press(lab, "Mix three")
    assert "spurious" in text(lab) and numbers(lab, "E = #") > -4500
    press(lab, "Reset")
    press(lab, "Forget the last", 2)
    assert "swings between two states" in recalled(set_values(lab, 50, False, True))
    press(lab, "Forget the last", 2)
    assert lab.error is None and "Nothing is stored" in text(lab)


def test_16_a_drawing_is_stored_and_mended_but_a_near_copy_melts():
    lab = labs.memory()
    press(lab, "Wipe")
    point(lab, 0, *[(x + 0.5, y) for x in range(4) for y in (0.5, 9.5)])
    press(lab, "Store")
    assert "At rest in picture 4" in recalled(set_values(lab, 20))
    press(lab, "Reset")
    point(set_values(lab, 0), 0, *[(x + 0.5, 9.5) for x in range(5)])
    press(lab, "Store")
    point(lab, 1, (5, 5))
    assert "spurious" in recalled(lab)


def test_16_negative_weights_run_away_from_the_pictures():
    lab = labs.memory(EXERCISES["hebb_weights"].mistakes[0].function)
    assert "At rest" in recalled(lab)
    assert numbers(lab, "Overlaps: #, #, #") == pytest.approx([0, 0, 0], abs=0.05)


@pytest.mark.parametrize("seed", range(3))
def test_16_the_memory_breaks_down_a_little_above_0_138(seed):
    assert measure(1000, 0.14, seed)[0] > 0.85
    survived, restless, _histogram = measure(1000, 0.2, seed)
    assert survived < 0.15 < measure(100, 0.2, seed)[0]
    assert restless == pytest.approx(0.0126, abs=0.003)  # Φ(-√5)


def test_16_the_digits():
    lab, stable = labs.digits(), "# of # stored"
    assert read(lab, stable, *(digit in (3, 4, 6) for digit in range(10))) == [3, 3]
    assert read(lab, stable, *[True] * 10) == [0, 10] and numbers(lab, "overlap is #") == 0.55
    assert read(lab, stable, *[True] * 10, projection_rule) == [10, 10]
    digits = helpers.mean_digits()
    flat, rng = digits.reshape(10, 64) * 1.0, np.random.default_rng(0)
    w, cues = projection_rule(flat), flat * rng.choice([-1, 1], (10, 10, 64), p=[0.08, 0.92])
    ends = [[last([s, *one_at_a_time(w, s, rng)]) for s in ten] for ten in cues]
    assert (ends == flat).all(axis=-1).mean() > 0.8
    assert len(np.unique(helpers.Hopfield().fit(digits).recall(digits), axis=0)) == 1


def test_17_one_bit_is_remembered_to_the_end():
    lab = set_values(labs.parity(), None, None, 9)
    before = numbers(lab, "a = #")
    point(lab, 0, (0, 3))
    assert numbers(lab, "a = #") == pytest.approx(-before, abs=0.02) and "is right" in text(lab)


def test_17_a_wrong_first_context_is_shown_and_never_mended():
    def outputs_in_time(step, bits):
        return list(accumulate(bits, lambda context, bit: step(bit, context), initial=1))[1:]

    lab = labs.parity(outputs_in_time)
    assert read(lab, "c = #", None, None, 0) == 1
    assert all("is wrong" in text(set_values(lab, None, None, step)) for step in range(10))


def test_17_the_curves_and_the_echo():
    net = trained("parity", True)[0]
    assert net.step(0, [-1, -0.8, 0.8, 1]) == pytest.approx([-1, -1, 1, 1], abs=0.04)
    assert net.step(1, [-1, -0.8, 0.8, 1]) == pytest.approx([1, 1, -1, -1], abs=0.04)
    assert abs(trained("parity", False)[0].step(1, 0)) < 0.2
    assert all(trained("echo", True, seed)[1] < 0.8 for seed in range(5))


@pytest.mark.parametrize("seed", range(3))
def test_17_the_baseline_is_never_clearly_beaten(seed):
    measured = helpers.sea_temperatures().celsius.to_numpy()[552:]

    def errors(ahead, calendar):
        each = (finish(forecasts(method, ahead, calendar, seed)) for method in METHODS)
        return [np.sqrt(np.mean((forecast - measured) ** 2)) for forecast in each]

    same, window, season, fading, forward, jordan = errors(1, False)
    assert fading == pytest.approx(0.49, abs=0.006) and jordan == pytest.approx(2 * fading, rel=0.1)
    assert window == pytest.approx(0.63, abs=0.006) and jordan + 0.1 < forward < same < season
    assert errors(1, True)[4:] == pytest.approx([0.5, 0.5], abs=0.025)
    assert min(errors(12, True)) == season


def test_17_a_deviation_fades_by_about_a_tenth_in_a_month():
    past = helpers.sea_temperatures().celsius.to_numpy()[:552].reshape(46, 12)
    share = EXERCISES["fading_share"].solution((past - past.mean(axis=0)).ravel())
    assert share == pytest.approx(0.91, abs=0.005)
