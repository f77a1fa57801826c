"""Save a model of each kind: `python -m tests.storage.record`. Run it once for a new format."""

import json
from pathlib import Path

import numpy as np

import helpers
from helpers import MLP, SVM, Analysis, Committee, LikelihoodRatio, Tuned
from helpers.classifiers.plane_net import PlaneNet
from helpers.storage.models import VERSION

SAVED = Path(__file__).parent / "saved"
PLACES = [[0.5, -1.0], [2.0, 0.25], [-1.5, 1.0], [30.0, 30.0]]


def fitted_models():
    data, small = helpers.load("moons", rows=24, noise=0.4), {"hidden": (3,), "epochs": 30}
    words = np.where(data.t > 0, "ja", "nein")
    classifiers = {
        "neuron": helpers.Neuron(start=np.zeros(3), learning_rate=[0.1, 0.01]),
        "mlp": MLP(activation="sigmoid", **small),
        "plane_net": PlaneNet(features=("x1", "x1*x2"), **small),
        "rbf_network": helpers.RBFNetwork(bells=3, epochs=30),
        "fisher": helpers.Fisher(),
        **{f"svm_{kernel}": SVM(kernel=kernel) for kernel in ("rbf", "linear", "poly")},
        **{f"ratio_{kind}": LikelihoodRatio(densities=kind) for kind in ("kernel", "histogram")},
        "committee": Committee(MLP(**small), members=2),
        "tuned": Tuned(SVM(), {"C": [1, 10]}),
    }
    birds = helpers.read_table(helpers.DATA / "penguins.csv", "sex").sample(30)
    wild = data.X.copy()
    wild[0, 0] = 1e6
    return {name: model.fit(data.X, words) for name, model in classifiers.items()} | {
        "analysis": Analysis(helpers.Fisher(), rank_normalize=True, alpha=0.1).fit(birds),
        "clipping": helpers.Fisher().fit(wild, words),
        "hopfield": helpers.Hopfield().fit([[[1, -1], [-1, 1]]]),
        "jordan": helpers.Jordan(hidden=2, output="linear", epochs=9).fit(
            data.X[:, 0], data.X[:, 1]
        ),
    }


def behaviour(model):
    """Its numbers, and its verdicts."""
    if isinstance(model, Analysis):
        results = model.apply(helpers.DATA / "penguins_unsexed.csv")
        return [*results.score, model.cut_], results.verdict.tolist()
    if isinstance(model, helpers.Hopfield):
        return [model.energy([[1, 1], [-1, 1]])], model.recall([[1, 1], [-1, 1]]).tolist()
    if isinstance(model, helpers.Jordan):
        return model.predict(np.ravel(PLACES)).tolist(), []
    return model.decision_function(PLACES).tolist(), model.predict(PLACES).tolist()


if __name__ == "__main__":
    (folder := SAVED / str(VERSION)).mkdir()  # files of a released format are never made again
    models = fitted_models()
    for name, model in models.items():
        helpers.save_model(model, folder / f"{name}.json")
    behaviours = {name: behaviour(model) for name, model in models.items()}
    (folder / "behaviour.txt").write_text(json.dumps(behaviours))
