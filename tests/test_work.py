import threading

import numpy as np
import pytest

import helpers
from helpers.evaluation.comparison import usual_methods
from helpers.work import SlicedTask, cached_results, finish

MODELS = usual_methods() | {"Committee": helpers.Committee(helpers.MLP(epochs=20), members=2)}


@pytest.mark.parametrize("name", MODELS)
def test_a_fit_in_slices_gives_the_same_model_without_a_thread(name, monkeypatch):
    monkeypatch.delattr(threading.Thread, "start")
    data = helpers.load("moons", rows=150, noise=0.3)
    whole = helpers.Analysis(MODELS[name], alpha=0.1).fit(data)
    task = SlicedTask(helpers.Analysis(MODELS[name], alpha=0.1).fit_steps(data))
    error_handling = np.geterr()
    pauses = 0
    while not task.run_for(0):
        pauses += 1
        assert np.geterr() == error_handling
    assert pauses > 5
    assert task.result.cut_ == whole.cut_
    assert task.result.scores(data).tolist() == whole.scores(data).tolist()


def test_only_finished_results_are_cached_and_only_the_last_ones():
    calls = []

    @cached_results(2)
    def square(n):
        calls.append(n)
        yield
        return n * n

    next(square(1))
    assert [finish(square(n)) for n in (1, 2, 1, 3, 1)] == [1, 4, 1, 9, 1]
    assert calls == [1, 1, 2, 3, 1]
