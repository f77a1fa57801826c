"""Descent on the cost ½w₁² + ½Lw₂², whose landscape is a ravine, and how many steps it needs."""

import numpy as np

from helpers.arrays import Array
from helpers.lessons.l05_momentum.race_plot import Trajectory
from helpers.networks.optimizers import Momentum, Optimizer
from helpers.networks.training import on_a_formula

GOAL = 1e-6  # of the first cost


def descend_ravine(optimizer: Optimizer, L: float, start: Array, steps: int) -> Trajectory:
    """Return an optimiser's trajectory, with each cost divided by the first.

    Parameters
    ----------
    optimizer : callable
        Turns a gradient into a step.
    L : float
        The curvature across the ravine. That along it is 1.
    start : array of shape (..., 2)
        The first weights. Leading axes are separate runs.
    steps : int
        The number of steps to take.
    """
    curvatures = np.array([1.0, L])
    with np.errstate(over="ignore", invalid="ignore"):  # a run may diverge
        path = on_a_formula(lambda w: curvatures * w, optimizer, start, steps)
        costs = path**2 @ curvatures  # the factor ½ cancels in the division
        return Trajectory(path, costs / costs[0])


def steps_needed(costs: Array) -> Array:
    """Return the number of steps after which the `costs` stay below `GOAL`.

    The first axis counts the steps, and further axes are separate runs. A run that ends above
    the goal gets one step more than it has taken.
    """
    is_below = costs < GOAL  # false for NaN, too
    last_steps_below = is_below[::-1].argmin(axis=0)  # the first False, counted from the end
    return np.asarray(len(costs) - last_steps_below, dtype=float)


def steps_for_each_setting(eta: Array, gamma: Array, L: float, start: Array, steps: int) -> Array:
    """Return the steps that momentum needs, for a whole grid of settings at once.

    Parameters
    ----------
    eta, gamma : arrays of shape (rows, columns)
        The learning rate and the momentum in each cell of the grid.
    L : float
        The curvature across the ravine.
    start : array of shape (2,)
        The first weights of all runs.
    steps : int
        The largest number of steps to try.
    """
    # A copy for each of the two weights is quicker than broadcasting along an axis of length 2.
    optimizer = Momentum(np.dstack([eta, eta]), np.dstack([gamma, gamma]))
    starts = np.tile(start, (*eta.shape, 1))
    trajectories = descend_ravine(optimizer, L, starts, steps)
    return steps_needed(trajectories.costs)
