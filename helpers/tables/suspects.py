"""Features that stay, but that the user should look at: wild values, and give-aways."""

import numpy as np
import pandas as pd

from helpers.arrays import Array, Indices, Mask
from helpers.datasets.splitting import rarer_count

FAR = 10  # widths of a column's middle half
SAMPLE_ROWS = 5000
MIN_CLASS_ROWS = 4
TELLING_ACCURACY = 0.93  # of a guess from whether a cell is filled, with both classes alike


def wild_rows(values: Array) -> Indices:
    """Return the rows of a few `values` that lie very far out, as a slipped comma does."""
    sample = values[:: 1 + len(values) // SAMPLE_ROWS]
    sample = sample[~np.isnan(sample)]
    if len(sample) < 10:
        return np.arange(0)
    low, middle, high = np.quantile(sample, [0.25, 0.5, 0.75])
    rows = np.flatnonzero(np.abs(values - middle) > FAR * (high - low))
    are_few = len(rows) <= max(2, len(values) / 20)
    return rows if high > low and are_few else rows[:0]


def gives_away(features: Array, t: Array) -> bool:
    """Return whether the `features` of one column, or their gaps, tell nearly every target `t`."""
    if rarer_count(t) < MIN_CLASS_ROWS:
        return False
    values = features[:, 0]
    is_gap = np.isnan(values)
    if _tells(is_gap, t):
        return True
    if features.shape[1] > 1:  # put the categories in the order of their share of signal
        codes = np.nan_to_num(features).argmax(axis=1)
        if 4 * len(np.unique(codes)) > len(t):
            return False
        values = pd.Series(t).groupby(codes).transform("mean").to_numpy()
    elif np.isin(values[~is_gap], [0, 1]).all() and _tells(values == 1, t):
        return True
    return bool(is_gap.mean() < 0.5) and _separates(values[~is_gap], t[~is_gap])


def _tells(is_marked: Mask, t: Array) -> bool:
    accuracy = (is_marked[t > 0].mean() + 1 - is_marked[t < 0].mean()) / 2
    return bool(max(accuracy, 1 - accuracy) >= TELLING_ACCURACY)


def _separates(values: Array, t: Array) -> bool:
    """Whether one cut has 99 % of each class on its own side."""
    if np.ptp(t) == 0:
        return False
    signal = np.quantile(values[t > 0], [0.01, 0.99], method="nearest")
    background = np.quantile(values[t < 0], [0.01, 0.99], method="nearest")
    return bool(signal[0] > background[1] or background[0] > signal[1])
