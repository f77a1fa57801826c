"""Train an SVM on a table of kernel values, and put the result into words."""

from typing import NamedTuple

import numpy as np

from helpers.arrays import Array, Mask
from helpers.classifiers.smo import smo, whole_table
from helpers.labs.readout import bold, fill, sentences
from helpers.language import _
from helpers.work import finish

MAX_STEPS = 30_000
SMALLEST_VOTE = 1e-9  # as a share of C: a smaller vote is a rounding error


class SvmFit(NamedTuple):
    """A trained SVM, whose score is z(x) = Σ vᵢ K(xᵢ, x) + b.

    Attributes
    ----------
    votes : array
        The vote vᵢ of each training row, which books write as αᵢtᵢ.
    bias : float
        The constant b.
    is_support : array of bool
        Which training rows are support vectors.
    converged : bool
        Whether the solver has finished within `MAX_STEPS`.
    """

    votes: Array
    bias: float
    is_support: Mask
    converged: bool

    def scores(self, kernel_table: Array) -> Array:
        """Return z for each row of a `kernel_table`, which has a column for each training row."""
        return kernel_table @ self.votes + self.bias


def fit_svm(kernel_table: Array, t: Array, C: float, tolerance: float) -> SvmFit:
    """Return the SVM for some training rows.

    Parameters
    ----------
    kernel_table : array of shape (rows, rows)
        The kernel of every training row with every other.
    t : array of shape (rows,)
        The targets, +1 or -1.
    C : float
        The weight of the hinge costs against the width of the margin.
    tolerance : float
        The solver stops when no two rows disagree about the bias by this much.
    """
    solution = finish(smo(whole_table(kernel_table), t, C, MAX_STEPS, tolerance))
    is_support = np.abs(solution.votes) > SMALLEST_VOTE * C
    return SvmFit(solution.votes, solution.bias, is_support, solution.converged)


def describe_fit(fit: SvmFit, margins: Array) -> str:
    """Return a paragraph on a `fit`'s support vectors and mistakes. `margins` is each row's t·z."""
    counts = fill(
        _("{support} of {rows} rows are support vectors. Mistakes: {wrong}."),
        support=bold(fit.is_support.sum()),
        rows=len(margins),
        wrong=bold(np.sum(margins <= 0)),
    )
    if fit.converged:
        return sentences(counts)
    return sentences(counts, _("The solver has not converged. Lower C."))
