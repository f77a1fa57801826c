"""Lesson 2: the gradient as an arrow on the cost map, against every other direction."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import animals
from helpers.datasets.dataset import Dataset
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.lessons.shared.remarks import cost_total, map_slice
from helpers.lessons.shared.weight_sliders import WeightSliders
from helpers.networks import neuron
from helpers.plots.arrow import Arrow
from helpers.plots.cost_map import CostMap
from helpers.plots.style import GREEN, GREY, PURPLE, legend_above, moving_line, moving_marks

START = (0.5, 0.0, 0.0)  # w₁, w₂ and b
LIMIT = 2  # of the sliders and the map, to either side of 0
CONTOUR_LEVELS = [0.0, 2, 5, 10, 15, 20, 25, 30, 40]
GRADIENT_ARROW_SCALE = 1 / 25
DIRECTION_ARROW_LENGTH = 0.7
ALMOST_FLAT = 0.5  # a length of the gradient
ANGLES = np.linspace(0, 360, 121)


def gradient_map() -> Lab:
    """Return a lab that compares the gradient's direction with every other direction.

    Choose a point on the cost map with the sliders or the pointer, and turn a direction of your
    own with the last slider. The second picture shows the slope of the cost in each direction.
    """
    data = animals()
    inputs = neuron.with_ones(data.X)
    lab = Lab(_("Which way is steepest?"))
    sliders = WeightSliders(lab, START, LIMIT)
    angle = lab.slider(_("your direction (degrees)"), 0, 360, 0, step=1)
    map_panel = _MapPanel(lab, data)
    slope_panel = _SlopePanel(lab)

    def move_to(pointer: Pointer) -> None:
        w1, w2 = pointer.position
        sliders.move_to(w1, w2)

    lab.on_pointer(map_panel.axes, move_to)

    @lab.draw
    def draw() -> str:
        weights = sliders.value
        _w1, _w2, bias = weights
        cost = float(neuron.total_cost(weights, inputs, data.t))
        gradient = neuron.total_gradient(weights, inputs, data.t)[:2]  # the map has no axis for b
        map_panel.update(weights, cost, gradient, angle.value)
        slope_panel.update(gradient, angle.value)

        is_flat = np.hypot(*gradient) < ALMOST_FLAT
        remark = _("The ground is almost flat here.") if is_flat else ""
        summary = sentences(cost_total(cost), map_slice(bias), remark)
        return summary + _describe_slopes(gradient, angle.value)

    return lab


class _MapPanel:
    """The cost map, with an arrow for the gradient and one for the chosen direction."""

    def __init__(self, lab: Lab, data: Dataset) -> None:
        description = _(
            "A contour map of the total cost over w₁ and w₂. From one point, the gradient's arrow "
            "crosses the contour line at a right angle; a second arrow shows your own direction."
        )
        axes = lab.axes(description, 420, 380, xlim=(-LIMIT, LIMIT), ylim=(-LIMIT, LIMIT))
        self.axes = axes
        self._data = data
        self._cost_map = CostMap(axes, CONTOUR_LEVELS)
        self._contour = moving_line(axes, linewidth=1.1, label=_("equal cost"))
        self._gradient = Arrow(axes, head=0.13, color=PURPLE, linewidth=2.6, label=_("gradient"))
        self._direction = Arrow(
            axes, head=0.1, color=GREEN, linewidth=1.4, label=_("your direction")
        )
        self._point = moving_marks(axes, clip_on=False)
        legend_above(axes, 3)

    def update(self, weights: Array, cost: float, gradient: Array, angle: float) -> None:
        w1, w2, bias = weights
        point = np.array([w1, w2])
        self._cost_map.update(bias, self._data.X, self._data.t)
        self._contour.set_data(*self._cost_map.trace([cost]))
        self._gradient.update(point, GRADIENT_ARROW_SCALE * gradient)
        self._direction.update(point, DIRECTION_ARROW_LENGTH * _unit_vector(angle))
        self._point.set_data([w1], [w2])


class _SlopePanel:
    """The slope of the cost against the direction, with the gradient's and the chosen one."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "The slope of the cost in each direction: a cosine wave, highest along the gradient."
        )
        axes = lab.axes(
            description, 350, 380, xlim=(0, 360), xticks=range(0, 361, 90), ylim=(-45, 45)
        )
        axes.set(xlabel=_("direction (degrees from the w₁ axis)"), ylabel=_("slope of the cost"))
        axes.axhline(0, color=GREY, linewidth=0.8)
        self._curve = moving_line(axes)
        self._peak = moving_marks(
            axes, "*", color=PURPLE, markersize=15, label=_("gradient"), clip_on=False
        )
        self._chosen = moving_marks(
            axes, "D", color=GREEN, label=_("your direction"), clip_on=False
        )
        legend_above(axes, 2)

    def update(self, gradient: Array, angle: float) -> None:
        length = np.hypot(*gradient)
        uphill = _angle_of(gradient)
        self._curve.set_data(ANGLES, length * np.cos(np.radians(ANGLES - uphill)))
        self._peak.set_data([uphill], [length])
        self._chosen.set_data([angle], [_slope_along(gradient, angle)])


def _describe_slopes(gradient: Array, angle: float) -> str:
    w1_slope, w2_slope = gradient
    about_gradient = fill(
        _("(∂C/∂w₁, ∂C/∂w₂) = ({g1}, {g2}) has length {length} and points to {angle}°."),
        g1=number(w1_slope),
        g2=number(w2_slope),
        length=bold(number(np.hypot(w1_slope, w2_slope))),
        angle=number(_angle_of(gradient), digits=0),
    )
    about_direction = fill(
        _("In your direction, {angle}°, the slope is {slope}."),
        angle=angle,
        slope=bold(number(_slope_along(gradient, angle), sign=True)),
    )
    return sentences(about_gradient, about_direction)


def _slope_along(gradient: Array, degrees: float) -> float:
    return float(gradient @ _unit_vector(degrees))


def _unit_vector(degrees: float) -> Array:
    radians = np.radians(degrees)
    return np.array([np.cos(radians), np.sin(radians)])


def _angle_of(vector: Array) -> float:
    """Return the direction of a `vector`, in degrees from 0 to 360."""
    x, y = vector
    return float(np.degrees(np.arctan2(y, x)) % 360)
