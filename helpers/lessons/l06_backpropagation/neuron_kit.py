"""Lesson 6: put a neuron together from a propagation function and an activation function."""

from typing import NamedTuple

import numpy as np

from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, factor, fill, number, sentences
from helpers.language import N_, _
from helpers.networks import activations, propagations
from helpers.networks.network import Layer, Network, with_ones
from helpers.plots.contours import ContourMap
from helpers.plots.style import GREEN, GREY, legend_above, moving_line, moving_marks

PROBE = (2.5, 1.5)


class _Kind(NamedTuple):
    propagation: propagations.Propagation
    formula: str
    labels: tuple[str, str, str]
    ranges: tuple[tuple[float, float, float], ...]  # (low, high, start) of each parameter


KINDS = (
    _Kind(
        propagations.WEIGHTED_SUM,
        "z = {0}·x₁ + {1}·x₂ + {2}",
        (N_("weight w₁"), N_("weight w₂"), N_("bias b")),
        ((-2, 2, 1), (-2, 2, 0.5), (-4, 4, -2.5)),
    ),
    _Kind(
        propagations.RADIAL_DISTANCE,
        "z = ((x₁ − {0})² + (x₂ − {1})²) / (2·{2}²)",
        (N_("centre c₁"), N_("centre c₂"), N_("width σ")),
        ((0, 4, 2), (0, 4, 2), (0.2, 2, 0.8)),
    ),
    _Kind(
        propagations.SmoothMaximum(10),
        "z = (({0}·x₁)¹¹ + ({1}·x₂)¹¹) / ({2} + ({0}·x₁)¹⁰ + ({1}·x₂)¹⁰)",
        (N_("weight w₁"), N_("weight w₂"), N_("constant k")),
        ((0, 2, 1), (0, 2, 1), (0, 4, 0)),
    ),
)


def neuron_kit() -> Lab:
    """Menus for the two parts, and sliders for the three parameters."""
    lab = Lab(_("Build a neuron"))
    names = _("weighted sum"), _("radial distance"), _("smooth maximum")
    kind = lab.choice(_("propagation"), dict(zip(names, KINDS, strict=True)))
    parts = {
        _("tanh"): activations.TANH,
        _("sigmoid, s = 1"): activations.SIGMOID,
        _("sigmoid, s = 5"): activations.Sigmoid(5),
        _("ReLU"): activations.RELU,
        _("bell"): activations.Bell(),
        _("rescaling"): activations.Rescaling(-2, 2, 0, 1),
        _("step"): activations.Step(),
    }
    activation = lab.choice(_("activation"), parts)
    lab.new_row()
    sliders = [
        lab.slider(_(label), *limits, step=0.1)
        for label, limits in zip(KINDS[0].labels, KINDS[0].ranges, strict=True)
    ]

    square = {"xlim": (0, 4), "ylim": (0, 4), "aspect": 1}
    square |= {
        "xticks": range(5),
        "yticks": range(5),
        "xlabel": _("input x₁"),
        "ylabel": _("input x₂"),
    }
    description = _("A contour map of the net input z over the two inputs. A click moves the dot.")
    first = lab.axes(description, 315, 280, title=_("propagation"), **square)
    description = _("The activation function and its slope, with a dot at the present z.")
    curve = lab.axes(description, 270, 280, xlim=(-4, 4), ylim=(-1.2, 2.2), xlabel=_("net input z"))
    description = _("A contour map of the activation a over the two inputs.")
    last = lab.axes(description, 325, 280, title=_("both together"), **square)
    z_map = ContourMap(first, range(-4, 7), "z")
    a_map = ContourMap(last, [level / 4 for level in range(-4, 5)], "a")
    curve.axhline(0, color=GREY, linewidth=0.7)
    value = moving_line(curve, label=_("activation a"))
    slope = moving_line(curve, color=GREEN, linestyle="--", label="∂a/∂z")
    legend_above(curve, 2)
    dots = [moving_marks(axes) for axes in (first, curve, last)]
    grid = with_ones(np.dstack(np.meshgrid(*z_map.grid())).reshape(-1, 2))
    probe, zs = np.array(PROBE), np.linspace(-4, 4, 400)

    def fit_sliders() -> None:
        for slider, label, limits in zip(
            sliders, kind.value.labels, kind.value.ranges, strict=True
        ):
            with slider.hold_sync(), slider.hold_trait_notifications():
                slider.min, slider.max, slider.value = limits
                slider.description = _(label)

    def move_probe(pointer: Pointer) -> None:
        probe[:] = pointer.position.round(1)

    lab.on_change(kind, fit_sliders)
    lab.on_pointer(first, move_probe)
    lab.on_reset = lambda: np.copyto(probe, PROBE)

    @lab.draw
    def draw() -> str:
        part, propagation = activation.value, kind.value.propagation
        network = Network(2, [Layer(1, part, propagation)])
        weights = np.array([slider.value for slider in sliders])
        (everywhere,) = network.forward(weights, grid)
        for contours, heights in ((z_map, everywhere.z), (a_map, everywhere.a)):
            contours.set_heights(heights.reshape(len(z_map.grid()[0]), -1))
        value.set_data(zs, part.value(zs))
        slope.set_data(zs, part.slope(part.value(zs)))
        ((_layer, row, x, z, a),) = network.forward(weights, with_ones(probe[np.newaxis]))
        for dot, place in zip(dots, (probe, np.append(z, a), probe), strict=True):
            dot.set_data(*place[:, np.newaxis])
        dz_dx, da_dz = propagation.to_inputs(row, x, z, np.ones((1, 1)))[0, 0], part.slope(a).item()
        formula = kind.value.formula.format(*(factor(number(w, 1)) for w in weights))
        at_dot = fill(
            _("At the dot, x = ({x1}, {x2}): z = {z} and a = {a}."),
            x1=number(probe[0], 1),
            x2=number(probe[1], 1),
            z=bold(number(z.item())),
            a=bold(number(a.item())),
        )
        chain = f"{number(da_dz)} · {factor(number(dz_dx))} = {number(da_dz * dz_dx)}"
        return sentences(formula) + sentences(at_dot, f"∂a/∂x₁ = ∂a/∂z · ∂z/∂x₁ = {chain}.")

    return lab
