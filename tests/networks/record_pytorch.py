"""Record how PyTorch's optimisers train a neuron: `python tests/networks/record_pytorch.py`."""

import json
from pathlib import Path

import torch

X = [[0.5, -1.0], [1.5, 0.2], [-0.3, 0.8], [-1.2, -0.4], [0.9, 0.1], [0.8, 0.0]]
T = [1.0, 1.0, -1.0, -1.0, -1.0, 1.0]
START = [0.3, 0.4, -0.2]
OPTIMIZERS = {
    "gd": lambda weights: torch.optim.SGD(weights, lr=0.3),
    "momentum": lambda weights: torch.optim.SGD(weights, lr=0.3, momentum=0.9),
    "rprop": lambda weights: torch.optim.Rprop(weights, lr=0.1),
    "adam": lambda weights: torch.optim.Adam(weights, lr=0.05),
}


def trained(make_optimizer, epochs):
    features, targets = (torch.tensor(values, dtype=torch.float64) for values in (X, T))
    weights = torch.tensor(START, dtype=torch.float64, requires_grad=True)
    optimizer = make_optimizer([weights])
    for _ in range(epochs):
        optimizer.zero_grad()
        (0.5 * (targets - torch.tanh(features @ weights[:2] + weights[2])) ** 2).mean().backward()
        optimizer.step()
    return weights.tolist()


if __name__ == "__main__":
    runs = {name: {n: trained(make, n) for n in (1, 5, 30)} for name, make in OPTIMIZERS.items()}
    record = {"torch": torch.__version__, "X": X, "t": T, "start": START, "weights": runs}
    Path(__file__).with_name("pytorch.json").write_text(json.dumps(record) + "\n")
