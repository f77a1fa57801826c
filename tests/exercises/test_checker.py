import numpy as np
import pytest

from helpers import exercises
from helpers.networks import neuron
from helpers.networks.sweep import plain_descent
from tests.exercises.catalogue import EXERCISES

SOLUTIONS = {name: exercise.solution for name, exercise in EXERCISES.items()}


def every_mistake():
    for name, exercise in EXERCISES.items():
        for index in range(len(exercise.mistakes)):
            yield name, index


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_passes_as_it_is_shown(name):
    notebook = {"np": np}
    exec(exercises.solution(name).message, notebook)
    assert exercises.check(notebook[name]).status == "right"
    assert exercises.hint(notebook[name]).message == EXERCISES[name].hint


@pytest.mark.parametrize(("name", "index"), list(every_mistake()))
def test_each_mistake_gets_its_own_message(name, index):
    mistakes = EXERCISES[name].mistakes
    feedback = exercises.check(mistakes[index].function, name)
    assert (feedback.status, feedback.message) == ("wrong", mistakes[index].message)
    assert [mistake.message for mistake in mistakes].count(feedback.message) == 1


def test_the_solutions_agree_with_the_training_core(rng):
    given = EXERCISES["batch_update"].arguments(rng)
    w, b, X, t, eta = given.values()
    weights = np.append(w, b)
    inputs = neuron.with_ones(X)
    step = plain_descent(eta)
    assert SOLUTIONS["total_cost"](w, b, X, t) == pytest.approx(
        neuron.total_cost(weights, inputs, t)
    )
    assert SOLUTIONS["gradient"](w, b, X[0], t[0]) == pytest.approx(
        neuron.total_gradient(weights, inputs[:1], t[:1])
    )
    assert np.append(*SOLUTIONS["update"](w, b, X[0], t[0], eta)) == pytest.approx(
        step(weights, inputs[:1], t[:1])
    )
    assert np.append(*SOLUTIONS["batch_update"](**given)) == pytest.approx(step(weights, inputs, t))


def attempt(body):
    """Check a learner's `update` that has this body, in which "; " starts a new line."""
    notebook = {"np": np, "delta": -0.4, "leftovers": np.ones(24)}
    lines = ["def update(w, b, x, t, eta):", *body.split("; ")]
    exec("\n    ".join(lines), notebook)
    return exercises.check(notebook["update"])


PUSH = "a = np.tanh(w @ x + b); push = eta * (t - a) * (1 - a**2)"


@pytest.mark.parametrize("body", ["...", "pass", '"""Words."""; ...', "return ...", "return"])
def test_a_blank_function_is_not_tried(body):
    assert attempt(body).status == "not tried"


def test_another_style_of_right_answer_passes():
    feedback = attempt(f"{PUSH}; return [w[0] + push * x[0], w[1] + push * x[1]], b + push")
    assert feedback.status == "right"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f"{PUSH}; return w - push * x, b - push", "sign is flipped"),
        (f"{PUSH}; return w + push * x, b", "bias is not updated"),
        ("e = eta * (t - np.tanh(w @ x + b)); return w + e * x, b + e", "1 - a² is missing"),
        (f"{PUSH}; return w + push, b + push", "xᵢ is missing"),
        (f"{PUSH}; w += push * x; return w, b + push", "changed its argument w"),
        (f"{PUSH}; w = w + push * x", "returned None"),
        (f"{PUSH}; return w + push * x", "must return 2 results"),
        (f"{PUSH}; return b + push, w + push * x", "array of length 2, but is one number"),
        ("return w, 'b'", "without quotation marks"),
        ("return w, x.sum", "brackets missing"),
        ("return w, w * x", "meant to be `@`"),
        ("return w ^ 2, b", "written `**`"),
        ("return w, (t - b)(1 - b)", "`*` missing"),
        ("return w, w[1] + w[2]", "counts from 0"),
        ("return w if x > 0 else x, b", "np.where"),
        ("return w @ np.ones((3, 2)), b", "around `@`"),
        ("return np.array([x, b]), b", "single number"),
        ("return w + delta * x, b", "`delta`, which is left over"),
        ("return w + leftovers * x, b", "`leftovers`, which is left over"),
        ("return [w, b], b", "should be an array of length 2"),
        ("return w / 0, b", "NaN or infinity"),
        ("return w + tanh(x), b", "begin with `np.` Your function stopped with NameError"),
        ("return w + 1, b + 2", "your function gives"),
    ],
)
def test_a_slip_gets_a_specific_message(body, words):
    feedback = attempt(body)
    assert feedback.status == "wrong"
    assert words in feedback.message


def test_a_right_answer_may_use_a_constant_from_another_cell():
    assert attempt(f"{PUSH}; return w + push * x, b + push + 0 * delta").status == "right"


def test_quartic_delta_is_the_numerical_slope(rng):
    z = rng.normal()
    cost_below, cost_above = (1 - np.tanh([z - 1e-6, z + 1e-6])) ** 4 / 4
    slope = (cost_above - cost_below) / 2e-6
    assert SOLUTIONS["quartic_delta"](np.tanh(z), 1) == pytest.approx(slope, abs=1e-7)


def test_neuron_for_line_changes_its_sign_at_the_line(rng):
    m, c, x1 = rng.normal(size=3)
    w, b = SOLUTIONS["neuron_for_line"](m, c)
    below = [x1, m * x1 + c - 1e-6]
    above = [x1, m * x1 + c + 1e-6]
    assert w @ below + b > 0 > w @ above + b


def test_best_rate_is_the_best_of_a_search(rng):
    curvatures = np.sort(rng.uniform(1, 30, 2))
    etas = np.linspace(0, 1, 100_001)
    slowest = np.abs(1 - np.outer(etas, curvatures)).max(axis=1)
    assert SOLUTIONS["best_rate"](*curvatures) == pytest.approx(etas[slowest.argmin()], abs=1e-5)


def test_linear_update_lands_on_the_minimum_at_one_over_the_curvature(rng):
    w = rng.normal(size=2)
    b = rng.normal()
    x = rng.normal(size=2)
    curvature = x @ x + 1
    new_w, new_b = SOLUTIONS["linear_update"](w, b, x, 1, 1 / curvature)
    assert new_w @ x + new_b == pytest.approx(1)


def test_wrong_arguments_are_named():
    assert "w, b, x, t, eta" in exercises.check(lambda w, x: w, "update").message


@pytest.mark.parametrize("thing", [lambda: 0, "upgrade", None, np.zeros(2)])
def test_an_unknown_exercise_lists_the_known_ones(thing):
    with pytest.raises(ValueError, match="no exercise.*update"):
        exercises.check(thing)


def test_a_learners_text_stays_text():
    assert "&lt;img" in attempt("raise ValueError('<img src=x>')")._repr_html_()


def test_code_in_a_message_is_set_as_code_and_a_learners_text_stays_text():
    assert "<code>return</code>" in attempt("len(w)")._repr_html_()
    assert attempt("raise ValueError('<b>')")._repr_html_().count("<b>") == 1
