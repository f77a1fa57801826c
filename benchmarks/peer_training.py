"""The same training in the course, scikit-learn and PyTorch.

All take the same batches in the same order, with tanh neurons and the squared error.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import SGDRegressor
from sklearn.neural_network import MLPRegressor

import helpers
from helpers.arrays import Array

ETA = 0.01


class Workload(NamedTuple):
    """One training job. Its `runs` are learning rates for a neuron, or random starts for a net."""

    features: int
    hidden: tuple[int, ...]
    rows: int
    epochs: int
    batch_size: int
    runs: int = 1
    optimizer: str = "gd"

    def rates(self) -> Array:
        if self.hidden:
            return np.full(self.runs, ETA)
        return ETA * np.logspace(0, -1, self.runs)

    def __str__(self) -> str:
        sizes = "-".join(map(str, (self.features, *self.hidden, 1)))
        return (
            f"{self.runs} x {sizes}, {self.rows} rows, {self.epochs} epochs, "
            f"batches of {self.batch_size}, {self.optimizer}"
        )


def course(X: Array, t: Array, workload: Workload) -> None:
    settings = {
        "shuffle": False,
        "standardize": False,
        "validation_share": 0,
        "decay": 0,
        "epochs": workload.epochs,
        "batch_size": workload.batch_size,
        "optimizer": workload.optimizer,
    }
    if workload.hidden:
        model = helpers.MLP(
            learning_rate=ETA,
            activation="tanh",
            hidden=workload.hidden,
            cost="squared error",
            restarts=workload.runs,
            **settings,
        )
    else:
        learning_rate = workload.rates() if workload.runs > 1 else ETA
        model = helpers.Neuron(learning_rate=learning_rate, **settings)
    model.fit(X, t)


def mlp_regressor(X: Array, t: Array, workload: Workload) -> None:
    """This peer loops over the runs. Its output has no tanh, which saves it a little work."""
    for eta in workload.rates():
        MLPRegressor(
            hidden_layer_sizes=workload.hidden,
            activation="tanh",
            solver="sgd" if workload.optimizer == "gd" else "adam",
            learning_rate_init=eta,
            momentum=0,
            nesterovs_momentum=False,
            alpha=0,
            shuffle=False,
            max_iter=workload.epochs,
            n_iter_no_change=workload.epochs,
            batch_size=workload.batch_size,
        ).fit(X, t)


def sgd_regressor(X: Array, t: Array, workload: Workload) -> None:
    """This peer is compiled, but it is only linear, and learns only row by row."""
    plain = {"learning_rate": "constant", "penalty": None, "shuffle": False, "tol": None}
    SGDRegressor(eta0=ETA, max_iter=workload.epochs, **plain).fit(X, t)


def pytorch(X: Array, t: Array, workload: Workload) -> None:
    """Train all runs at once, with the fused Adam, or with plain steps by hand for speed."""
    import torch

    torch.set_num_threads(1)
    features = torch.from_numpy(X)
    targets = torch.from_numpy(t)
    dtype = features.dtype
    # Neurons side by side are one layer. Nets side by side need a leading axis.
    if workload.hidden:
        stack = (workload.runs,) if workload.runs > 1 else ()
        sizes = (workload.features, *workload.hidden, 1)
        rates = ETA
    else:
        stack = ()
        sizes = (workload.features, workload.runs)
        rates = torch.tensor(workload.rates()[:, np.newaxis], dtype=dtype)
    layers = []
    parameters = []
    for inputs, outputs in pairwise(sizes):
        w = torch.randn(*stack, outputs, inputs, dtype=dtype) / inputs**0.5
        b = torch.randn(*stack, outputs, 1, dtype=dtype) / inputs**0.5
        layers.append((w.requires_grad_(), b.requires_grad_()))
        parameters += [w, b]
    adam = torch.optim.Adam(parameters, ETA, fused=True) if workload.optimizer == "adam" else None
    affine = torch.baddbmm if stack else torch.addmm
    input_batches = [
        batch.T.expand(*stack, -1, -1) for batch in features.split(workload.batch_size)
    ]
    batches = list(zip(input_batches, targets.split(workload.batch_size), strict=True))
    for _epoch in range(workload.epochs):
        for a, wanted in batches:
            for w, b in layers:
                a = torch.tanh(affine(b, w, a))
            cost = ((wanted - a) ** 2).sum() * (0.5 / len(wanted))
            slopes = torch.autograd.grad(cost, parameters)
            with torch.no_grad():
                for parameter, slope in zip(parameters, slopes, strict=True):
                    if adam:
                        parameter.grad = slope
                    else:
                        parameter -= rates * slope
            if adam:
                adam.step()
