import json
from pathlib import Path

import pytest

import helpers

RECORD = json.loads(Path(__file__).with_name("pytorch.json").read_text())
SETTINGS = {
    "gd": {"learning_rate": 0.3},
    "momentum": {"learning_rate": 0.3, "momentum": 0.9},
    "rprop": {"optimizer": "rprop"},
    "adam": {"optimizer": "adam", "learning_rate": 0.05},
}


@pytest.mark.parametrize("name", SETTINGS)
def test_the_path_is_that_of_pytorch(name):
    for epochs, wanted in RECORD["weights"][name].items():
        model = helpers.Neuron(start=RECORD["start"], standardize=False, batch_size=None)
        model.set_params(epochs=int(epochs), **SETTINGS[name]).fit(RECORD["X"], RECORD["t"])
        assert model.weights_ == pytest.approx(wanted, rel=1e-8)
