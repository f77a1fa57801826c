"""The lab that measures how many random patterns a Hopfield net can hold."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, percent, sentences
from helpers.language import _, with_thousands
from helpers.networks import hopfield
from helpers.plots.roc import BOUND_LOOK
from helpers.plots.scores import area_under, histogram_outline, moving_area
from helpers.plots.style import (
    GREY,
    PURPLE,
    REFERENCE_LOOKS,
    legend_above,
    moving_line,
    moving_marks,
)

SIZES = (100, 300, 1000)  # the numbers of neurons N
LOADS = np.arange(4, 31, 2) / 100  # the patterns for each neuron, P/N
CAPACITY = 0.138  # the load at which theory says that a very large net breaks down
TRIALS = 30  # the recalls for each size and load
MAX_WRONG = 0.05  # a pattern survives if its recall ends with a smaller share of wrong neurons
GIVE_UP_AT = 0.2  # the share of wrong neurons beyond which a recall is broken off
BIN_EDGES = np.linspace(-1, 3, 41)


class Measurement(NamedTuple):
    """How well a net holds its patterns.

    Attributes
    ----------
    surviving : float
        The share of patterns near which a recall that starts in them comes to rest.
    unstable : float
        The share of neurons in a stored pattern that disagree with their net input.
    stability_histogram : (array, array)
        The outline of a histogram of pᵢzᵢ / (N − 1), which is negative for an unstable neuron.
    """

    surviving: float
    unstable: float
    stability_histogram: tuple[Array, Array]


def capacity() -> Lab:
    """Show how a Hopfield net's memory breaks down when it stores too many random patterns.

    Each recall starts in a stored pattern, with no damage at all.
    """
    lab = Lab(_("How much fits in?"))
    load_slider = lab.slider(
        _("patterns for each neuron, P/N"), LOADS[0], LOADS[-1], 0.06, step=0.02
    )
    size_menu = lab.choice(
        _("neurons N"), {with_thousands(size): size for size in SIZES}, SIZES[-1]
    )
    show_all = lab.switch(_("show every P/N and N"))
    stability_plot = _StabilityPlot(lab)
    survival_plot = _SurvivalPlot(lab)

    @lab.draw
    def draw() -> str:
        neurons = size_menu.value
        load = round(load_slider.value, 2)  # exactly one of the LOADS
        pattern_count = round(load * neurons)
        measurement = measure(neurons, load)
        stability_plot.update(measurement, neurons, pattern_count)
        survival_plot.update(measurement, neurons, load, show_all.value)
        text = _(
            "{count} patterns. In a stored pattern, {restless} of the neurons are restless at "
            "first. {survived} of the patterns survive."
        )
        unstable = bold(percent(measurement.unstable, 2))
        surviving = bold(percent(measurement.surviving, 0))
        return sentences(fill(text, count=pattern_count, restless=unstable, survived=surviving))

    return lab


@lru_cache(maxsize=64)
def measure(neurons: int, load: float, seed: int = 0) -> Measurement:
    """Store random patterns by Hebb's rule, and return how well 30 of them are held.

    Parameters
    ----------
    neurons : int
        The size N of the net.
    load : float
        The patterns for each neuron, P/N. If that makes fewer than 30, several nets are tried.
    seed : int
        Fixes the patterns, and the order in which neurons flip.
    """
    rng = np.random.default_rng(seed)
    survived: list[bool] = []
    stabilities: list[Array] = []
    while len(survived) < TRIALS:
        patterns = rng.choice([-1.0, 1.0], (round(load * neurons), neurons))
        w = hopfield.hebb(patterns)
        tried = patterns[: TRIALS - len(survived)]
        z = tried @ w
        stabilities.append(tried * z / (neurons - 1))
        for pattern in tried:
            survived.append(_survives(w, pattern, rng))
    stability = np.concatenate(stabilities, axis=None)
    return Measurement(
        surviving=float(np.mean(survived)),
        unstable=float(np.mean(stability < 0)),
        stability_histogram=histogram_outline(stability, BIN_EDGES),
    )


def _survives(w: Array, pattern: Array, rng: np.random.Generator) -> bool:
    share_wrong = 0.0
    for state in hopfield.one_at_a_time(w, pattern, rng):
        overlap = float(state @ pattern) / len(state)
        share_wrong = (1 - overlap) / 2
        if share_wrong > GIVE_UP_AT:
            break
    return share_wrong < MAX_WRONG


class _StabilityPlot:
    """The histogram of pᵢzᵢ / (N − 1), with the Gaussian that theory expects."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "A histogram of how strongly each neuron of a stored pattern is held in place. The "
            "part below zero is restless."
        )
        axes = lab.axes(description, 390, 320, xlim=(-1, 3), ylim=(0, 2.2), ylabel=_("density"))
        axes.set_xlabel(_("hold, pᵢ · zᵢ / (N − 1)"))
        axes.axvline(0, color=GREY, linewidth=0.7)
        self._unstable_part = moving_area(axes, PURPLE, label=_("restless"), zorder=3)
        self._histogram = moving_area(axes, GREY, alpha=0.5, label=_("measured"))
        self._gaussian = moving_line(axes, linewidth=1.2, label=_("Gaussian"))
        legend_above(axes, 3)

    def update(self, measurement: Measurement, neurons: int, pattern_count: int) -> None:
        edges, heights = measurement.stability_histogram
        is_unstable = edges <= 0
        self._histogram.set_xy(area_under(edges, heights))
        self._unstable_part.set_xy(area_under(edges[is_unstable], heights[is_unstable]))

        x = np.linspace(-1, 3, 200)
        variance = (pattern_count - 1) / (neurons - 1)
        density = np.exp(-((x - 1) ** 2) / (2 * variance)) / np.sqrt(2 * np.pi * variance)
        self._gaussian.set_data(x, density)


class _SurvivalPlot:
    """The share of patterns that survive against the load, for each size of net."""

    def __init__(self, lab: Lab) -> None:
        description = _("The share of patterns that survive against P/N, for three sizes of net.")
        axes = lab.axes(description, 420, 320, xlim=(0, 0.31), ylim=(-0.04, 1.04), xlabel="P/N")
        axes.set_ylabel(_("share of patterns that survive"))
        self._curves = {}
        self._shares = {}
        for size, look in zip(SIZES, REFERENCE_LOOKS, strict=True):
            self._curves[size] = moving_line(axes, label=f"N = {with_thousands(size)}", **look)
            self._shares[size] = np.array([measure(size, load).surviving for load in LOADS])
        axes.axvline(CAPACITY, label=str(CAPACITY), **BOUND_LOOK)
        self._dot = moving_marks(axes, markersize=9)
        legend_above(axes, 4)

    def update(self, measurement: Measurement, neurons: int, load: float, show_all: bool) -> None:
        for size, curve in self._curves.items():
            if show_all:
                curve.set_data(LOADS, self._shares[size])
            elif size == neurons:
                is_reached = load >= LOADS
                curve.set_data(LOADS[is_reached], self._shares[size][is_reached])
            else:
                curve.set_data([], [])
        self._dot.set_data([load], [measurement.surviving])
