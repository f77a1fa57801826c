"""Numbers such as -999, which people write where a measurement is missing."""

import numpy as np

from helpers.arrays import Array

NINES = [99, 999, 999.9, 999.99, 9999, 9999.9, 9999.99, 99_999, 999_999, 9_999_999, 99_999_999]
CANDIDATES = np.array([-9, -99.9, -99.99, -999.25, *NINES, *np.negative(NINES)])
FAR = 3  # widths of the range of all other values
COMMON_SHARE = 0.01


def find_placeholders(values: Array) -> list[float]:
    """Return the placeholders among the `values` of a first table's column."""
    suspects = values[np.isin(values, CANDIDATES)]
    if not len(suspects):
        return []
    present, counts = np.unique(suspects, return_counts=True)
    others = values[~np.isin(values, present) & ~np.isnan(values)]
    if not len(others):
        return [value for value in present.tolist() if value <= -999]
    found = []
    for value, count in zip(present.tolist(), counts.tolist(), strict=True):
        is_heaped = value <= -999 and count >= max(3, COMMON_SHARE * len(values))
        if is_heaped or _lies_apart(value, others.min(), others.max()):
            found.append(value)
    return found


def placeholders_outside(lowest: float, highest: float) -> list[float]:
    """Return the placeholders for a column that ranged from `lowest` to `highest` in training."""
    return [value for value in CANDIDATES.tolist() if _lies_apart(value, lowest, highest)]


def _lies_apart(value: float, lowest: float, highest: float) -> bool:
    width = highest - lowest
    distance = max(lowest - value, value - highest)
    if value <= -99 and lowest >= 0:
        return True
    if value <= -999:
        return distance > width / 2
    return width > 0 and distance > FAR * max(width, abs(value) / 6)
