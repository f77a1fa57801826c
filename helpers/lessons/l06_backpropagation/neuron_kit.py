"""The lab `neuron_kit`, which builds a neuron from a propagation and an activation function."""

from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, factor, fill, number, sentences
from helpers.language import N_, _
from helpers.networks import activations, propagations
from helpers.networks.network import Layer, Network, Record, with_ones
from helpers.plots.contours import ContourMap
from helpers.plots.style import GREEN, GREY, legend_above, moving_line, moving_marks

FIRST_POINT = (2.5, 1.5)  # the input (x₁, x₂) that the dot marks
Z_LEVELS = range(-4, 7)
A_LEVELS = (-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1)
CURVE_Z = np.linspace(-4, 4, 400)


class _Parameter(NamedTuple):
    """The settings of a parameter's slider."""

    label: str
    low: float
    high: float
    start: float


class _PropagationChoice(NamedTuple):
    """An entry of the first menu. In `formula`, {0}, {1} and {2} stand for the parameters."""

    name: str
    propagation: propagations.Propagation
    formula: str
    parameters: tuple[_Parameter, _Parameter, _Parameter]


PROPAGATION_CHOICES = (
    _PropagationChoice(
        name=N_("weighted sum"),
        propagation=propagations.WEIGHTED_SUM,
        formula="z = {0}·x₁ + {1}·x₂ + {2}",
        parameters=(
            _Parameter(N_("weight w₁"), low=-2, high=2, start=1),
            _Parameter(N_("weight w₂"), low=-2, high=2, start=0.5),
            _Parameter(N_("bias b"), low=-4, high=4, start=-2.5),
        ),
    ),
    _PropagationChoice(
        name=N_("radial distance"),
        propagation=propagations.RADIAL_DISTANCE,
        formula="z = ((x₁ − {0})² + (x₂ − {1})²) / (2·{2}²)",
        parameters=(
            _Parameter(N_("centre c₁"), low=0, high=4, start=2),
            _Parameter(N_("centre c₂"), low=0, high=4, start=2),
            _Parameter(N_("width σ"), low=0.2, high=2, start=0.8),
        ),
    ),
    _PropagationChoice(
        name=N_("smooth maximum"),
        propagation=propagations.SmoothMaximum(10),
        formula="z = (({0}·x₁)¹¹ + ({1}·x₂)¹¹) / ({2} + ({0}·x₁)¹⁰ + ({1}·x₂)¹⁰)",
        parameters=(
            _Parameter(N_("weight w₁"), low=0, high=2, start=1),
            _Parameter(N_("weight w₂"), low=0, high=2, start=1),
            _Parameter(N_("constant k"), low=0, high=4, start=0),
        ),
    ),
)


def neuron_kit() -> Lab:
    """Build a neuron from a propagation function and an activation function.

    Menus choose the two functions, and sliders set the three parameters. The pictures show the
    net input z over the plane of two inputs, the activation function, and both together.
    """
    return _NeuronKitLab().lab


class _NeuronKitLab:
    def __init__(self) -> None:
        self.lab = Lab(_("Build a neuron"))
        self._point = np.array(FIRST_POINT)
        self._add_controls()
        self._add_net_input_map()
        self._add_activation_curve()
        self._add_activation_map()
        x1, x2 = np.meshgrid(*self._z_map.grid())
        self._grid_shape = x1.shape
        self._grid_inputs = with_ones(np.column_stack([x1.ravel(), x2.ravel()]))
        self.lab.on_reset = self._reset_point
        self.lab.draw(self._draw)

    def _add_controls(self) -> None:
        propagation_options = {_(choice.name): choice for choice in PROPAGATION_CHOICES}
        self._propagation_menu = self.lab.choice(_("propagation"), propagation_options)
        self.lab.on_change(self._propagation_menu, self._adapt_sliders)
        activation_options = {
            _("tanh"): activations.TANH,
            _("sigmoid, s = 1"): activations.SIGMOID,
            _("sigmoid, s = 5"): activations.Sigmoid(5),
            _("ReLU"): activations.RELU,
            _("bell"): activations.Bell(),
            _("rescaling"): activations.Rescaling(-2, 2, 0, 1),
            _("step"): activations.Step(),
        }
        self._activation_menu = self.lab.choice(_("activation"), activation_options)
        self.lab.new_row()
        self._sliders = [
            self.lab.slider(_(label), low, high, start, step=0.1)
            for label, low, high, start in self._propagation_menu.value.parameters
        ]

    def _add_net_input_map(self) -> None:
        description = _(
            "A contour map of the net input z over the two inputs. A click moves the dot."
        )
        axes = self._input_plane(description, width=315, title=_("propagation"))
        self._z_map = ContourMap(axes, Z_LEVELS, "z")
        self._z_map_dot = moving_marks(axes)
        self.lab.on_pointer(axes, self._move_point)

    def _add_activation_curve(self) -> None:
        description = _("The activation function and its slope, with a dot at the present z.")
        axes = self.lab.axes(
            description, 270, 280, xlim=(-4, 4), ylim=(-1.2, 2.2), xlabel=_("net input z")
        )
        axes.axhline(0, color=GREY, linewidth=0.7)
        self._value_line = moving_line(axes, label=_("activation a"))
        self._slope_line = moving_line(axes, color=GREEN, linestyle="--", label="∂a/∂z")
        legend_above(axes, 2)
        self._curve_dot = moving_marks(axes)

    def _add_activation_map(self) -> None:
        description = _("A contour map of the activation a over the two inputs.")
        axes = self._input_plane(description, width=325, title=_("both together"))
        self._a_map = ContourMap(axes, A_LEVELS, "a")
        self._a_map_dot = moving_marks(axes)

    def _input_plane(self, description: str, width: int, title: str) -> Axes:
        axes = self.lab.axes(description, width, 280, title=title, aspect=1)
        axes.set(xlim=(0, 4), xticks=range(5), xlabel=_("input x₁"))
        axes.set(ylim=(0, 4), yticks=range(5), ylabel=_("input x₂"))
        return axes

    def _adapt_sliders(self) -> None:
        """Let the sliders stand for the parameters of the chosen propagation function."""
        parameters = self._propagation_menu.value.parameters
        for slider, parameter in zip(self._sliders, parameters, strict=True):
            # All at once, since the old value may lie outside the new limits.
            with slider.hold_sync(), slider.hold_trait_notifications():
                slider.min = parameter.low
                slider.max = parameter.high
                slider.value = parameter.start
                slider.description = _(parameter.label)

    def _move_point(self, pointer: Pointer) -> None:
        self._point = pointer.position.round(1)

    def _reset_point(self) -> None:
        self._point = np.array(FIRST_POINT)

    def _draw(self) -> str:
        choice = self._propagation_menu.value
        activation = self._activation_menu.value
        neuron = Network(2, [Layer(1, activation, choice.propagation)])
        parameters = np.array([slider.value for slider in self._sliders])

        (on_grid,) = neuron.forward(parameters, self._grid_inputs)
        self._z_map.set_heights(on_grid.z.reshape(self._grid_shape))
        self._a_map.set_heights(on_grid.a.reshape(self._grid_shape))

        curve_a = activation.value(CURVE_Z)
        self._value_line.set_data(CURVE_Z, curve_a)
        self._slope_line.set_data(CURVE_Z, activation.slope(curve_a))

        x1, x2 = self._point
        (at_point,) = neuron.forward(parameters, with_ones(np.array([self._point])))
        self._z_map_dot.set_data([x1], [x2])
        self._curve_dot.set_data([at_point.z.item()], [at_point.a.item()])
        self._a_map_dot.set_data([x1], [x2])

        numbers = [factor(number(parameter, 1)) for parameter in parameters]
        formula = sentences(choice.formula.format(*numbers))
        return formula + sentences(_values_at(self._point, at_point), _chain_rule(at_point))


def _values_at(point: Array, record: Record) -> str:
    x1, x2 = point
    return fill(
        _("At the dot, x = ({x1}, {x2}): z = {z} and a = {a}."),
        x1=number(x1, 1),
        x2=number(x2, 1),
        z=bold(number(record.z.item())),
        a=bold(number(record.a.item())),
    )


def _chain_rule(record: Record) -> str:
    """Return the calculation of ∂a/∂x₁, from the forward pass of one neuron at one point."""
    layer = record.layer
    da_dz = layer.activation.slope(record.a).item()
    dz_dx = layer.propagation.to_inputs(record.table, record.x, record.z, np.ones((1, 1)))
    dz_dx1 = dz_dx[0].item()
    product = f"{number(da_dz)} · {factor(number(dz_dx1))}"
    return f"∂a/∂x₁ = ∂a/∂z · ∂z/∂x₁ = {product} = {number(da_dz * dz_dx1)}."
