"""Lesson 1's two pictures under `@interact` and under ipympl, from the course's own panels.

The peers get a fixed layout and the fast colour field, and show no read-out.
"""

import ipywidgets
import matplotlib.pyplot as plt
import numpy as np
from IPython.display import display
from matplotlib.figure import Figure

import helpers
from helpers.networks import neuron
from helpers.plots.bars import CostBars
from helpers.plots.plane import Plane
from helpers.plots.spotlight import Spotlight

DATA, WITH_EXCEPTIONS = helpers.load("animals"), helpers.load("animals", exceptions=True)


class Scene:
    def __init__(self, figure: Figure) -> None:
        self.plane = Plane(figure.add_axes((0.07, 0.12, 0.42, 0.8)), DATA, columns=4)
        self.spotlight = Spotlight(self.plane.axes)
        self.bars = CostBars(figure.add_axes((0.68, 0.12, 0.3, 0.8)), WITH_EXCEPTIONS, len(DATA.t))
        self.bars.mark_verdicts()
        for artist in figure.findobj():
            artist.set_animated(False)

    def update(self, w1: float, w2: float, b: float) -> None:
        weights = np.array([w1, w2, b])
        self.plane.update(weights, DATA.X, DATA.t)
        self.spotlight.update(DATA, 0)
        a = neuron.activation(weights, neuron.with_ones(DATA.X))
        self.bars.update(neuron.row_costs(a, DATA.t))


def sliders() -> dict[str, ipywidgets.FloatSlider]:
    starts = {"w1": 0.5, "w2": 0.5, "b": -1.75}
    return {
        name: ipywidgets.FloatSlider(value, min=-4, max=4, step=0.05, description=name)
        for name, value in starts.items()
    }


def with_interact() -> None:
    @ipywidgets.interact(**sliders())
    def show(w1: float, w2: float, b: float) -> None:
        Scene(plt.figure(figsize=(7.6, 4), dpi=100)).update(w1, w2, b)
        plt.show()


def with_ipympl() -> None:
    with plt.ioff():
        figure = plt.figure(figsize=(7.6, 4), dpi=100)
    scene, controls = Scene(figure), sliders()

    def redraw(_change: object = None) -> None:
        scene.update(**{name: slider.value for name, slider in controls.items()})
        figure.canvas.draw_idle()

    for slider in controls.values():
        slider.observe(redraw, "value")
    redraw()
    display(ipywidgets.VBox([*controls.values(), figure.canvas]))
