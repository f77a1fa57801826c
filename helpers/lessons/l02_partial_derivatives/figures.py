"""The illustrations of lesson 2."""

import numpy as np

from helpers.figures.picture import Picture
from helpers.language import _
from helpers.lessons.shared.diagrams import board, link, node, note
from helpers.lessons.shared.tanh_plot import NET_INPUTS, tanh_axes
from helpers.plots.style import GREEN, legend_above, new_figure


def tanh_slope() -> Picture:
    """Return a picture of the tanh and of its slope, 1 − a²."""
    figure = new_figure(520, 260)
    axes = tanh_axes(figure)
    a = np.tanh(NET_INPUTS)
    axes.plot(NET_INPUTS, 1 - a**2, color=GREEN, linestyle="--", label=_("its slope, 1 − a²"))
    axes.set_ylabel(_("value"))
    for z in (-3.2, 3.2):
        axes.text(z, 0.13, _("saturated"), ha="center")
    legend_above(axes, 2)
    description = _("The tanh and its slope. The slope is 1 at z = 0, and almost 0 beyond z = ±3.")
    return Picture(figure, description)


def chain_rule() -> Picture:
    """Return a diagram of the chain from w₁ to the cost, with the derivative of each link."""
    figure, axes = board(700, 150)
    weight = node(axes, 35, 100, "w₁")
    net_input = node(axes, 215, 100, "z = w₁x₁ + w₂x₂ + b")
    activation = node(axes, 425, 100, "a = tanh z")
    cost = node(axes, 615, 100, "Cₓ = ½(t − a)²")
    links = (
        (weight, net_input, 88, "∂z/∂w₁", "x₁"),
        (net_input, activation, 345, "∂a/∂z", "1 − a²"),
        (activation, cost, 512, "∂Cₓ/∂a", "−(t − a)"),
    )
    for start, end, x, derivative, value in links:
        link(axes, start, end)
        axes.plot([x, x], [92, 68], color=GREEN, linewidth=0.8, linestyle=":")
        note(axes, x, 42, f"{derivative}\n= {value}", GREEN, size=11)
    description = _(
        "A chain from w₁ through z and a to the cost. Its three links multiply a small change by "
        "x₁, by 1 − a², and by −(t − a)."
    )
    return Picture(figure, description)
