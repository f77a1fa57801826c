"""The patients of lesson 8's quiz. Each curve is a real training of a 2-3-1 net on the rings."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.language import N_
from helpers.networks.experiment import uniform_starts
from helpers.networks.network import perceptron, with_ones
from helpers.networks.optimizers import Momentum
from helpers.networks.training import descend, path, train

STEPS, ROWS, CANDIDATES = 400, 40, 40


class Trouble(NamedTuple):
    """Not every start falls ill, so `symptom` rates the `costs[step, start]` of many."""

    name: str
    sign: str
    cure: str
    symptom: Callable[[Array], Array]
    eta: float
    gamma: float = 0.0
    size: float = 1.0
    batch_size: int = ROWS


def _rises(costs: Array) -> Array:
    return np.asarray(np.diff(costs, axis=0).clip(0).sum(axis=0))


def _change(costs: Array) -> Array:
    return np.asarray(np.ptp(costs, axis=0))


TROUBLES = (
    Trouble(
        N_("η too small"),
        N_("The curve falls smoothly and slowly, and is still falling at the end."),
        N_("Raise η, or add momentum."),
        lambda costs: np.minimum(_change(costs[:100]), 3 * _change(costs[300:])) - _rises(costs),
        eta=0.015,
    ),
    Trouble(
        N_("η too large"),
        N_("The curve leaps about at once. Then it may freeze, as the leaps saturate the net."),
        N_("Lower η."),
        lambda costs: _rises(costs) * (costs.min(axis=0) > 0.2),
        eta=6,
    ),
    Trouble(
        N_("a plateau"),
        N_("The curve is flat from the start, and high. Sooner or later it may drop suddenly."),
        N_("Use smaller starting weights, flat-spot elimination or cross-entropy."),
        lambda costs: np.minimum(costs[130] - costs[-1], 0.45) - 8 * _change(costs[:130]),
        eta=0.5,
        size=5,
    ),
    Trouble(
        N_("a poor minimum"),
        N_("The curve falls well from its first step on, and then levels off above the goal."),
        N_("Restart from other weights, or widen the net."),
        lambda costs: (costs[-1] > 0.1) * (costs[-1] < 0.3) - _change(costs[150:]) - _rises(costs),
        eta=0.7,
    ),
    Trouble(
        N_("noisy small batches"),
        N_("The curve does fall, but it jitters from step to step on its way."),
        N_("Let η fall, or use larger batches."),
        lambda costs: -np.abs(costs[-100:].mean(axis=0) - 0.08),
        eta=0.25,
        batch_size=2,
    ),
    Trouble(
        N_("too much momentum"),
        N_("The curve rises and falls in smooth waves, each many steps long."),
        N_("Lower γ."),
        lambda costs: _rises(costs) - 2 * _rises(np.diff(costs, axis=0)),
        eta=0.015,
        gamma=0.995,
    ),
    Trouble(
        N_("healthy"),
        N_("The curve falls smoothly to below the goal."),
        N_("There is nothing to cure."),
        lambda costs: -costs[-1] - _rises(costs),
        eta=0.5,
    ),
)


def patient(number: int) -> tuple[Trouble, Array]:
    """A trouble and its curve. Each run of seven patients has every trouble once."""
    series, place = divmod(number, len(TROUBLES))
    trouble = TROUBLES[np.random.default_rng(series).permutation(len(TROUBLES))[place]]
    data, network = shapes.draw("rings", rows=ROWS), perceptron(2, (3,))
    rows = with_ones(data.X).astype(np.float32), data.t.astype(np.float32)
    start = (trouble.size * uniform_starts(network, CANDIDATES, number)).astype(np.float32)
    update, size = (
        descend(network.gradient, Momentum(trouble.eta, trouble.gamma)),
        trouble.batch_size,
    )
    states = train(
        update,
        start,
        *rows,
        epochs=STEPS * size // ROWS,
        batch_size=size,
        rng=np.random.default_rng(number),
    )
    costs = np.concatenate(
        [network.mean_cost(part, *rows) for part in np.array_split(path(start, states), 20)]
    )
    return trouble, costs[:, trouble.symptom(costs).argmax()]
