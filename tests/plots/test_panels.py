from dataclasses import replace

import numpy as np
import pytest

import helpers
from helpers.lessons.l01_cost_function.bar_plot import CostBars
from helpers.live.painter import Painter
from helpers.networks import neuron
from helpers.plots.cost_map import CostMap
from helpers.plots.plane import Plane
from helpers.plots.spotlight import Spotlight
from helpers.plots.style import ACTIVATION_COLOURS, new_figure

DATA = helpers.load("animals")


@pytest.fixture
def axes():
    return new_figure(400, 400).add_subplot()


def test_the_boundary_is_where_z_is_zero(axes, rng):
    w = rng.normal(size=2)
    weights = np.append(w, -w @ rng.uniform(0, 4, 2))
    ends = Plane(axes, DATA).boundary(weights).T
    assert ends.shape == (2, 2)
    assert neuron.net_input(weights, neuron.with_ones(ends)) == pytest.approx([0, 0], abs=1e-12)


@pytest.mark.parametrize("scale", [1, 1.7])
def test_the_field_shows_the_activation_of_each_place(axes, rng, scale):
    weights, plane = np.append(rng.uniform(-1, 1, 2), 0.2), Plane(axes, DATA)
    plane.update(weights, DATA.X[:0], DATA.t[:0])
    picture = Painter(axes.figure, "").paint(scale).convert("RGB")
    places = rng.uniform(0, 4, (40, 2))
    activations = neuron.activation(weights, neuron.with_ones(places))
    for place, a in zip(places, activations, strict=True):
        if abs(a) > 0.1:  # not under the boundary's line
            x, y = axes.transData.transform(place)
            wanted = 255 * np.array(ACTIVATION_COLOURS((a + 1) / 2)[:3])
            assert picture.getpixel((x, picture.height - y)) == pytest.approx(wanted, abs=4)


def test_a_contour_line_has_its_cost(axes):
    axes.set(xlim=(-2, 2), ylim=(-2, 2))
    cost_map = CostMap(axes, [0.0, 10.0])
    cost_map.update(-0.5, DATA.X, DATA.t)
    line = cost_map.trace([10.0]).T
    line = line[np.isfinite(line[:, 0])]
    weights = np.column_stack([line, np.full(len(line), -0.5)])
    assert len(line) > 50
    assert neuron.total_cost(weights, neuron.with_ones(DATA.X), DATA.t) == pytest.approx(
        10, abs=0.1
    )


def test_each_bar_stands_beside_its_animals_name(axes, rng):
    costs = rng.uniform(0, 2, 24)
    CostBars(axes, DATA, usual_rows=20).update(costs)
    names = {tick.get_position()[1]: tick.get_text() for tick in axes.get_yticklabels()}
    tips = np.vstack([line.get_xydata() for line in axes.lines if line.get_marker() != "None"])
    assert {names[y]: x for x, y in tips} == dict(zip(DATA.row_names, costs, strict=True))


@pytest.mark.parametrize("text", ["<b>$x_1$", "cost in $ or $$", r"$\frac$"])
def test_names_stay_text(axes, text):
    data = replace(DATA, feature_labels=[text, text], signal=text, row_names=[text] * 24)
    Plane(axes, data).update(np.ones(3), data.X, data.t)
    Spotlight(axes).update(data, 0)
    Painter(axes.figure, "").paint(1)
    for label in (axes.xaxis.label, axes.get_legend().get_texts()[0]):
        assert (label.get_text(), label.get_parse_math()) == (text, False)
