"""The illustrations of lesson 1."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from helpers.datasets.catalogue import animals
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.lessons.shared.diagrams import board, link, node, note
from helpers.networks import neuron
from helpers.plots.plane import Points
from helpers.plots.style import (
    BACKGROUND,
    GREEN,
    GREY,
    INK,
    SIGNAL,
    legend_above,
    new_figure,
)


def named_animals() -> Picture:
    data, figure = animals(), new_figure(500, 460)
    axes = figure.add_subplot(xlim=(-0.2, 4.2), ylim=(-0.2, 4.2), aspect="equal")
    axes.set(xticks=range(5), yticks=range(5))
    axes.set(xlabel=data.feature_labels[0], ylabel=data.feature_labels[1])
    axes.grid(color="#EEEEEE")
    points = Points(axes, size=1.2)
    points.update(data.X, data.t)
    legend_above(axes, 2, points.name_classes(data))
    for name, (x1, x2) in zip(data.row_names, data.X, strict=True):
        axes.annotate(name, (x1, x2), (0, 6), textcoords="offset points", ha="center", size=8.5)
    description = _(
        "24 named animals by tooth size and eye size. The dangerous ones, from cobra to tiger, lie "
        "at the lower right; the harmless ones, from tortoise to horse, at the upper left."
    )
    return Picture(figure, description)


def mistakes_and_cost() -> Picture:
    data, b = animals(), np.linspace(-4, 4, 1600)
    weights = np.column_stack([np.ones_like(b), -np.ones_like(b), b])
    inputs, figure = neuron.with_ones(data.X), new_figure(680, 260)
    left, right = figure.subplots(1, 2)
    left.plot(b, neuron.mistakes(weights, inputs, data.t).sum(axis=1))
    left.set(ylabel=_("number of mistakes"), ylim=(-0.5, 13), yticks=range(0, 13, 3))
    right.plot(b, neuron.total_cost(weights, inputs, data.t))
    right.set(ylabel=_("total cost C"), ylim=(-1, 26), yticks=range(0, 25, 6))
    for axes in (left, right):
        axes.set_xlabel(_("bias b, with w₁ = 1 and w₂ = −1"))
    description = _(
        "Two curves against the bias. The number of mistakes is a staircase with flat steps. "
        "The total cost is a smooth valley, lowest at about the same place."
    )
    return Picture(figure, description)


Z = np.linspace(-4, 4, 200)


def _tanh_axes(figure: Figure) -> Axes:
    axes = figure.add_subplot(xlim=(-4, 4), ylim=(-1.15, 1.15), xlabel=_("net input z"))
    axes.set_yticks([-1, -0.5, 0, 0.5, 1])
    axes.axhline(0, color=GREY, linewidth=0.7)
    axes.axvline(0, color=GREY, linewidth=0.7)
    axes.plot(Z, np.tanh(Z), label="a = tanh z")
    return axes


def tanh_curve() -> Picture:
    figure = new_figure(520, 260)
    axes = _tanh_axes(figure)
    axes.set_ylabel(_("activation a = tanh z"))
    axes.axhline(1, color=SIGNAL, linewidth=1, linestyle="--")
    axes.axhline(-1, color=BACKGROUND, linewidth=1, linestyle="--")
    axes.text(3.9, 0.72, _("surely dangerous"), color=SIGNAL, ha="right")
    axes.text(-3.9, -0.8, _("surely harmless"), color=BACKGROUND)
    axes.plot(0, 0, "o", color=INK)
    axes.text(0.15, -0.22, _("undecided"))
    description = _("The tanh: an S-shaped curve through the origin that levels off at −1 and +1.")
    return Picture(figure, description)


def neuron_diagram() -> Picture:
    figure, axes = board(680, 220)
    total = node(axes, 340, 105, "z = w₁x₁ + w₂x₂ + b")
    squash = node(axes, 520, 105, "a = tanh z")
    inputs = (
        (_("tooth size"), "x₁", "w₁", 175),
        (_("eye size"), "x₂", "w₂", 105),
        (_("always"), "1", "b", 35),
    )
    for words, symbol, weight, y in inputs:
        link(axes, node(axes, 120, y, symbol, "circle,pad=0.45"), total)
        axes.text(92, y, words, ha="right", va="center")
        note(axes, 195, 105 + 0.66 * (y - 105) + 14, "× " + weight, GREEN, 11)
    link(axes, total, squash)
    link(axes, squash, node(axes, 635, 105, "±1", "circle,pad=0.45"))
    for x, words in ((340, _("net input")), (520, _("activation")), (635, _("verdict"))):
        note(axes, x, 143, words)
    description = _(
        "A neuron. Tooth size and eye size are multiplied by their weights and added to the bias, "
        "giving z. The tanh turns z into the activation a, whose sign is the verdict."
    )
    return Picture(figure, description)
