"""The lab that compares forecasts of the sea's temperature."""

import numpy as np
from markupsafe import Markup
from matplotlib.ticker import FixedFormatter

from helpers.arrays import Array
from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.lessons.l17_jordan_networks.forecast_methods import (
    METHODS,
    forecasts,
    measured_temperatures,
    usual_temperatures,
)
from helpers.plots.style import GREEN, GREY, legend_above, moving_line, with_gaps

FIRST_TEST_YEAR = 1996
LAST_TEST_YEAR = 2010
YEARS_SHOWN = 4
MONTHS_SHOWN = 12 * YEARS_SHOWN


def forecast() -> Lab:
    """Show how well two nets and four simple rules forecast the Pacific's temperature off Peru.

    All six learn from the years 1950 to 1995, and are tested on 1996 to 2010.
    """
    lab = Lab(_("Who forecasts best?"))
    backlog = Backlog(lab, forecasts)
    ahead = lab.slider(_("months ahead"), 1, 12, 1, step=1)
    calendar = lab.switch(_("the nets also read the calendar"))
    shown = lab.choice(_("show"), {_(label): method for method, label in METHODS.items()}, "jordan")
    latest_start = LAST_TEST_YEAR - YEARS_SHOWN + 1
    year = lab.slider(_("from the year"), FIRST_TEST_YEAR, latest_start, FIRST_TEST_YEAR, step=1)
    series_plot = _SeriesPlot(lab)
    error_plot = _ErrorPlot(lab)

    @lab.draw
    def draw() -> str:
        tasks = {method: (method, ahead.value, calendar.value) for method in METHODS}
        done = backlog.ready(tasks.values())
        errors = {}
        for method, task in tasks.items():
            if task in done:
                errors[method] = _root_mean_square(done[task] - measured_temperatures())
        series_plot.update(done.get(tasks[shown.value]), year.value)
        error_plot.update(errors, shown.value)
        return sentences(_describe(errors), backlog.note)

    return lab


def _root_mean_square(errors: Array) -> float:
    return float(np.sqrt(np.mean(errors**2)))


class _SeriesPlot:
    """The measured temperature and one forecast, over four of the test years."""

    def __init__(self, lab: Lab) -> None:
        description = _("The measured temperature and the chosen forecast, over four test years.")
        axes = lab.axes(description, 490, 310, xlim=(0, MONTHS_SHOWN - 1), ylim=(18, 30.5))
        axes.set(xlabel=_("year"), ylabel=_("sea temperature (°C)"))
        axes.set_xticks(range(0, MONTHS_SHOWN, 12))
        axes.xaxis.set_animated(True)  # its years change
        usual = usual_temperatures()[:MONTHS_SHOWN]
        axes.plot(usual, color=GREY, linewidth=0.8, linestyle=":", label=_("seasonal mean"))
        self._axes = axes
        self._measured = moving_line(axes, linewidth=1.4, label=_("measured"))
        self._forecast = moving_line(
            axes, color=GREEN, marker="o", markersize=3, linewidth=1, label=_("forecast")
        )
        legend_above(axes, 3)

    def update(self, predicted: Array | None, first_year: int) -> None:
        """Show the years from `first_year` on. `predicted` is None while its net trains."""
        years = [str(year) for year in range(first_year, first_year + YEARS_SHOWN)]
        self._axes.xaxis.set_major_formatter(FixedFormatter(years))
        first_month = 12 * (first_year - FIRST_TEST_YEAR)
        months = slice(first_month, first_month + MONTHS_SHOWN)
        self._measured.set_data(range(MONTHS_SHOWN), measured_temperatures()[months])
        if predicted is None:
            self._forecast.set_data([], [])
        else:
            self._forecast.set_data(range(MONTHS_SHOWN), predicted[months])


class _ErrorPlot:
    """A bar for the error of each method. The bars are thick lines, which are quick to draw."""

    def __init__(self, lab: Lab) -> None:
        description = _("A bar for the typical error of each method over all the test years.")
        axes = lab.axes(description, 410, 310, xlim=(0, 4.3), ylim=(len(METHODS) - 0.4, -0.6))
        rows = range(len(METHODS))
        axes.set_yticks(rows, [_(label).replace(" + ", " +\n") for label in METHODS.values()])
        axes.set_xlabel(_("typical error (°C)"))
        self._all_bars = moving_line(axes, color=GREY, linewidth=16, solid_capstyle="butt")
        self._chosen_bar = moving_line(axes, color=GREEN, linewidth=16, solid_capstyle="butt")
        self._labels = [axes.text(0, row, "", va="center", animated=True) for row in rows]

    def update(self, errors: dict[str, float], chosen: str) -> None:
        """Show the `errors` of the methods that are done, and highlight the `chosen` one."""
        lengths = np.array([errors.get(method, 0.0) for method in METHODS])
        is_chosen = [method == chosen for method in METHODS]
        self._all_bars.set_data(*_horizontal_bars(lengths))
        self._chosen_bar.set_data(*_horizontal_bars(np.where(is_chosen, lengths, 0.0)))
        for label, length in zip(self._labels, lengths, strict=True):
            label.set_x(min(length, 3.6) + 0.06)  # beside its bar, but within the picture
            label.set_text(number(length) if length else "")


def _horizontal_bars(lengths: Array) -> tuple[Array, Array]:
    """Return the x and y of a line with gaps, which runs from 0 to each length in its own row."""
    ends = np.column_stack([np.zeros(len(lengths)), lengths])
    rows = np.arange(len(lengths), dtype=float)
    return with_gaps(ends, rows[:, np.newaxis])


def _describe(errors: dict[str, float]) -> Markup:
    entries = [_(METHODS[method]) + " " + bold(number(error)) for method, error in errors.items()]
    return fill(_("Typical errors in °C: {listed}."), listed=Markup("; ").join(entries))
