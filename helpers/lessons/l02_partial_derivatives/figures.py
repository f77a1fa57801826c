"""The illustrations of lesson 2."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from helpers.figures.picture import Picture
from helpers.language import _
from helpers.lessons.shared.diagrams import board, link, node, note
from helpers.plots.style import (
    GREEN,
    GREY,
    legend_above,
    new_figure,
)

Z = np.linspace(-4, 4, 200)


def _tanh_axes(figure: Figure) -> Axes:
    axes = figure.add_subplot(xlim=(-4, 4), ylim=(-1.15, 1.15), xlabel=_("net input z"))
    axes.set_yticks([-1, -0.5, 0, 0.5, 1])
    axes.axhline(0, color=GREY, linewidth=0.7)
    axes.axvline(0, color=GREY, linewidth=0.7)
    axes.plot(Z, np.tanh(Z), label="a = tanh z")
    return axes


def tanh_slope() -> Picture:
    figure = new_figure(520, 260)
    axes = _tanh_axes(figure)
    axes.plot(Z, 1 - np.tanh(Z) ** 2, color=GREEN, linestyle="--", label=_("its slope, 1 − a²"))
    axes.set_ylabel(_("value"))
    for x in (-3.2, 3.2):
        axes.text(x, 0.13, _("saturated"), ha="center")
    legend_above(axes, 2)
    description = _("The tanh and its slope. The slope is 1 at z = 0, and almost 0 beyond z = ±3.")
    return Picture(figure, description)


def chain_rule() -> Picture:
    figure, axes = board(700, 150)
    stages = {35: "w₁", 215: "z = w₁x₁ + w₂x₂ + b", 425: "a = tanh z", 615: "Cₓ = ½(t − a)²"}
    nodes = [node(axes, x, 100, text) for x, text in stages.items()]
    factors = {88: ("∂z/∂w₁", "x₁"), 345: ("∂a/∂z", "1 − a²"), 512: ("∂Cₓ/∂a", "−(t − a)")}
    for i, (x, (name, value)) in enumerate(factors.items()):
        link(axes, nodes[i], nodes[i + 1])
        axes.plot([x, x], [92, 68], color=GREEN, linewidth=0.8, linestyle=":")
        note(axes, x, 42, f"{name}\n= {value}", GREEN, 11)
    description = _(
        "A chain from w₁ through z and a to the cost. Its three links multiply a small change by "
        "x₁, by 1 − a², and by −(t − a)."
    )
    return Picture(figure, description)
