"""The playground's workings, the claims of lesson 7, and its solutions against numerical ones.

Claims that depend on chance are tried on several seeds.
"""

from typing import NamedTuple

import numpy as np
import pytest
from sklearn.base import clone

import helpers
from helpers import labs
from helpers.lessons.l07_playground.drawn_points import MAX_ROWS, EditablePoints
from helpers.lessons.l07_playground.exercises import circle_neuron, collapse, count_parameters
from helpers.networks.activations import LINEAR
from helpers.networks.network import perceptron, with_ones
from tests.labs.exercising import assert_healthy
from tests.labs.handling import control, numbers, pictures, point, press, shown, text, view

NET_PICTURE = 0
PLANE_PICTURE = 1
ADAM = {"cost": "cross-entropy", "optimizer": "adam", "learning_rate": 0.01}
ALL_FEATURES = ["x1", "x2", "x1^2", "x2^2", "x1*x2", "sin x1", "sin x2"]


class Result(NamedTuple):
    model: helpers.MLP
    training_cost: float
    validation_cost: float
    training_mistakes: int


def results_over_seeds(epochs, seeds=6, **settings):
    lab = labs.playground(**settings)
    results = []
    for _seed in range(seeds):
        trainer = lab._trainer  # the button Step would redraw after every epoch
        for _epoch in range(epochs):
            trainer.train_an_epoch()
        training_cost, validation_cost = trainer.costs[-1]
        training_mistakes, _validation_mistakes = trainer.mistakes()
        results.append(Result(lab.model(), training_cost, validation_cost, training_mistakes))
        press(lab, "New weights")
    return results


def mistakes(epochs, **settings):
    results = results_over_seeds(epochs, **settings)
    return np.array([result.training_mistakes for result in results])


def play(lab, ticks):
    press(lab, "Play")
    for _ in range(ticks):
        lab.answer({"type": "tick"})
    if lab.clock.interval:
        press(lab, "Pause")


def horizontal_stroke(x2):
    return [(x1, x2) for x1 in np.linspace(-2, 2, 20)]


def test_width():
    assert mistakes(300, hidden=(2,)).min() > 10
    assert np.median(mistakes(300, hidden=(3,))) <= 2
    assert mistakes(100).max() <= 2
    assert mistakes(100, activation="linear", hidden=(6, 6)).min() > 50


def test_one_neuron_solves_xor_with_the_product_as_a_feature():
    assert mistakes(50, data="xor", hidden=()).min() > 40
    assert mistakes(50, data="xor", hidden=(), features=["x1", "x2", "x1*x2"]).max() <= 2


def test_one_neuron_picks_the_squares_for_the_rings():
    names = np.array(ALL_FEATURES)
    for result in results_over_seeds(100, hidden=(), features=ALL_FEATURES):
        *weights, _bias = result.model.weights_
        most_negative = np.argsort(weights)[:2]
        assert set(names[most_negative]) == {"x1^2", "x2^2"}
    with_l1 = results_over_seeds(100, hidden=(), features=ALL_FEATURES, penalty="l1", decay=0.03)
    for result in with_l1:
        *weights, _bias = result.model.weights_
        is_used = np.abs(weights) > 0.05
        assert names[is_used].tolist() == ["x1^2", "x2^2"]


def test_no_feature_lets_one_neuron_solve_the_spirals():
    wrong = mistakes(200, data="spirals", hidden=(), features=ALL_FEATURES)
    assert np.median(wrong) == pytest.approx(67, abs=12)


def test_depth_with_adam():
    spirals = {"data": "spirals", **ADAM}
    assert mistakes(150, hidden=(32, 32), **spirals).max() <= 2
    assert np.median(mistakes(300, hidden=(32,), **spirals)) > 2
    assert np.median(mistakes(300, hidden=(8, 8), **spirals)) <= 2
    quicker = spirals | {"learning_rate": 0.03}
    assert mistakes(300, hidden=(32,), **quicker).max() <= 2
    assert mistakes(300, hidden=(8, 8), **quicker).max() > 2


def test_depth_with_plain_descent():
    spirals = {"seeds": 3, "data": "spirals", "cost": "cross-entropy"}
    assert np.median(mistakes(500, hidden=(8, 8, 8, 8), **spirals)) <= 5
    assert mistakes(500, hidden=(8,), **spirals).min() > 40
    assert mistakes(500, hidden=(8, 8, 8, 8), activation="sigmoid", **spirals).min() > 70


def test_a_large_net_overfits_noisy_moons():
    results = results_over_seeds(1000, seeds=2, data="moons", noise=0.6, hidden=(32, 32), **ADAM)
    for result in results:
        assert result.training_cost < 0.1
        assert result.validation_cost > 1


def test_the_net_does_not_continue_the_spiral():
    model = labs.playground(data="spirals", hidden=(32, 32), epochs=100, **ADAM).model()
    outwards = np.column_stack([np.linspace(3.5, 8, 50), np.zeros(50)])
    activations = np.tanh(model.decision_function(outwards))
    assert abs(activations.mean()) > 0.95
    assert isinstance(model, helpers.MLP)


def test_circle_neuron_against_the_distance_from_the_centre(rng):
    x = rng.normal(size=2)
    c1, c2, r = rng.uniform(0.5, 2, 3)
    w, b = circle_neuron(c1, c2, r)
    features = np.concatenate([x, x**2])
    squared_distance = np.sum((x - [c1, c2]) ** 2)
    assert w @ features + b == pytest.approx(r**2 - squared_distance)


def test_collapse_against_a_linear_net(rng):
    network = perceptron(2, (3,), LINEAR)
    weights = network.random_weights(rng)
    hidden, (output,) = network.tables(weights)
    w, b = collapse(W=hidden[:, :-1], b=hidden[:, -1], w_out=output[:-1], b_out=output[-1])
    x = rng.normal(size=2)
    (score,) = network.scores(weights, with_ones(np.array([x])))
    assert w @ x + b == pytest.approx(score)


def test_count_parameters_against_a_net():
    assert count_parameters([5, 7, 3, 1]) == perceptron(5, (7, 3)).size


def test_playing_stepping_and_opening_later_give_the_same_net():
    lab = shown(labs.playground(optimizer="adam"))
    press(lab, "Step", times=3)
    play(lab, ticks=25)
    epoch = int(numbers(lab, "Epoch #"))
    assert epoch >= 28
    opened = labs.playground(optimizer="adam", epochs=epoch)
    assert lab.model().weights_.tolist() == opened.model().weights_.tolist()


@pytest.mark.parametrize("optimizer", ["gd", "momentum", "rprop", "adam"])
def test_step_back_restores_the_optimiser_too(optimizer):
    lab = shown(labs.playground(optimizer=optimizer, epochs=3))
    press(lab, "Step", times=2)
    ahead = view(lab)
    press(lab, "Step back", times=2)
    press(lab, "Step", times=2)
    assert view(lab) == ahead


def test_training_settings_keep_the_net_and_net_settings_start_afresh():
    lab = shown(labs.playground(epochs=5))
    control(lab, "optimiser").value = "adam"
    control(lab, "decay λ").value = 0.01
    assert numbers(lab, "Epoch #") == 5
    control(lab, "neurons in layer 3").value = 2
    assert numbers(lab, "Epoch #") == 0
    assert "2-6-2-1" in text(lab)


def test_the_model_is_a_copy_that_agrees_with_the_lab_and_can_be_fitted_again():
    lab = shown(labs.playground(data="moons", features=["x2", "x1^2", "sin x1"], epochs=10))
    model = lab.model()
    training, validation = lab.data()
    _cost, wrong = numbers(lab, "Validation: cost #, # of")
    scores = model.decision_function(validation.X)
    assert np.sum(model.predict(validation.X) != validation.t) == wrong
    press(lab, "Step", times=3)
    lab.close()
    assert model.decision_function(validation.X).tolist() == scores.tolist()
    refitted = clone(model).fit(training.X, training.t)
    assert refitted.score(validation.X, validation.t) > 0.9
    with pytest.raises(ValueError, match="3 columns"):
        model.fit(np.ones((4, 3)), [0, 1, 0, 1])


def test_drawn_points_are_learnt_and_survive_other_changes():
    lab = shown(labs.playground(data="drawn"))
    assert "no training points" in text(lab)
    assert_healthy(lab)
    point(lab, PLANE_PICTURE, *horizontal_stroke(1.5))
    assert "only one class" in text(lab)
    control(lab, "the pointer").label = "draws ●"
    point(lab, PLANE_PICTURE, *horizontal_stroke(-1.5))
    control(lab, "shape").value = "xor"
    control(lab, "noise").value = 1
    control(lab, "shape").value = "drawn"
    play(lab, ticks=20)
    assert "0 of 30 wrong" in text(lab)
    assert "0 of 10 wrong" in text(lab)
    assert lab.model().predict([[0, 2], [0, -2]]).tolist() == [1, -1]
    control(lab, "the pointer").label = "erases"
    point(lab, PLANE_PICTURE, *horizontal_stroke(1.5), *horizontal_stroke(-1.5))
    assert "no training points" in text(lab)
    assert_healthy(lab)


def test_the_number_of_points_is_limited():
    points = EditablePoints("rings")
    for _ in range(MAX_ROWS):
        points.draw(np.zeros(2), t=1, new_stroke=True)
    training, validation = points.split(noise=0)
    assert len(training.t) + len(validation.t) == MAX_ROWS


def test_a_click_on_a_neuron_shows_it():
    lab = shown(labs.playground(hidden=(1,)))
    output = pictures(lab)[PLANE_PICTURE]
    point(lab, NET_PICTURE, (207, 170))
    assert "neuron 1 of hidden layer 1" in text(lab)
    assert not np.array_equal(pictures(lab)[PLANE_PICTURE], output)


def test_no_features_give_a_picture_and_a_sentence():
    lab = shown(labs.playground(features=[]))
    assert "no features" in text(lab)
    assert_healthy(lab)


def test_divergence_is_said_and_leaves_a_finite_net():
    unstable = {"activation": "linear", "hidden": (32, 32, 32, 32), "cost": "cross-entropy"}
    lab = shown(labs.playground(learning_rate=10, **unstable))
    play(lab, ticks=10)
    assert "diverged" in text(lab)
    assert lab.clock.interval is None
    assert np.isfinite(lab.model().weights_).all()
    assert_healthy(lab)


def test_an_interrupt_pauses_the_lab_and_still_answers_the_browser(monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    lab = shown(labs.playground())
    frames = []
    press(lab, "Play")
    with monkeypatch.context() as patch:
        patch.setattr(lab.clock, "tick", interrupt)
        patch.setattr(lab.figure, "send", lambda frame, buffers: frames.append(frame))
        lab.answer({"type": "tick", "id": "asked"})
    assert frames[0]["answers"] == "asked"
    assert frames[0]["tickIn"] is None
    assert "interrupted" in text(lab)
    press(lab, "Step")
    assert numbers(lab, "Epoch #") == 1


@pytest.mark.parametrize(
    "settings",
    [
        {"data": "stars"},
        {"hidden": (64,)},
        {"hidden": (2, 2, 2, 2, 2)},
        {"features": ["x3"]},
        {"learning_rate": 100},
        {"batch_size": 7},
        {"epochs": 10**6},
        {"layers": 2},
    ],
    ids=str,
)
def test_a_bad_setting_is_named(settings):
    (name,) = settings
    with pytest.raises(ValueError, match=name):
        labs.playground(**settings)
