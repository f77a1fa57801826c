"""scikit-learn's own checks of its conventions."""

import pickle
import subprocess
import sys

import pytest
from sklearn.exceptions import NotFittedError
from sklearn.utils.estimator_checks import check_estimator

import helpers

MODELS = [
    helpers.Neuron(),
    helpers.MLP(epochs=100),
    helpers.RBFNetwork(epochs=50),
    helpers.Committee(helpers.MLP(epochs=100), members=2),
    helpers.Fisher(),
    helpers.SVM(),
    helpers.LikelihoodRatio(),
    helpers.Tuned(choices={"C": [1, 10], "sigma": ["scale"]}),
]
# It needs an environment variable, and tests array libraries other than numpy.
NOT_APPLICABLE = {"check_array_api_input"}


@pytest.mark.filterwarnings("ignore:.*does not inherit from")
@pytest.mark.parametrize("model", MODELS, ids=lambda model: type(model).__name__)
def test_check_estimator(model):
    results = check_estimator(model, on_fail=None, on_skip=None)
    problems = {
        result["check_name"]: result["exception"]
        for result in results
        if result["status"] != "passed" and result["check_name"] not in NOT_APPLICABLE
    }
    assert len(results) > 50 and problems == {}


def test_its_error_can_travel_between_processes():
    with pytest.raises(NotFittedError) as caught:
        helpers.Fisher().predict([[1, 2]])
    assert pickle.loads(pickle.dumps(caught.value)).args == caught.value.args


def test_the_classifiers_run_without_it():
    script = """
import sys
sys.modules["sklearn"] = None
import helpers
helpers.compare(helpers.load("moons", rows=60))
try:
    helpers.Fisher().predict([[1, 2]])
except ValueError as error:
    print(error)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert b"not fitted" in result.stdout
