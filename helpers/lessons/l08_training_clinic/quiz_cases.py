"""The learning curves of the quiz. Each comes from a real training of a 2-3-1 net on the rings."""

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

STEPS = 400
ROWS = 40
CANDIDATES = 40  # random starts for each case, of which the most typical is shown


class Problem(NamedTuple):
    """Something that can go wrong in training, and the settings that bring it about.

    Attributes
    ----------
    name, appearance, remedy : str
        The answer in the quiz, what the learning curve looks like, and what helps.
    score : callable
        Takes `costs[step, start]`, and returns for each start how clearly it shows the problem.
        The settings do not bring it about from every start.
    eta, gamma : float
        The learning rate and the momentum.
    start_size : float
        The starting weights lie between plus and minus this.
    batch_size : int
        The rows for each step.
    """

    name: str
    appearance: str
    remedy: str
    score: Callable[[Array], Array]
    eta: float
    gamma: float = 0.0
    start_size: float = 1.0
    batch_size: int = ROWS


class Case(NamedTuple):
    """A question of the quiz: the problem, and the cost at the start and after each step."""

    problem: Problem
    costs: Array


def _total_rise(curves: Array) -> Array:
    """Return the sum of all upward moves of each of the `curves[step, start]`."""
    return np.asarray(np.diff(curves, axis=0).clip(0).sum(axis=0))


def _span(curves: Array) -> Array:
    """Return the highest less the lowest value of each of the `curves[step, start]`."""
    return np.asarray(np.ptp(curves, axis=0))


def _falls_slowly_to_the_end(costs: Array) -> Array:
    early_fall = _span(costs[:100])
    late_fall = _span(costs[300:])
    return np.asarray(np.minimum(early_fall, 3 * late_fall) - _total_rise(costs))


def _leaps_and_stays_high(costs: Array) -> Array:
    stays_high = costs.min(axis=0) > 0.2
    return np.where(stays_high, _total_rise(costs), 0)


def _is_flat_and_then_drops(costs: Array) -> Array:
    flat_steps = 130
    drop = costs[flat_steps] - costs[-1]
    return np.asarray(np.minimum(drop, 0.45) - 8 * _span(costs[:flat_steps]))


def _levels_off_above_the_goal(costs: Array) -> Array:
    ends_a_little_high = (costs[-1] > 0.1) & (costs[-1] < 0.3)
    bonus = np.where(ends_a_little_high, 1, 0).astype(costs.dtype)
    return np.asarray(bonus - _span(costs[150:]) - _total_rise(costs))


def _ends_near_the_goal(costs: Array) -> Array:
    late_mean = costs[-100:].mean(axis=0)
    return np.asarray(-np.abs(late_mean - 0.08))


def _rises_in_smooth_waves(costs: Array) -> Array:
    roughness = _total_rise(np.diff(costs, axis=0))
    return _total_rise(costs) - 2 * roughness


def _falls_smoothly_and_far(costs: Array) -> Array:
    return np.asarray(-costs[-1] - _total_rise(costs))


PROBLEMS = (
    Problem(
        name=N_("η too small"),
        appearance=N_("The curve falls smoothly and slowly, and is still falling at the end."),
        remedy=N_("Raise η, or add momentum."),
        score=_falls_slowly_to_the_end,
        eta=0.015,
    ),
    Problem(
        name=N_("η too large"),
        appearance=N_(
            "The curve leaps about at once. Then it may freeze, as the leaps saturate the net."
        ),
        remedy=N_("Lower η."),
        score=_leaps_and_stays_high,
        eta=6,
    ),
    Problem(
        name=N_("a plateau"),
        appearance=N_(
            "The curve is flat from the start, and high. Sooner or later it may drop suddenly."
        ),
        remedy=N_("Use smaller starting weights, flat-spot elimination or cross-entropy."),
        score=_is_flat_and_then_drops,
        eta=0.5,
        start_size=5,
    ),
    Problem(
        name=N_("a poor minimum"),
        appearance=N_(
            "The curve falls well from its first step on, and then levels off above the goal."
        ),
        remedy=N_("Restart from other weights, or widen the net."),
        score=_levels_off_above_the_goal,
        eta=0.7,
    ),
    Problem(
        name=N_("noisy small batches"),
        appearance=N_("The curve does fall, but it jitters from step to step on its way."),
        remedy=N_("Let η fall, or use larger batches."),
        score=_ends_near_the_goal,
        eta=0.25,
        batch_size=2,
    ),
    Problem(
        name=N_("too much momentum"),
        appearance=N_("The curve rises and falls in smooth waves, each many steps long."),
        remedy=N_("Lower γ."),
        score=_rises_in_smooth_waves,
        eta=0.015,
        gamma=0.995,
    ),
    Problem(
        name=N_("healthy"),
        appearance=N_("The curve falls smoothly to below the goal."),
        remedy=N_("There is nothing to cure."),
        score=_falls_smoothly_and_far,
        eta=0.5,
    ),
)


def make_case(number: int) -> Case:
    """Return the case with this `number`, from 0. Each series of seven has every problem once."""
    series, position = divmod(number, len(PROBLEMS))
    order = np.random.default_rng(series).permutation(len(PROBLEMS))
    problem = PROBLEMS[order[position]]
    costs = _train_candidates(problem, seed=number)
    most_typical = problem.score(costs).argmax()
    return Case(problem, costs[:, most_typical])


def _train_candidates(problem: Problem, seed: int) -> Array:
    """Return `costs[step, start]`. Single precision is enough here, and quicker."""
    data = shapes.draw("rings", rows=ROWS)
    inputs = with_ones(data.X).astype(np.float32)
    t = data.t.astype(np.float32)
    network = perceptron(2, (3,))
    start = (problem.start_size * uniform_starts(network, CANDIDATES, seed)).astype(np.float32)
    update = descend(network.gradient, Momentum(problem.eta, problem.gamma))
    states = train(
        update,
        start,
        inputs,
        t,
        epochs=STEPS * problem.batch_size // ROWS,
        batch_size=problem.batch_size,
        rng=np.random.default_rng(seed),
    )
    chunks = np.array_split(path(start, states), 20)  # this keeps the forward pass's arrays small
    return np.concatenate([network.mean_cost(weights, inputs, t) for weights in chunks])
