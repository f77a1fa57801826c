"""The folded answers of lessons 5-7, tried in the labs. Claims about chance hold over seeds."""

from functools import partial

import numpy as np
import pytest

import helpers
from helpers import labs
from helpers.lessons.l05_momentum.swing import shrink_factor
from helpers.lessons.l06_backpropagation.backpropagation import NETWORK, START
from helpers.networks import activations, optimizers, perceptron, with_ones
from helpers.networks.propagations import RADIAL_DISTANCE
from helpers.networks.training import on_a_formula
from tests.exercises.catalogue import EXERCISES
from tests.labs.handling import control, numbers, point, press, read, set_values, shown, text

SOLUTION = {name: exercise.solution for name, exercise in EXERCISES.items()}
ADAM = {"cost": "cross-entropy", "optimizer": "adam", "learning_rate": 0.01}


def steps(lab, *values):
    lines = text(set_values(lab, *values)).split("momentum,")
    return [int(line.split(": ")[1].split()[0]) if "stays" in line else None for line in lines]


def test_lesson_5_the_race():
    lab = labs.ravine()
    assert [steps(lab, None, gamma) for gamma in (0.2, 0.6, 0.9)] == [[79, 61], [79, 28], [79, 130]]
    assert steps(lab, 0.1, 0.24) == [None, None] and text(lab).count("diverged") == 2
    assert steps(lab, 0.1, 0.26)[1]
    assert steps(lab, 0.1, 0.46, 25, None, True) == [87, 22]
    assert steps(lab, 0.03, 0.7, 100) == [346, 44]


def test_lesson_5_a_ball_without_friction_neither_settles_nor_leaves():
    lab = labs.ravine(lambda gradient, last_step, eta, gamma: last_step - eta * gradient)
    assert "more than 500 steps" in text(lab)


def test_lesson_5_the_swing(rng):
    lab, factor = labs.swing(), "distance by #"
    assert "does not overshoot" in text(set_values(lab, None, 0.46))
    assert "swings" in text(set_values(lab, None, 0.47))
    assert np.argmin([read(lab, factor, None, gamma / 100) for gamma in range(101)]) == 47
    assert read(lab, factor, None, 0.9) == 0.949
    assert read(lab, factor, 1, 0) == 0
    eta_L, gamma = rng.uniform(0, 2), rng.uniform(0, 1)
    roots = np.roots([1, -(1 + gamma - eta_L), gamma])
    assert shrink_factor(eta_L, np.array(gamma)) == pytest.approx(np.abs(roots).max())


def test_lesson_5_on_a_neuron():
    lab = shown(labs.rolling_neuron())
    plain, heavy = "descent: the mean cost is #", "momentum: the mean cost is #"
    goal = numbers(lab, plain)
    assert numbers(lab, heavy) == 0.140
    assert read(lab, heavy, None, None, 15) > goal >= read(lab, heavy, None, None, 21)
    for eta, gamma in ((0.1, 0.99), (1, 0.9)):
        assert read(lab, heavy, eta, gamma, 200) > numbers(lab, plain)
        assert "left the map" in text(lab)
    press(lab, "Reset")
    point(lab, 0, (-1, -4))
    assert numbers(lab, heavy) == 1


def test_the_derived_solutions_against_numerical_ones(rng):
    gamma, slopes = rng.uniform(0.1, 0.9), iter([-1.0] + [0.0] * 999)
    path = on_a_formula(
        lambda w: next(slopes) + 0 * w, optimizers.Momentum(0.3, gamma), np.zeros(1), 1000
    )
    assert SOLUTION["coasting_distance"](0.3, gamma) == pytest.approx(path[-1, 0] - path[1, 0])

    z, s = rng.normal() + np.array([-1e-6, 0, 1e-6]), rng.uniform(0.5, 3)
    a = 1 / (1 + np.exp(-s * z))
    assert SOLUTION["sigmoid_slope"](a[1], s) == pytest.approx((a[2] - a[0]) / 2e-6, abs=1e-7)

    x, row = rng.normal(size=2), rng.uniform(0.5, 2, (1, 3))
    inputs = with_ones(x[np.newaxis])
    z = RADIAL_DISTANCE.net_input(row, inputs.T)
    wanted = RADIAL_DISTANCE.to_parameters(row, inputs.T, z, np.full((1, 1), 0.7))[0, :2]
    assert SOLUTION["centre_slopes"](0.7, x, row[0, :2], row[0, 2]) == pytest.approx(wanted)

    c1, c2, r = row[0]
    w, b = SOLUTION["circle_neuron"](c1, c2, r)
    assert w @ [*x, *x**2] + b == pytest.approx(r**2 - np.sum((x - [c1, c2]) ** 2))

    hidden, output = NETWORK.tables(START)
    w, b = SOLUTION["collapse"](hidden[:, :2], hidden[:, 2], output[0, :3], output[0, 3])
    assert w @ x + b == pytest.approx(
        perceptron(2, (3,), activations.LINEAR).scores(START, inputs)[0]
    )
    assert SOLUTION["count_parameters"]([5, 7, 3, 1]) == perceptron(5, (7, 3)).size

    gradient = rng.normal(size=4)
    assert SOLUTION["first_adam_step"](gradient, 0.1) == pytest.approx(
        optimizers.Adam(0.1)(gradient), rel=1e-5
    )
    n = SOLUTION["starts_needed"](gamma, 0.001)
    assert (1 - gamma) ** n <= 0.001 < (1 - gamma) ** (n - 1)
    best = SOLUTION["decayed_weight"](2, s, gamma)
    assert s * (best - 2) + gamma * best == pytest.approx(0, abs=1e-12)


def test_lesson_6_xor(rng):
    lab = labs.xor()
    assert read(lab, "Mistakes: #", 2, -2) == 0
    assert min(read(lab, "Mistakes: #", *rng.uniform(-5, 5, 3), True) for _ in range(40)) > 0


def test_lesson_6_the_kit():
    lab = shown(labs.neuron_kit())
    control(lab, "propagation").index, control(lab, "activation").label = 1, "bell"
    set_values(lab, None, None, 3, 1, 0.3)
    assert numbers(lab, "and a = #") < 0.1
    point(lab, 0, (3, 1))
    assert numbers(lab, "and a = #") == 1


def test_lesson_6_stepping_through():
    lab, deltas = labs.backpropagation(step=7), []
    for _ in range(3):
        press(lab, "Step")
        deltas.append(float(text(lab).split("=")[-1].replace("−", "-")))
    assert np.sign(deltas).tolist() == [-1, 1, 1] and abs(deltas[2]) < 0.1 * min(
        map(abs, deltas[:2])
    )
    press(lab, "Step")
    assert "agree with all 13" in text(lab)
    press(lab, "Step")
    assert numbers(lab, "cost was #") == 0.658 and numbers(lab, "will find #") < 0.1


def test_lesson_6_a_wrong_backward_pass_learns_all_the_same():
    lab = labs.backpropagation(EXERCISES["backward"].mistakes[1].function, step=11)
    assert "disagree" in text(lab)
    for _ in range(4):
        press(lab, "Step")
        assert numbers(lab, "will find #") < numbers(lab, "cost was #")
        press(lab, "Step", 11)


def test_lesson_6_deep_nets():
    lab, share = labs.depth(), "layer 1 is #"
    assert 0.1 * 0.25**9 < numbers(lab, share) < 0.25**9
    assert read(lab, share, activations.TANH, 0.25) < 1e-4 and read(lab, share, None, 8) > 50
    assert all(0.1 < read(lab, share, None, size) < 10 for size in (1, 2, 3))
    assert read(lab, share, activations.RELU, 8) > 1e6
    assert 0.5 < read(lab, share, activations.RELU, 2**0.5) < 2


def over_seeds(epochs, seeds=6, **settings):
    """For each start: (training cost, training mistakes, validation cost), and the model."""
    lab, results, models = labs.playground(**settings), [], []
    for _ in range(seeds):
        for _ in range(epochs):
            lab._run.train_an_epoch()
        results.append([lab._run.costs[-1, 0], lab._run.mistakes()[0], lab._run.costs[-1, 1]])
        models.append(lab.model())
        press(lab, "New weights")
    return np.transpose(results), models


def mistakes(epochs, **settings):
    return over_seeds(epochs, **settings)[0][1]


def test_lesson_7_width():
    assert mistakes(300, hidden=(2,)).min() > 10
    assert np.median(mistakes(300, hidden=(3,))) <= 2
    assert mistakes(100).max() <= 2
    assert mistakes(100, activation="linear", hidden=(6, 6)).min() > 50


def test_lesson_7_features():
    everything = {
        "hidden": (),
        "features": ["x1", "x2", "x1^2", "x2^2", "x1*x2", "sin x1", "sin x2"],
    }
    assert mistakes(50, data="xor", hidden=()).min() > 40
    assert mistakes(50, data="xor", hidden=(), features=["x1", "x2", "x1*x2"]).max() <= 2
    for model in over_seeds(100, **everything)[1]:
        assert set(model.weights_[:7].argsort()[:2]) == {2, 3}
    for model in over_seeds(100, penalty="l1", decay=0.03, **everything)[1]:
        assert np.flatnonzero(np.abs(model.weights_[:7]) > 0.05).tolist() == [2, 3]
    assert np.median(mistakes(200, data="spirals", **everything)) == pytest.approx(67, abs=12)


def test_lesson_7_depth():
    spirals = {"data": "spirals", **ADAM}
    assert mistakes(150, hidden=(32, 32), **spirals).max() <= 2
    wide, deep = (mistakes(300, hidden=hidden, **spirals) for hidden in ((32,), (8, 8)))
    assert np.median(deep) <= 2 < np.median(wide)
    quicker = spirals | {"learning_rate": 0.03}
    assert mistakes(300, hidden=(32,), **quicker).max() <= 2
    assert mistakes(300, hidden=(8, 8), **quicker).max() > 2
    plain = partial(mistakes, 500, seeds=3, data="spirals", cost="cross-entropy")
    assert np.median(plain(hidden=(8,) * 4)) <= 5 < 40 < plain(hidden=(8,)).min()
    assert plain(hidden=(8,) * 4, activation="sigmoid").min() > 70
    (training, _wrong, validation), _models = over_seeds(
        1000, 2, data="moons", noise=0.6, hidden=(32, 32), **ADAM
    )
    assert training.max() < 0.1 and validation.min() > 1


def test_lesson_7_the_net_does_not_continue_the_spiral():
    model = labs.playground(data="spirals", hidden=(32, 32), epochs=100, **ADAM).model()
    outwards = np.column_stack([np.linspace(3.5, 8, 50), np.zeros(50)])
    assert np.abs(np.tanh(model.decision_function(outwards)).mean()) > 0.95
    assert isinstance(model, helpers.MLP)
