"""The folded answers of lessons 0-4, tried in the labs. Claims about chance hold over seeds."""

import re

import numpy as np
import pytest
from scipy.optimize import differential_evolution

import helpers
from helpers import labs
from helpers.datasets.scaling import Scaling
from helpers.lessons.l02_partial_derivatives.exercises import SLOPE_MISSING
from helpers.lessons.l03_gradient_descent.exercises import SIGN_FLIPPED
from helpers.lessons.l04_learning_rate.learning_rate import RATES
from helpers.networks import neuron
from helpers.networks.sweep import plain_descent, sweep
from helpers.networks.training import train
from tests.exercises.catalogue import EXERCISES
from tests.labs.handling import numbers, point, press, read, set_values, shown, text

ANIMALS, ALL_ANIMALS = helpers.load("animals"), helpers.load("animals", exceptions=True)
EPOCH = (1 / 30, True)
SEEDS = range(20)


def rows_of(data):
    return neuron.with_ones(data.X), data.t


def test_lesson_0_no_threshold_is_perfect():
    lab = labs.threshold()
    mistakes = [read(lab, "Mistakes: #", step / 20) for step in range(81)]
    assert (mistakes[0], mistakes[40], min(mistakes), mistakes[-1]) == (12, 2, 2, 12)


def test_lesson_1_the_challenge():
    lab = labs.cost()
    assert read(lab, "C = #. Mistakes: #", 1, -0.75, -0.5) == pytest.approx([0.96, 0], abs=0.005)
    assert "Challenge met" not in text(lab)
    assert read(lab, "C = #. Mistakes: #", 2, -1.5, -1) == pytest.approx([0.12, 0], abs=0.005)
    assert "Challenge met" in text(lab)


@pytest.mark.parametrize(("bias", "mistakes"), [(-0.8, 2), (-0.9, 3)])
def test_lesson_1_an_animal_on_the_boundary_is_called_harmless(bias, mistakes):
    assert read(labs.cost(), "Mistakes: #", 1, -1, bias) == mistakes


def test_lesson_1_the_exceptions():
    best = differential_evolution(
        neuron.total_cost, [(-4, 4)] * 3, rows_of(ALL_ANIMALS), seed=0, tol=1e-8
    )
    assert [best.fun, *best.x] == pytest.approx([7.9, 1.3, -1.2, -0.25], abs=0.03)
    # Any line can be moved, without changing a verdict, until it nearly touches two animals.
    X, nudges = ALL_ANIMALS.X, 1e-4 * np.array([[1, 0.3], [-1, -0.3], [0.3, -1], [-0.3, 1]])
    ends = neuron.with_ones((X[:, None] + nudges).reshape(-1, 2))
    lines = np.cross(ends[:, None], ends).reshape(-1, 3)
    assert neuron.mistakes(lines, *rows_of(ALL_ANIMALS)).sum(axis=1).min() == 4


def test_lesson_2_slopes():
    lab = labs.slopes()
    notches = np.arange(-20, 21) / 20

    def to_bottom(slider):
        bottom = min(notches, key=lambda value: read(lab, "C = #", *[None] * slider, value))
        return read(lab, "C = #", *[None] * slider, bottom)

    first, second, third = to_bottom(1), to_bottom(0), to_bottom(1)
    assert [first, second] == pytest.approx([2.9, 2.5], abs=0.05)
    assert 1.5 < third < second
    assert read(lab, "C = #", 3, 3, 3) == 24
    assert text(lab).count("Almost flat") == 3


@pytest.mark.parametrize(
    ("central", "gain", "best"), [(False, 10, (-9, -7)), (True, 100, (-7, -5))]
)
def test_lesson_2_secants(central, gain, best):
    lab = labs.secant()
    errors = {power: read(lab, "gap #", 10.0**power, central) for power in range(-17, 0)}
    assert [errors[-2] / errors[-3], errors[-3] / errors[-4]] == pytest.approx([gain] * 2, rel=0.15)
    assert best[0] <= min(errors, key=errors.get) <= best[1]
    assert read(lab, "secant #", 1e-17) == 0


def test_lesson_2_directions():
    lab = labs.gradient_map()
    slopes = {angle: read(lab, "the slope is #", 0.5, 0, 0, angle) for angle in (70, 160, 250, 340)}
    assert numbers(lab, "length # and points to #°") == [slopes[70], 70] == [-slopes[250], 70]
    assert [slopes[160], slopes[340]] == pytest.approx([0, 0], abs=0.2)
    downhill = read(lab, "points to #°", 1, -0.5, 0) + 180
    assert 200 < downhill < 270  # while the lowest place lies at about 305°


def test_lesson_3_first_steps():
    lab = labs.descent()
    press(lab, "Step")
    assert "Next: rabbit" in text(lab)
    before, change = numbers(lab, "C = #"), numbers(lab, "changes C by #")
    assert [before, before + change] == pytest.approx([23.62, 24.00], abs=0.005)
    press(lab, "Step", 3)
    for name, activation in (("horse", 0.98), ("lion", 0.90)):
        press(lab, "Step")
        assert f"Next: {name}" in text(lab)
        assert numbers(lab, "a = tanh(#) = #")[1] == pytest.approx(activation, abs=0.005)
        assert abs(numbers(lab, "changes C by #")) < 0.05


def test_lesson_3_the_boundary_stays_in_the_picture():
    lab = labs.descent()
    for _ in range(100):
        press(lab, "Step")
        assert "outside the picture" not in text(lab)


@pytest.mark.parametrize("start", [(-0.5, -0.5), (-0.4, -0.6), (-0.6, -0.6)])
def test_lesson_3_the_plateau(start):
    lab = set_values(shown(labs.descent()), EPOCH)
    point(lab, 1, start)
    press(lab, "Step", 20)
    assert numbers(lab, "C = #") > 23.9
    press(lab, "Step", 80)
    assert numbers(lab, "C = #") < 1


def test_lesson_3_an_outlier_has_no_pull_but_a_neighbour_has():
    lab = set_values(shown(labs.descent()), EPOCH, -1)
    while numbers(lab, "C = #") >= 0.1:
        press(lab, "Step")
    point(lab, 0, (3.9, 0.9))
    press(lab, "Step", 20)
    assert numbers(lab, "C = #. Mistakes: # of #") == pytest.approx([2.05, 1, 25], abs=0.05)
    point(lab, 0, (3.9, 0.9), (2.2, 2.1))
    assert numbers(lab, "Mistakes: #") == 1
    press(lab, "Step", 60)
    assert numbers(lab, "Mistakes: #") == 0


def test_lesson_3_broken_rules():
    rules = {mistake.message: mistake.function for mistake in EXERCISES["update"].mistakes}
    press(lab := set_values(labs.descent(rules[SIGN_FLIPPED]), EPOCH), "Step", 50)
    assert numbers(lab, "C = #") > 47
    lab = set_values(shown(labs.descent(rules[SLOPE_MISSING])), EPOCH)
    point(lab, 1, (-0.5, -0.5))
    press(lab, "Step")
    assert numbers(lab, "C = #") < 2


@pytest.mark.parametrize("t", [-1, 1])
def test_lesson_3_without_the_slope_it_is_the_gradient_of_cross_entropy(t, rng):
    z = rng.normal() + np.array([-1e-6, 0, 1e-6])
    cross_entropy = -np.log((1 + t * np.tanh(z)) / 2)
    assert (cross_entropy[2] - cross_entropy[0]) / 2e-6 == pytest.approx(np.tanh(z[1]) - t)


def penguin_accuracies(signal, features, steps):
    birds = helpers.load("penguins", signal=signal, features=features)
    for seed in SEEDS:
        seen, unseen = birds.split(seed=seed)
        scaling = Scaling.learn(seen.X)
        inputs = neuron.with_ones(scaling.apply(seen.X))
        states = list(
            train(plain_descent(0.1), np.zeros(3), inputs, seen.t, epochs=3, batch_size=1)
        )
        yield (
            1
            - neuron.mistakes(
                scaling.weights_for_raw(states[steps - 1].weights), *rows_of(unseen)
            ).mean()
        )


def test_lesson_3_penguins():
    usual = ["bill_depth_mm", "body_mass_g"]
    assert min(penguin_accuracies("Gentoo", usual, 300)) > 0.98
    assert np.median(list(penguin_accuracies("Gentoo", usual, 5))) > 0.9
    assert np.median(list(penguin_accuracies("Chinstrap", usual, 300))) == pytest.approx(
        0.69, abs=0.02
    )
    for other in (*usual, "flipper_length_mm"):
        assert (
            np.median(list(penguin_accuracies("Chinstrap", ["bill_length_mm", other], 300))) > 0.9
        )


def test_lesson_4_rates():
    lab = labs.learning_rate()
    assert read(lab, "cost is #", 0.001, 40) == read(lab, "cost is #", 0.01, 4)
    assert read(lab, "cost is #", RATES[59], 20) < 1e-4
    assert read(lab, "cost is #", 1, 20) == 1 > 1000 * read(lab, "cost is #", 1, 40)
    finals = neuron.mean_cost(
        sweep(RATES, *rows_of(ANIMALS), epochs=40, batch_size=1)[-1], *rows_of(ANIMALS)
    )
    assert (np.diff(finals[RATES < 0.32]) < 0).all()
    assert finals[RATES > 1.3] == pytest.approx(1, abs=0.01)
    assert RATES[finals.argmin()] == pytest.approx(0.89, abs=0.005)


@pytest.mark.parametrize(
    ("eta", "curvature", "words"),
    [
        (0.5, 2, "single step"),
        (0.9, 2, "still converges"),
        (1, 2, "for ever"),
        (1.1, 2, "diverged"),
        (0.5, 5, "diverged"),
    ],
)
def test_lesson_4_parabola(eta, curvature, words):
    lab = set_values(labs.parabola(), eta, curvature)
    assert words in text(lab)
    assert numbers(lab, "w = #") == pytest.approx((1 - eta * curvature) ** 15, rel=0.05)


def test_lesson_4_batches():
    def costs(eta, size):
        rows = rows_of(ALL_ANIMALS)
        for rng in map(np.random.default_rng, SEEDS):
            states = train(
                plain_descent(eta), np.zeros(3), *rows, epochs=30, batch_size=size, rng=rng
            )
            yield neuron.mean_cost(np.array([state.weights for state in states]), *rows)

    row, mini, batch = (np.array(list(costs(0.05, size))) for size in (1, 7, 28))
    assert np.median(row[:, -1]) < np.median(mini[:, -1]) < np.median(batch[:, -1])
    assert [np.median(run[:, 29]) for run in (row, mini)] == pytest.approx(
        [batch[0, 29]] * 2, abs=0.03
    )
    assert np.mean(np.diff(row[:, 420:]) > 0) == pytest.approx(0.5, abs=0.1)
    fast_batch, fast_row = next(costs(0.3, 28)), np.array(list(costs(0.3, 1)))
    assert (np.diff(fast_batch) < 0).all() and fast_batch[-1] < 0.29
    assert np.median(fast_row[:, :30].max(axis=1)) > 0.9
    assert np.median(fast_row[:, 29]) > fast_batch[-1]
    jitters = [np.median(np.std(list(costs(eta, 1)), axis=0)[560:]) for eta in (0.01, 0.05)]
    assert jitters[0] < jitters[1]
    assert np.median(mini[:, 80:].std(axis=1)) < np.median(row[:, 560:].std(axis=1))


def test_lesson_4_scaling():
    lab = labs.scaling()
    assert min(read(lab, "ends at #", "raw", eta) for eta in np.logspace(-9, 0, 73)) >= 0.49
    assert read(lab, "Mistakes: #", "centred", 1e-6) == 16
    for eta in np.logspace(-9, 0, 19):
        cost, mistakes = read(lab, "ends at #. Mistakes: #", "standardised", eta)
        assert mistakes == 0 and (cost <= 0.1 or eta < 0.01)


def test_lesson_4_with_summed_gradients_all_three_get_equally_far():
    mean_step = EXERCISES["batch_update"].solution
    lab = labs.batches(lambda w, b, X, t, eta: mean_step(w, b, X, t, eta * len(t)))
    ends = re.findall(r"ends at (0\.\d+)", text(set_values(lab, 0.01)))
    assert list(map(float, ends)) == pytest.approx([0.288] * 3, abs=0.002)
