"""Six ways to forecast the sea's temperature: four simple rules and two nets."""

from functools import lru_cache

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.jordan import Jordan
from helpers.datasets.recurrent import sea_temperatures
from helpers.language import N_
from helpers.networks.network import with_ones
from helpers.work import Work

TRAINING_MONTHS = 46 * 12  # from 1950 to 1995; all later months are for the test
# The nets train on the first months, cut into sequences of equal length.
SEQUENCES = 15
SEQUENCE_MONTHS = 36

METHODS = {
    "last": N_("same as the last known"),
    "window": N_("two-month window"),
    "season": N_("seasonal mean"),
    "fading": N_("season + fading deviation"),
    "forward": N_("feed-forward net"),
    "jordan": N_("Jordan net"),
}


def forecasts(method: str, ahead: int, calendar: bool, seed: int = 0) -> Work[Array]:
    """Fit a method to the training months, and return its forecast for each test month, in °C.

    Parameters
    ----------
    method : str
        A key of `METHODS`.
    ahead : int
        A forecast uses what was known so many months before, from 1 to 12.
    calendar : bool
        Whether the nets get the time of year as a further input.
    seed : int
        Fixes the nets' training.
    """
    if method == "last":
        return _known_for_test_months(_celsius(), ahead)
    if method == "window":
        return _linear_fit_to_two_months(ahead)
    if method == "season":
        return usual_temperatures()
    if method == "fading":
        return _season_and_fading_deviation(ahead)
    net = Jordan(output="linear", memory=method == "jordan", seed=seed)
    return (yield from _net_forecasts(net, ahead, calendar))


def measured_temperatures() -> Array:
    """Return the true temperature of each test month."""
    return _celsius()[TRAINING_MONTHS:]


def usual_temperatures() -> Array:
    """Return, for each test month, the training years' mean temperature at that time of year."""
    return _seasonal_means()[TRAINING_MONTHS:]


@lru_cache(maxsize=1)
def _celsius() -> Array:
    return sea_temperatures().celsius.to_numpy()


def _seasonal_means() -> Array:
    """Return the training years' mean of each calendar month, repeated through all years."""
    celsius = _celsius()
    training_years = celsius[:TRAINING_MONTHS].reshape(-1, 12)
    return np.resize(training_years.mean(axis=0), len(celsius))


def _known_for_test_months(series: Array, ahead: int) -> Array:
    """Return, for each test month, the entry of a monthly series from `ahead` months before."""
    return series[TRAINING_MONTHS - ahead : -ahead]


def _linear_fit_to_two_months(ahead: int) -> Array:
    celsius = _celsius()
    month_before = np.roll(celsius, 1)
    inputs = with_ones(np.column_stack([celsius, month_before]))
    # The fit leaves out the very first month, which has none before it.
    training_inputs = inputs[1 : TRAINING_MONTHS - ahead]
    training_targets = celsius[1 + ahead : TRAINING_MONTHS]
    weights, *_diagnostics = np.linalg.lstsq(training_inputs, training_targets)
    return np.asarray(_known_for_test_months(inputs, ahead) @ weights)


def _season_and_fading_deviation(ahead: int) -> Array:
    deviations = _celsius() - _seasonal_means()
    now = deviations[: TRAINING_MONTHS - ahead]
    later = deviations[ahead:TRAINING_MONTHS]
    share = now @ later / (now @ now)
    return np.asarray(usual_temperatures() + share * _known_for_test_months(deviations, ahead))


def _net_forecasts(net: Jordan, ahead: int, calendar: bool) -> Work[Array]:
    celsius = _celsius()
    features = [celsius]
    if calendar:  # as a point on a circle, so that December lies next to January
        month_of_year = np.arange(len(celsius)) % 12 + 1
        angle = 2 * np.pi * month_of_year / 12
        features += [np.sin(angle), np.cos(angle)]
    X = np.column_stack(features)

    months = SEQUENCES * SEQUENCE_MONTHS
    sequences = X[:months].reshape(SEQUENCES, SEQUENCE_MONTHS, -1)
    targets = celsius[ahead : ahead + months].reshape(SEQUENCES, SEQUENCE_MONTHS)
    yield from net.fit_steps(sequences, targets)

    (outputs,) = net.predict(X[np.newaxis])  # all months as a single sequence
    return _known_for_test_months(outputs, ahead)
