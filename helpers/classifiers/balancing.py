"""Give a rare class as much weight in training as the common one."""

from typing import Literal

import numpy as np

from helpers.arrays import Array
from helpers.datasets.splitting import rarer_count

RARE_SHARE = 0.25


def class_weights(t: Array, balanced: bool | Literal["auto"]) -> tuple[float, float] | None:
    """Return the weight of a background row and of a signal row, or None if all rows weigh 1.

    At equal weights, it can be cheapest to give every row the verdict of the common class.

    Parameters
    ----------
    t : array of shape (rows,)
        The targets, -1 or +1.
    balanced : bool or "auto"
        Whether both classes get the same total weight. With "auto", they do if one of them has
        under a quarter of the rows.
    """
    if balanced == "auto":
        balanced = rarer_count(t) < RARE_SHARE * len(t)
    if not balanced:
        return None
    signal_share = float(np.mean(t > 0))
    return 0.5 / (1 - signal_share), 0.5 / signal_share
