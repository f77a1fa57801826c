"""Lesson 2: the gradient as an arrow on the cost map, against every other direction."""

import numpy as np

from helpers.datasets.catalogue import animals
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

LIMIT = 2
ARROW_SCALE = 1 / 25
LEVELS = [0.0, 2, 5, 10, 15, 20, 25, 30, 40]


def gradient_map() -> Lab:
    """Sliders or the pointer choose a place; another slider turns a test direction."""
    data = animals()
    inputs, angles = neuron.with_ones(data.X), np.linspace(0, 360, 121)
    lab = Lab(_("Which way is steepest?"))
    sliders = WeightSliders(lab, (0.5, 0.0, 0.0), LIMIT)
    heading = lab.slider(_("your direction (degrees)"), 0, 360, 0, step=1)

    description = _(
        "A contour map of the total cost over w₁ and w₂. From one point, the gradient's arrow "
        "crosses the contour line at a right angle; a second arrow shows your own direction."
    )
    left = lab.axes(description, 420, 380, xlim=(-LIMIT, LIMIT), ylim=(-LIMIT, LIMIT))
    cost_map = CostMap(left, LEVELS)
    own_contour = moving_line(left, linewidth=1.1, label=_("equal cost"))
    arrow = Arrow(left, 0.13, color=PURPLE, linewidth=2.6, label=_("gradient"))
    probe = Arrow(left, 0.1, color=GREEN, linewidth=1.4, label=_("your direction"))
    place = moving_marks(left, clip_on=False)
    legend_above(left, 3)

    description = _(
        "The slope of the cost in each direction: a cosine wave, highest along the gradient."
    )
    right = lab.axes(description, 350, 380, xlim=(0, 360), xticks=range(0, 361, 90), ylim=(-45, 45))
    right.set(xlabel=_("direction (degrees from the w₁ axis)"), ylabel=_("slope of the cost"))
    right.axhline(0, color=GREY, linewidth=0.8)
    wave = moving_line(right)
    peak = moving_marks(right, "*", color=PURPLE, markersize=15, label=_("gradient"), clip_on=False)
    chosen = moving_marks(right, "D", color=GREEN, label=_("your direction"), clip_on=False)
    legend_above(right, 2)

    def go_to(pointer: Pointer) -> None:
        for slider, value in zip(sliders.sliders, pointer.position, strict=False):
            slider.value = round(value / slider.step) * slider.step

    lab.on_pointer(left, go_to)

    @lab.draw
    def draw() -> str:
        weights, turn = sliders.value, np.radians(heading.value)
        gradient = neuron.total_gradient(weights, inputs, data.t)[:2]
        length, uphill = np.hypot(*gradient), np.degrees(np.arctan2(gradient[1], gradient[0])) % 360
        direction = np.array([np.cos(turn), np.sin(turn)])
        cost_map.update(weights[2], data.X, data.t)
        total = float(neuron.total_cost(weights, inputs, data.t))
        own_contour.set_data(*cost_map.trace([total]))
        arrow.update(weights[:2], ARROW_SCALE * gradient)
        probe.update(weights[:2], 0.7 * direction)
        place.set_data(weights[:1], weights[1:2])
        wave.set_data(angles, length * np.cos(np.radians(angles - uphill)))
        peak.set_data([uphill], [length])
        chosen.set_data([heading.value], [gradient @ direction])
        return sentences(
            cost_total(total),
            map_slice(weights[2]),
            _("The ground is almost flat here.") if length < 0.5 else "",
        ) + sentences(
            fill(
                _("(∂C/∂w₁, ∂C/∂w₂) = ({g1}, {g2}) has length {length} and points to {angle}°."),
                g1=number(gradient[0]),
                g2=number(gradient[1]),
                length=bold(number(length)),
                angle=number(uphill, 0),
            ),
            fill(
                _("In your direction, {angle}°, the slope is {slope}."),
                angle=heading.value,
                slope=bold(number(gradient @ direction, sign=True)),
            ),
        )

    return lab
