import numpy as np
import pytest
from sklearn.base import clone

from helpers import labs
from helpers.lessons.l07_playground.drawn_points import MAX_ROWS, Sketch
from tests.labs.exercising import assert_healthy
from tests.labs.handling import control, numbers, pictures, point, press, shown, text, view


def play(lab, ticks):
    press(lab, "Play")
    for _ in range(ticks):
        lab.answer({"type": "tick"})
    if lab.clock.interval:
        press(lab, "Pause")


def test_playing_stepping_and_opening_later_give_the_same_net():
    lab = shown(labs.playground(optimizer="adam"))
    press(lab, "Step", 3)
    play(lab, 25)
    epoch = int(numbers(lab, "Epoch #"))
    assert epoch >= 28
    opened = labs.playground(optimizer="adam", epochs=epoch)
    assert lab.model().weights_.tolist() == opened.model().weights_.tolist()


@pytest.mark.parametrize("optimizer", ["gd", "momentum", "rprop", "adam"])
def test_step_back_restores_the_optimiser_too(optimizer):
    lab = shown(labs.playground(optimizer=optimizer, epochs=3))
    press(lab, "Step", 2)
    ahead = view(lab)
    press(lab, "Step back", 2)
    press(lab, "Step", 2)
    assert view(lab) == ahead


def test_training_settings_keep_the_net_and_net_settings_start_afresh():
    lab = shown(labs.playground(epochs=5))
    control(lab, "optimiser").value, control(lab, "decay λ").value = "adam", 0.01
    assert numbers(lab, "Epoch #") == 5
    control(lab, "neurons in layer 3").value = 2
    assert numbers(lab, "Epoch #") == 0 and "2-6-2-1" in text(lab)


def test_the_model_is_a_copy_that_agrees_with_the_lab_and_can_be_fitted_again():
    lab = shown(labs.playground(data="moons", features=["x2", "x1^2", "sin x1"], epochs=10))
    model, (training, validation) = lab.model(), lab.data()
    _cost, wrong = numbers(lab, "Validation: cost #, # of")
    scores = model.decision_function(validation.X)
    assert np.sum(model.predict(validation.X) != validation.t) == wrong
    press(lab, "Step", 3)
    lab.close()
    assert model.decision_function(validation.X).tolist() == scores.tolist()
    assert clone(model).fit(training.X, training.t).score(validation.X, validation.t) > 0.9
    with pytest.raises(ValueError, match="3 columns"):
        model.fit(np.ones((4, 3)), [0, 1, 0, 1])


def test_drawn_points_are_learnt_and_survive_other_changes():
    lab = shown(labs.playground(data="drawn"))
    assert "no training points" in text(lab)
    assert_healthy(lab)
    point(lab, 1, *[(x, 1.5) for x in np.linspace(-2, 2, 20)])
    assert "only one class" in text(lab)
    control(lab, "the pointer").value = -1
    point(lab, 1, *[(x, -1.5) for x in np.linspace(-2, 2, 20)])
    for label, value in (("shape", "xor"), ("noise", 1), ("shape", "drawn")):
        control(lab, label).value = value
    play(lab, 20)
    assert "0 of 30 wrong" in text(lab) and "0 of 10 wrong" in text(lab)
    assert lab.model().predict([[0, 2], [0, -2]]).tolist() == [1, -1]
    control(lab, "the pointer").value = 0
    point(lab, 1, *[(x, y) for y in (1.5, -1.5) for x in np.linspace(-2, 2, 20)])
    assert "no training points" in text(lab)
    assert_healthy(lab)


def test_a_sketch_is_limited():
    sketch = Sketch("rings")
    for _ in range(MAX_ROWS):
        sketch.draw(np.zeros(2), 1, new_stroke=True)
    assert sum(len(part.t) for part in sketch.split(0)) == MAX_ROWS


def test_a_click_on_a_neuron_shows_it():
    lab = shown(labs.playground(hidden=(1,)))
    output = pictures(lab)[1]
    point(lab, 0, (207, 170))
    assert "neuron 1 of hidden layer 1" in text(lab)
    assert not np.array_equal(pictures(lab)[1], output)


def test_no_features_give_a_picture_and_a_sentence():
    lab = shown(labs.playground(features=[]))
    assert "no features" in text(lab)
    assert_healthy(lab)


def test_divergence_is_said_and_leaves_a_finite_net():
    wild = {"activation": "linear", "hidden": (32,) * 4, "cost": "cross-entropy"}
    lab = shown(labs.playground(learning_rate=10, **wild))
    play(lab, 10)
    assert "diverged" in text(lab) and lab.clock.interval is None
    assert np.isfinite(lab.model().weights_).all()
    assert_healthy(lab)


def test_an_interrupt_pauses_the_lab_and_still_answers_the_browser(monkeypatch):
    lab, frames = shown(labs.playground()), []
    press(lab, "Play")
    with monkeypatch.context() as patch:
        patch.setattr(lab.clock, "tick", lambda: (_ for _ in ()).throw(KeyboardInterrupt))
        patch.setattr(lab.figure, "send", lambda frame, buffers: frames.append(frame))
        lab.answer({"type": "tick", "id": "asked"})
    assert (frames[0]["answers"], frames[0]["tickIn"]) == ("asked", None)
    assert "interrupted" in text(lab)
    press(lab, "Step")
    assert numbers(lab, "Epoch #") == 1


@pytest.mark.parametrize(
    "settings",
    [
        {"data": "stars"},
        {"hidden": (64,)},
        {"hidden": (2,) * 5},
        {"features": ["x3"]},
        {"learning_rate": 100},
        {"batch_size": 7},
        {"epochs": 10**6},
        {"layers": 2},
    ],
    ids=str,
)
def test_a_bad_setting_is_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        labs.playground(**settings)
