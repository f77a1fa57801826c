"""Lesson 2: the cost along each parameter, with its tangent."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import animals
from helpers.datasets.dataset import Dataset
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.readout import SYMBOLS, number, sentences, table
from helpers.language import _
from helpers.lessons.l02_partial_derivatives.curve_plot import TangentCurve
from helpers.lessons.shared.remarks import cost_total
from helpers.lessons.shared.weight_sliders import WeightSliders
from helpers.networks import neuron

START = (0.5, 0.0, 0.0)  # w₁, w₂ and b
LIMIT = 3  # of the sliders and the pictures, to either side of 0
PARAMETER_VALUES = np.linspace(-LIMIT, LIMIT, 241)
ALMOST_FLAT = 0.1  # a size of the slope


def slopes(gradient: Function | None = None) -> Lab:
    """Return a lab that shows the cost along each of w₁, w₂ and b, with its tangent.

    Sliders set the three parameters. The read-out gives the three partial derivatives, and says
    which way each parameter should move.

    Parameters
    ----------
    gradient : function, optional
        Your own `gradient(w, b, x, t)` for one animal, which must return three numbers. Its sum
        over the animals then sets the tangents. The default is the course's solution.
    """
    data = animals()
    inputs = neuron.with_ones(data.X)
    animal_gradient = LearnerFunction("gradient", gradient)
    lab = Lab(_("Three parameters, three slopes"))
    sliders = WeightSliders(lab, START, LIMIT)
    curves = [
        _add_curve(lab, symbol, label)
        for symbol, label in zip(SYMBOLS, sliders.labels, strict=True)
    ]

    @lab.draw
    def draw() -> str:
        weights = sliders.value
        cost = float(neuron.total_cost(weights, inputs, data.t))
        total_gradient = _sum_over_animals(animal_gradient, weights, data)
        rows = []
        for parameter, symbol in enumerate(SYMBOLS):
            slope = total_gradient[parameter]
            costs = cost_along(parameter, PARAMETER_VALUES, weights, inputs, data.t)
            curves[parameter].update(PARAMETER_VALUES, costs, weights[parameter], cost, slope)
            rows.append((f"∂C/∂{symbol}", f"= {number(slope, sign=True)}", _advice(symbol, slope)))
        return sentences(cost_total(cost), animal_gradient.note) + table(rows)

    return lab


def cost_along(parameter: int, values: Array, weights: Array, inputs: Array, t: Array) -> Array:
    """Return the total cost for each value of one parameter, while the other two stay fixed.

    Parameters
    ----------
    parameter : int
        The index of the parameter that changes: 0 for w₁, 1 for w₂, and 2 for b.
    values : array
        The values that it takes.
    weights : array
        The neuron's (w₁, w₂, b), from which the other two parameters come.
    inputs, t : arrays
        The animals' features with a column of ones, and their targets.
    """
    varied = np.tile(weights, (len(values), 1))
    varied[:, parameter] = values
    return neuron.total_cost(varied, inputs, t)


def _add_curve(lab: Lab, symbol: str, label: str) -> TangentCurve:
    description = _("The total cost when only {symbol} changes, and its tangent at one point.")
    axes = lab.axes(description.format(symbol=symbol), 290, 250, xlabel=label)
    axes.set(xlim=(-LIMIT, LIMIT), xticks=range(-LIMIT, LIMIT + 1), ylim=(-2, 50))
    axes.set(ylabel=_("total cost C"), title=_("only {symbol} changes").format(symbol=symbol))
    return TangentCurve(axes)


def _sum_over_animals(animal_gradient: LearnerFunction, weights: Array, data: Dataset) -> Array:
    w = weights[:-1]
    b = weights[-1]
    total = np.zeros_like(weights)
    for x, t in zip(data.X, data.t, strict=True):
        total += animal_gradient(w=w, b=b, x=x, t=t)
    return total


def _advice(symbol: str, slope: float) -> str:
    if abs(slope) < ALMOST_FLAT:
        advice = _("Almost flat: a small change of {symbol} hardly matters.")
    elif slope > 0:
        advice = _("The cost rises to the right, so make {symbol} smaller.")
    else:
        advice = _("The cost falls to the right, so make {symbol} larger.")
    return advice.format(symbol=symbol)
