"""Run a net's epochs as work that can pause."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from helpers.arrays import Array
from helpers.language import _
from helpers.networks.early_stopping import EarlyStopping
from helpers.work import Progress, Work

MIN_ROWS_BETWEEN_PAUSES = 2000  # a pause after every epoch of a tiny table would slow it down


def run_epochs(
    history: Iterator[Array], epochs: int, rows: int, stopping: EarlyStopping | None
) -> Work[Array]:
    """Train until the last epoch or an early stop, and return the weights of that moment.

    Parameters
    ----------
    history : iterator of arrays
        Trains an epoch at a time, and gives the weights after it.
    epochs : int
        The length of the history.
    rows : int
        The number of rows in an epoch.
    stopping : EarlyStopping or None
        Sees every epoch, and may end the training.
    """
    text = _("Training {bar:30} epoch {n} of at most {total}, {elapsed} so far")
    progress = Progress(text, epochs)
    epochs_at_once = max(1, MIN_ROWS_BETWEEN_PAUSES // rows)
    while True:
        # The caller reports divergence. The block ends before the pause, or it would apply there.
        with np.errstate(all="ignore"):
            for weights in islice(history, epochs_at_once):
                progress.done += 1
                should_stop = stopping is not None and stopping.update(weights)
                if should_stop or progress.done == epochs:
                    return weights
        yield progress
