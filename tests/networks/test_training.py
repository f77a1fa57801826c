import numpy as np
import pytest

from helpers.networks import neuron
from helpers.networks.early_stopping import stop_early
from helpers.networks.optimizers import gradient_descent
from helpers.networks.sweep import plain_descent, sweep
from helpers.networks.training import descend, train

FOUR_ROWS = (
    neuron.with_ones(np.array([[1.0, 2], [2, 1], [4, 5], [5, 4]])),
    np.array([-1.0, -1, 1, 1]),
)


def test_one_step_from_zero():
    step = plain_descent(0.1)(np.zeros(3), np.array([[1.0, 2, 1]]), np.array([1.0]))
    assert step == pytest.approx([0.1, 0.2, 0.1])


def test_on_four_rows_a_rate_of_one_sticks_and_a_tenth_learns():
    final = sweep(np.array([1.0, 0.1]), *FOUR_ROWS, epochs=1000, batch_size=1)[-1]
    stuck, learnt = neuron.total_cost(final, *FOUR_ROWS)
    assert stuck == pytest.approx(4, abs=5e-4)
    assert learnt == pytest.approx(0.002775, abs=5e-7)
    assert final[1] == pytest.approx([0.672263, 0.672539, -3.897214], abs=5e-7)


def test_a_sweep_equals_its_runs_one_by_one(rng):
    etas, size = rng.uniform(0.001, 0.05, 6), int(rng.integers(1, 5))
    stacked = sweep(etas, *FOUR_ROWS, epochs=20, batch_size=size, seed=3)
    for run, eta in enumerate(etas):
        alone = sweep(eta, *FOUR_ROWS, epochs=20, batch_size=size, seed=3)
        np.testing.assert_allclose(stacked[:, run], alone, atol=1e-12)


def test_every_epoch_shows_every_row_once_with_its_own_target(rng):
    rows, size, batches = int(rng.integers(8, 20)), int(rng.integers(1, 8)), []
    t = np.arange(rows, dtype=float)

    def record(weights, inputs, targets):
        assert inputs[:, 0].tolist() == targets.tolist()
        batches.append(targets.tolist())
        return weights

    orders = []
    for state in train(record, np.zeros(1), t[:, None], t, epochs=3, batch_size=size, rng=rng):
        if state.ends_epoch:
            assert all(len(batch) == size for batch in batches[:-1])
            orders.append(sum(batches, []))
            batches.clear()
    assert [sorted(order) for order in orders] == [list(range(rows))] * 3
    assert orders[0] != orders[1]
    assert t.tolist() == list(range(rows))


@pytest.mark.parametrize(
    ("share_of_limit", "converges"), [(0.02, True), (0.98, True), (1.02, False)]
)
def test_descent_on_a_parabola_converges_exactly_below_two_over_l(share_of_limit, converges, rng):
    curvature = rng.uniform(0.1, 50)
    update = descend(
        lambda w, *_rows: curvature * w, gradient_descent(share_of_limit * 2 / curvature)
    )
    *_, last = train(update, np.ones(1), *FOUR_ROWS, epochs=500, batch_size=4)
    assert abs(last.weights[0]) < 1e-6 if converges else abs(last.weights[0]) > 1e6


@pytest.mark.parametrize(("patience", "best"), [(1, 3), (2, 3), (3, 1), (1000, 1)])
def test_early_stopping_gives_the_best_epoch_that_it_waited_for(patience, best):
    assert stop_early([5, 3, 4, 3.5, 1, 2, 6], float, patience) == best


def test_each_of_many_runs_stops_as_it_would_alone(rng):
    history = rng.normal(size=(40, 6, 1))
    alone = [stop_early(history[:, run], lambda w: w[0], patience=4) for run in range(6)]
    assert stop_early(history, lambda w: w[:, 0], patience=4).tolist() == np.array(alone).tolist()
