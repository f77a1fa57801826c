"""Lesson 2: the cost along each parameter, with its tangent."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import animals
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.readout import SYMBOLS, number, sentences, table
from helpers.language import _
from helpers.lessons.l02_partial_derivatives.curve_plot import TangentCurve
from helpers.lessons.shared.remarks import cost_total
from helpers.lessons.shared.weight_sliders import WeightSliders
from helpers.networks import neuron

START = (0.5, 0.0, 0.0)
LIMIT = 3


def cost_along(parameter: int, values: Array, weights: Array, inputs: Array, t: Array) -> Array:
    """The total cost when one parameter takes each of `values` and the others stay."""
    varied = np.tile(weights, (len(values), 1))
    varied[:, parameter] = values
    return neuron.total_cost(varied, inputs, t)


def slopes(gradient: Function | None = None) -> Lab:
    """Three cuts through the cost. The learner's `gradient(w, b, x, t)` may set the tangents."""
    data, driver = animals(), LearnerFunction("gradient", gradient)
    inputs, values = neuron.with_ones(data.X), np.linspace(-LIMIT, LIMIT, 241)
    lab = Lab(_("Three parameters, three slopes"))
    sliders = WeightSliders(lab, START, LIMIT)
    curves = []
    for symbol, label in zip(SYMBOLS, sliders.labels, strict=True):
        description = _("The total cost when only {symbol} changes, and its tangent at one point.")
        axes = lab.axes(description.format(symbol=symbol), 290, 250, xlabel=label)
        axes.set(xlim=(-LIMIT, LIMIT), xticks=range(-LIMIT, LIMIT + 1), ylim=(-2, 50))
        axes.set(ylabel=_("total cost C"), title=_("only {symbol} changes").format(symbol=symbol))
        curves.append(TangentCurve(axes))

    def total_gradient(weights: Array) -> Array:
        if not driver.is_own:
            return neuron.total_gradient(weights, inputs, data.t)
        w, b = weights[:2], weights[2]
        each = [driver(w=w, b=b, x=x, t=t) for x, t in zip(data.X, data.t, strict=True)]
        return np.asarray(np.sum(each, axis=0))

    @lab.draw
    def draw() -> str:
        weights = sliders.value
        total, slopes = float(neuron.total_cost(weights, inputs, data.t)), total_gradient(weights)
        for i, curve in enumerate(curves):
            costs = cost_along(i, values, weights, inputs, data.t)
            curve.update(values, costs, weights[i], total, slopes[i])
        rows = [
            (f"∂C/∂{symbol}", f"= {number(slope, sign=True)}", _advice(symbol, slope))
            for symbol, slope in zip(SYMBOLS, slopes, strict=True)
        ]
        heading = cost_total(total)
        return sentences(heading, driver.note) + table(rows)

    return lab


def _advice(symbol: str, slope: float) -> str:
    if abs(slope) < 0.1:
        advice = _("Almost flat: a small change of {symbol} hardly matters.")
    elif slope > 0:
        advice = _("The cost rises to the right, so make {symbol} smaller.")
    else:
        advice = _("The cost falls to the right, so make {symbol} larger.")
    return advice.format(symbol=symbol)
