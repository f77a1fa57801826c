"""Lesson 17: forecast the sea's temperature, with two nets and four simple rules."""

from functools import lru_cache

import numpy as np
from markupsafe import Markup
from matplotlib.ticker import FixedFormatter

from helpers.arrays import Array
from helpers.classifiers.jordan import Jordan
from helpers.datasets.recurrent import sea_temperatures
from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import N_, _
from helpers.networks.network import with_ones
from helpers.plots.style import GREEN, GREY, legend_above, moving_line
from helpers.work import Work, finish

FIRST_YEAR, TRAINING_MONTHS, PIECES, WINDOW = 1950, 46 * 12, (15, 36), 48
METHODS = {
    "last": N_("same as the last known"),
    "window": N_("two-month window"),
    "season": N_("seasonal mean"),
    "fading": N_("season + fading deviation"),
    "forward": N_("feed-forward net"),
    "jordan": N_("Jordan net"),
}


@lru_cache(maxsize=1)
def _celsius() -> Array:
    return sea_temperatures().celsius.to_numpy()


def forecasts(method: str, ahead: int, calendar: bool, seed: int = 0) -> Work[Array]:
    """For each test month, from what was known so many months before."""
    celsius, known = _celsius(), slice(TRAINING_MONTHS - ahead, -ahead)
    season = np.resize(celsius[:TRAINING_MONTHS].reshape(-1, 12).mean(axis=0), len(celsius))
    if method == "last":
        return celsius[known]
    if method == "window":
        rows = with_ones(np.column_stack([celsius, np.roll(celsius, 1)]))
        fit = np.linalg.lstsq(rows[1 : known.start], celsius[1 + ahead : TRAINING_MONTHS])
        return np.asarray(rows[known] @ fit[0])
    if method in ("season", "fading"):
        deviation = celsius - season
        now, later = deviation[: TRAINING_MONTHS - ahead], deviation[ahead:TRAINING_MONTHS]
        share = now @ later / (now @ now) if method == "fading" else 0
        return np.asarray(season[TRAINING_MONTHS:] + share * deviation[known])
    angle, months = 2 * np.pi * (np.arange(len(celsius)) % 12 + 1) / 12, np.prod(PIECES)
    X = np.column_stack([celsius, *[np.sin(angle), np.cos(angle)] * calendar])
    net = Jordan(output="linear", memory=method == "jordan", seed=seed)
    yield from net.fit_steps(
        X[:months].reshape(*PIECES, -1), celsius[ahead : ahead + months].reshape(PIECES)
    )
    return np.asarray(net.predict(X[np.newaxis])[0, known])


def forecast() -> Lab:
    """All six learn from 1950-1995, and are tested on 1996-2010."""
    lab, measured = Lab(_("Who forecasts best?")), _celsius()[TRAINING_MONTHS:]
    backlog = Backlog(lab, forecasts)
    ahead = lab.slider(_("months ahead"), 1, 12, 1, step=1)
    calendar = lab.switch(_("the nets also read the calendar"))
    shown = lab.choice(_("show"), {_(words): name for name, words in METHODS.items()}, "jordan")
    year = lab.slider(_("from the year"), 1996, 2007, 1996, step=1)
    description = _("The measured temperature and the chosen forecast, over four test years.")
    series = axes = lab.axes(description, 490, 310, xlim=(0, WINDOW - 1), ylim=(18, 30.5))
    axes.set(xlabel=_("year"), ylabel=_("sea temperature (°C)"))
    axes.set_xticks(range(0, WINDOW, 12))
    axes.xaxis.set_animated(True)  # its years change
    usual = finish(forecasts("season", 1, False))[:WINDOW]
    axes.plot(usual, color=GREY, linewidth=0.8, linestyle=":", label=_("seasonal mean"))
    truth = moving_line(axes, linewidth=1.4, label=_("measured"))
    guess = moving_line(
        axes, color=GREEN, marker="o", markersize=3, linewidth=1, label=_("forecast")
    )
    legend_above(axes, 3)
    description = _("A bar for the typical error of each method over all the test years.")
    axes = lab.axes(description, 410, 310, xlim=(0, 4.3), ylim=(len(METHODS) - 0.4, -0.6))
    axes.set_yticks(
        range(len(METHODS)), (_(name).replace(" + ", " +\n") for name in METHODS.values())
    )
    axes.set_xlabel(_("typical error (°C)"))
    bars = [moving_line(axes, color=c, linewidth=16, solid_capstyle="butt") for c in (GREY, GREEN)]
    values = [axes.text(0, row, "", va="center", animated=True) for row in range(len(METHODS))]

    @lab.draw
    def draw() -> str:
        done = backlog.ready((method, ahead.value, calendar.value) for method in METHODS)
        results = {task[0]: result for task, result in done.items()}
        errors = {name: np.sqrt(np.mean((own - measured) ** 2)) for name, own in results.items()}
        years = [str(year.value + k) for k in range(WINDOW // 12)]
        series.xaxis.set_major_formatter(FixedFormatter(years))
        first = 12 * (year.value - FIRST_YEAR) - TRAINING_MONTHS
        for line, celsius in (
            (truth, measured),
            (guess, results.get(shown.value, np.nan * measured)),
        ):
            line.set_data(range(WINDOW), celsius[first : first + WINDOW])
        for bar, names in zip(bars, (METHODS, [shown.value]), strict=True):
            lengths = [errors.get(name, 0) * (name in names) for name in METHODS]
            bar.set_data(
                np.outer(lengths, [0, 1, np.nan]).ravel(), np.arange(len(METHODS)).repeat(3)
            )
        for text, name in zip(values, METHODS, strict=True):
            error = errors.get(name, 0)
            text.set(x=min(error, 3.6) + 0.06, text=number(error) if error else "")
        listed = Markup("; ").join(_(METHODS[m]) + " " + bold(number(e)) for m, e in errors.items())
        return sentences(fill(_("Typical errors in °C: {listed}."), listed=listed), backlog.note)

    return lab
