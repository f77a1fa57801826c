"""Lesson 1's two pictures under `@interact`, ipympl and bqplot.

The first two get the course's own panels, with a fixed layout and the fast colour field. bqplot
gets a coarser field and no name on the chosen animal. None of them shows a read-out.
"""

import ipywidgets
import matplotlib.pyplot as plt
import numpy as np
from IPython.display import display
from matplotlib.figure import Figure

import helpers
from helpers.lessons.l01_cost_function.bar_plot import CostBars
from helpers.networks import neuron
from helpers.plots.plane import Plane
from helpers.plots.spotlight import Spotlight

DATA = helpers.load("animals")
WITH_EXCEPTIONS = helpers.load("animals", exceptions=True)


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
    scene = Scene(figure)
    controls = sliders()

    def redraw(_change: object = None) -> None:
        scene.update(**{name: slider.value for name, slider in controls.items()})
        figure.canvas.draw_idle()

    for slider in controls.values():
        slider.observe(redraw, "value")
    redraw()
    display(ipywidgets.VBox([*controls.values(), figure.canvas]))


def with_bqplot() -> None:
    import bqplot as bq

    def new_figure(marks: list[bq.Mark], across: bq.Scale, up: bq.Scale, width: str) -> bq.Figure:
        axes = [bq.Axis(scale=across), bq.Axis(scale=up, orientation="vertical")]
        return bq.Figure(marks=marks, axes=axes, layout={"width": width, "height": "400px"})

    plane = {"x": bq.LinearScale(min=0, max=4), "y": bq.LinearScale(min=0, max=4)}
    grid = np.linspace(0, 4, 48)
    colours = bq.ColorScale(min=-1, max=1, colors=["#9CC9E8", "white", "#F5BC92"])
    field = bq.HeatMap(x=grid, y=grid, color=np.zeros((48, 48)), scales=plane | {"color": colours})
    boundary = bq.Lines(scales=plane)
    rings = bq.Scatter(scales=plane, fill=False)
    points = []
    for target, marker in ((1, "triangle-up"), (-1, "circle")):
        x1, x2 = DATA.X[DATA.t == target].T
        points.append(bq.Scatter(x=x1, y=x2, scales=plane, marker=marker))

    cost_scale = bq.LinearScale(min=0, max=2)
    row_scale = bq.LinearScale(min=0, max=24)
    bar_scales = {"x": row_scale, "y": cost_scale}
    bars = bq.Bars(x=np.arange(24), scales=bar_scales, orientation="horizontal")

    figures = [
        new_figure([field, boundary, *points, rings], plane["x"], plane["y"], width="430px"),
        new_figure([bars], cost_scale, row_scale, width="330px"),
    ]
    controls = sliders()
    inputs = neuron.with_ones(DATA.X)

    def move(mark: bq.Mark, x: np.ndarray, y: np.ndarray) -> None:
        with mark.hold_sync():
            mark.x = x
            mark.y = y

    def redraw(_change: object = None) -> None:
        weights = np.array([slider.value for slider in controls.values()])
        w1, w2, b = weights
        field.color = np.tanh(w1 * grid + w2 * grid[:, np.newaxis] + b).astype(np.float32)
        ends = grid[[0, -1]]
        mistakes = DATA.X[neuron.mistakes(weights, inputs, DATA.t)]
        move(boundary, ends, -(w1 * ends + b) / w2)
        move(rings, *mistakes.T)
        bars.y = neuron.row_costs(neuron.activation(weights, inputs), DATA.t)

    for slider in controls.values():
        slider.observe(redraw, "value")
    redraw()
    display(ipywidgets.VBox([*controls.values(), ipywidgets.HBox(figures)]))
