"""Lesson 16: how many random patterns a Hopfield net can hold."""

from functools import lru_cache

import numpy as np

from helpers.arrays import Array
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, percent, sentences
from helpers.language import _, with_thousands
from helpers.networks import hopfield
from helpers.plots.roc import BOUND_LOOK
from helpers.plots.scores import area_under, histogram_outline, moving_area
from helpers.plots.style import GREY, PURPLE, RIVAL_LOOKS, legend_above, moving_line, moving_marks

SIZES, LOADS, TRIALS, CAPACITY = (100, 300, 1000), np.arange(4, 31, 2) / 100, 30, 0.138
STILL_THERE, GONE = 0.05, 0.2  # shares of wrong neurons
EDGES = np.linspace(-1, 3, 41)


@lru_cache(maxsize=64)
def measure(neurons: int, load: float, seed: int = 0) -> tuple[float, float, tuple[Array, Array]]:
    """The shares of patterns that survive and of restless neurons, and a histogram of pᵢzᵢ."""
    rng = np.random.default_rng(seed)
    survived: list[bool] = []
    holds: list[Array] = []
    while len(survived) < TRIALS:
        patterns = rng.choice([-1.0, 1.0], (round(load * neurons), neurons))
        w, tried = hopfield.hebb(patterns), patterns[: TRIALS - len(survived)]
        holds.append(tried * (tried @ w) / (neurons - 1))
        survived += [_survives(w, pattern, rng) for pattern in tried]
    hold = np.concatenate(holds, axis=None)
    return float(np.mean(survived)), float(np.mean(hold < 0)), histogram_outline(hold, EDGES)


def _survives(w: Array, pattern: Array, rng: np.random.Generator) -> bool:
    wrong = 0.0
    for s in hopfield.one_at_a_time(w, pattern, rng):
        if (wrong := (1 - float(s @ pattern) / len(s)) / 2) > GONE:
            break
    return wrong < STILL_THERE


def capacity() -> Lab:
    """Each trial starts in a stored pattern, with no damage at all."""
    lab = Lab(_("How much fits in?"))
    load = lab.slider(_("patterns for each neuron, P/N"), LOADS[0], LOADS[-1], 0.06, step=0.02)
    size = lab.choice(_("neurons N"), {with_thousands(n): n for n in SIZES}, SIZES[-1])
    reveal = lab.switch(_("show every P/N and N"))
    description = _(
        "A histogram of how strongly each neuron of a stored pattern is held in place. The part "
        "below zero is restless."
    )
    axes = lab.axes(description, 390, 320, xlim=(-1, 3), ylim=(0, 2.2), ylabel=_("density"))
    axes.set_xlabel(_("hold, pᵢ · zᵢ / (N − 1)"))
    axes.axvline(0, color=GREY, linewidth=0.7)
    tail = moving_area(axes, PURPLE, label=_("restless"), zorder=3)
    area = moving_area(axes, GREY, alpha=0.5, label=_("measured"))
    bell = moving_line(axes, linewidth=1.2, label=_("Gaussian"))
    legend_above(axes, 3)
    description = _("The share of patterns that survive against P/N, for three sizes of net.")
    axes = lab.axes(description, 420, 320, xlim=(0, 0.31), ylim=(-0.04, 1.04), xlabel="P/N")
    axes.set_ylabel(_("share of patterns that survive"))
    curves = [
        moving_line(axes, label=f"N = {with_thousands(n)}", **look)
        for n, look in zip(SIZES, RIVAL_LOOKS, strict=True)
    ]
    survivals = np.array([[measure(n, at)[0] for at in LOADS] for n in SIZES])
    axes.axvline(CAPACITY, label=str(CAPACITY), **BOUND_LOOK)
    dot = moving_marks(axes, markersize=9)
    legend_above(axes, 4)

    @lab.draw
    def draw() -> str:
        survived, restless, outline = measure(size.value, at := round(load.value, 2))
        count, x = round(at * size.value), np.linspace(-1, 3, 200)
        variance = (count - 1) / (size.value - 1)
        area.set_xy(area_under(*outline))
        tail.set_xy(area_under(*np.array(outline)[:, outline[0] <= 0]))
        for n, curve, own in zip(SIZES, curves, survivals, strict=True):
            shown = reveal.value | (n == size.value) & (at >= LOADS)
            curve.set_data(LOADS[shown], own[shown])
        bell.set_data(x, np.exp(-((x - 1) ** 2) / (2 * variance)) / np.sqrt(2 * np.pi * variance))
        dot.set_data([at], [survived])
        text = _(
            "{count} patterns. In a stored pattern, {restless} of the neurons are restless at "
            "first. {survived} of the patterns survive."
        )
        shares = {"restless": bold(percent(restless, 2)), "survived": bold(percent(survived, 0))}
        return sentences(fill(text, count=count, **shares))

    return lab
