"""The claims of lesson 3, and the workings of its labs. Claims about chance hold over seeds."""

import re

import numpy as np
import pytest

import helpers
from helpers import labs
from helpers.datasets.scaling import Scaling
from helpers.labs.player import FRAME
from helpers.lessons.l03_gradient_descent.descent import Pace
from helpers.lessons.l03_gradient_descent.exercises import update
from helpers.lessons.shared.animal_editor import ADD_DANGEROUS, ADD_HARMLESS, MAX_ANIMALS, REMOVE
from helpers.lessons.shared.neuron_mistakes import SIGN_FLIPPED, SLOPE_MISSING
from helpers.networks import neuron
from helpers.networks.sweep import plain_descent
from helpers.networks.training import train
from tests.exercises.catalogue import EXERCISES
from tests.labs.exercising import assert_healthy
from tests.labs.handling import control, numbers, point, press, set_values, shown, text, view

ANIMALS = helpers.load("animals")
EPOCH = Pace(seconds=FRAME, whole_epoch=True)
SEEDS = range(20)

# The pictures of the lab `descent` that take the pointer.
PLANE = 0
MAP = 1


@pytest.fixture
def lab():
    return shown(labs.descent())


def choose_tool(lab, tool):
    control(lab, "a click on the animals").value = tool


def test_first_steps():
    lab = labs.descent()
    press(lab, "Step")
    assert "Next: rabbit" in text(lab)
    before = numbers(lab, "C = #")
    change = numbers(lab, "changes C by #")
    assert [before, before + change] == pytest.approx([23.62, 24.00], abs=0.005)
    press(lab, "Step", 3)
    for name, activation in (("horse", 0.98), ("lion", 0.90)):
        press(lab, "Step")
        assert f"Next: {name}" in text(lab)
        _z, a = numbers(lab, "a = tanh(#) = #")
        assert a == pytest.approx(activation, abs=0.005)
        assert abs(numbers(lab, "changes C by #")) < 0.05


def test_the_boundary_stays_in_the_picture():
    lab = labs.descent()
    for _step in range(100):
        press(lab, "Step")
        assert "outside the picture" not in text(lab)


@pytest.mark.parametrize("start", [(-0.5, -0.5), (-0.4, -0.6), (-0.6, -0.6)])
def test_the_plateau(start):
    lab = set_values(shown(labs.descent()), EPOCH)
    point(lab, MAP, start)
    press(lab, "Step", 20)
    assert numbers(lab, "C = #") > 23.9
    press(lab, "Step", 80)
    assert numbers(lab, "C = #") < 1


def test_an_outlier_has_no_pull_but_a_neighbour_has():
    lab = set_values(shown(labs.descent()), EPOCH, ADD_HARMLESS)
    while numbers(lab, "C = #") >= 0.1:
        press(lab, "Step")
    point(lab, PLANE, (3.9, 0.9))
    press(lab, "Step", 20)
    assert numbers(lab, "C = #. Mistakes: # of #") == pytest.approx([2.05, 1, 25], abs=0.05)
    point(lab, PLANE, (3.9, 0.9), (2.2, 2.1))
    assert numbers(lab, "Mistakes: #") == 1
    press(lab, "Step", 60)
    assert numbers(lab, "Mistakes: #") == 0


def test_broken_rules():
    rules = {mistake.message: mistake.function for mistake in EXERCISES["update"].mistakes}
    lab = set_values(labs.descent(rules[SIGN_FLIPPED]), EPOCH)
    press(lab, "Step", 50)
    assert numbers(lab, "C = #") > 47
    lab = set_values(shown(labs.descent(rules[SLOPE_MISSING])), EPOCH)
    point(lab, MAP, (-0.5, -0.5))
    press(lab, "Step")
    assert numbers(lab, "C = #") < 2


@pytest.mark.parametrize("t", [-1, 1])
def test_without_the_slope_it_is_the_gradient_of_cross_entropy(t, rng):
    def cross_entropy(z):
        return -np.log((1 + t * np.tanh(z)) / 2)

    z = rng.normal()
    h = 1e-6
    slope = (cross_entropy(z + h) - cross_entropy(z - h)) / (2 * h)
    assert slope == pytest.approx(np.tanh(z) - t)


def penguin_accuracies(signal, features, steps):
    birds = helpers.load("penguins", signal=signal, features=features)
    accuracies = []
    for seed in SEEDS:
        training, test = birds.split(seed=seed)
        scaling = Scaling.learn(training.X)
        inputs = neuron.with_ones(scaling.apply(training.X))
        states = train(plain_descent(0.1), np.zeros(3), inputs, training.t, epochs=3, batch_size=1)
        last_state = list(states)[steps - 1]
        weights = scaling.weights_for_raw(last_state.weights)
        is_wrong = neuron.mistakes(weights, neuron.with_ones(test.X), test.t)
        accuracies.append(1 - is_wrong.mean())
    return accuracies


def test_penguins():
    usual = ["bill_depth_mm", "body_mass_g"]
    assert min(penguin_accuracies("Gentoo", usual, steps=300)) > 0.98
    assert np.median(penguin_accuracies("Gentoo", usual, steps=5)) > 0.9
    chinstrap = penguin_accuracies("Chinstrap", usual, steps=300)
    assert np.median(chinstrap) == pytest.approx(0.69, abs=0.02)
    for other in (*usual, "flipper_length_mm"):
        with_bill_length = penguin_accuracies("Chinstrap", ["bill_length_mm", other], steps=300)
        assert np.median(with_bill_length) > 0.9


def new_weights_shown(lab):
    """Return the result of each line of the form "w₁ ← ... = result"."""
    results = re.findall(r"←[^=]*= (\S+)", text(lab))
    return [float(result.replace("−", "-")) for result in results]


def test_the_numbers_shown_are_those_of_the_delta_rule(lab):
    w = np.array([0.0, 1.0])
    b = -2.5
    for step in range(30):
        row = step % 24
        assert f"Next: {ANIMALS.row_names[row]}," in text(lab)
        assert numbers(lab, "slice at b = #") == pytest.approx(b, abs=5e-3)
        w, b = update(w, b, ANIMALS.X[row], ANIMALS.t[row], eta=0.1)
        assert new_weights_shown(lab) == pytest.approx([*w, b], abs=5e-5)
        press(lab, "Step")


def test_step_back_undoes_a_step_exactly(lab):
    press(lab, "Step", 3)
    before = view(lab)
    press(lab, "Step", 50)
    press(lab, "Step back", 50)
    assert view(lab) == before


def test_an_epoch_is_24_steps(lab):
    set_values(lab, EPOCH)
    press(lab, "Step", 2)
    slow = shown(labs.descent())
    press(slow, "Step", 48)
    _text, pictures = view(lab)
    _text, slow_pictures = view(slow)
    assert pictures == slow_pictures


def test_ticks_advance_only_while_playing(lab):
    for label, steps in (("Play", 1), ("Pause", 1), ("Play", 2), ("Reset", 0)):
        press(lab, label)
        lab.answer({"type": "tick"})
        assert numbers(lab, "Steps taken: #") == steps


def test_play_ends_at_the_limit():
    lab = set_values(labs.descent(), EPOCH)
    press(lab, "Play")
    for _step in range(201):
        lab.answer({"type": "tick"})
    assert "stops after 4800 steps" in text(lab)
    assert lab.clock.interval is None
    assert control(lab, "Step").disabled


def test_animals_are_added_moved_and_removed(lab):
    point(lab, PLANE, (3.9, 3.9))
    assert "of 25" in text(lab)
    point(lab, PLANE, ANIMALS.X[0], (2.0, 2.0), (-9, 0.1))
    assert numbers(lab, "wolf, with x = (#, #)") == [0, 0.1]
    choose_tool(lab, REMOVE)
    point(lab, PLANE, (0, 0.1))
    assert "Next: rabbit" in text(lab)
    assert "of 24" in text(lab)


def test_removing_another_animal_keeps_the_turn(lab):
    press(lab, "Step", 2)
    choose_tool(lab, REMOVE)
    point(lab, PLANE, ANIMALS.X[0])
    assert "Next: crocodile" in text(lab)


def test_step_back_returns_to_the_animal_of_that_step_after_an_edit(lab):
    press(lab, "Step", 24)
    point(lab, PLANE, (3.9, 3.9))
    press(lab, "Step back")
    assert "Next: frog" in text(lab)


def test_rewind_keeps_the_animals_and_the_chosen_start(lab):
    point(lab, PLANE, (3.9, 3.9))
    point(lab, MAP, (1, -1))
    start = view(lab)
    press(lab, "Step", 5)
    press(lab, "Rewind")
    assert view(lab) == start


def test_one_class_or_none_gives_a_picture_and_a_sentence(lab):
    choose_tool(lab, REMOVE)
    press(lab, "Step", 5)
    for target, sentence in ((1, "Only one kind"), (-1, "no animals")):
        for x in ANIMALS.X[ANIMALS.t == target]:
            point(lab, PLANE, x)
        for button in ("Step", "Step back", "Play"):
            press(lab, button)
            assert_healthy(lab)
        assert sentence in text(lab)
    choose_tool(lab, ADD_DANGEROUS)
    point(lab, PLANE, (2, 2))
    assert "Next: new animal 1" in text(lab)


def test_the_number_of_animals_is_limited(lab):
    for x1 in np.arange(0, 4.1, 0.4):
        for x2 in np.arange(0, 3.3, 0.4):
            point(lab, PLANE, (x1, x2))
    assert f"of {MAX_ANIMALS}." in text(lab)
    assert "room for" in text(lab)


def test_overflow_is_called_divergence():
    assert "diverged" in text(labs.descent(eta=1e308))
    lab = shown(labs.descent(lambda w, b, x, t, eta: (w * 1e30, b)))
    press(lab, "Step", 4)
    assert "diverged" in text(lab)
    press(lab, "Reset")
    assert_healthy(lab)
