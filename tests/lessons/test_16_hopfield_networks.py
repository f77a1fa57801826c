"""What lesson 16 says about its labs and its exercises."""

import numpy as np
import pytest

import helpers
from helpers import labs
from helpers.lessons.l16_hopfield_networks.capacity import measure
from helpers.lessons.l16_hopfield_networks.digits import projection_rule
from helpers.networks.hopfield import one_at_a_time
from helpers.networks.training import last
from tests.exercises.catalogue import EXERCISES
from tests.labs.handling import finished, numbers, point, press, read, set_values, text


def recalled(lab):
    press(lab, "Play")
    return text(finished(lab))


def test_covered_pictures_come_back():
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
def test_how_much_noise_it_bears(flipped, words, least, most):
    lab, count = set_values(labs.memory(), flipped), 0
    for _ in range(20):
        count += words in recalled(lab)
        press(lab, "Other noise")
    assert least <= count <= most


def test_a_mixture_is_a_shallow_valley_and_all_at_once_can_swing():
    lab = labs.memory()
    press(lab, "Mix three")
    assert "spurious" in text(lab) and numbers(lab, "E = #") > -4500
    press(lab, "Reset")
    press(lab, "Forget the last", 2)
    assert "swings between two states" in recalled(set_values(lab, 50, False, True))
    press(lab, "Forget the last", 2)
    assert lab.error is None and "Nothing is stored" in text(lab)


def test_a_drawing_is_stored_and_mended_but_a_near_copy_melts():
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


def test_negative_weights_run_away_from_the_pictures():
    lab = labs.memory(EXERCISES["hebb_weights"].mistakes[0].function)
    assert "At rest" in recalled(lab)
    assert numbers(lab, "Overlaps: #, #, #") == pytest.approx([0, 0, 0], abs=0.05)


@pytest.mark.parametrize("seed", range(3))
def test_the_memory_breaks_down_a_little_above_0_138(seed):
    assert measure(1000, 0.14, seed)[0] > 0.85
    survived, restless, _histogram = measure(1000, 0.2, seed)
    assert survived < 0.15 < measure(100, 0.2, seed)[0]
    assert restless == pytest.approx(0.0126, abs=0.003)  # Φ(-√5)


def test_the_digits():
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
