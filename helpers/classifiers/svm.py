"""A support vector machine as a classifier."""

import warnings
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from helpers.arrays import Array
from helpers.classifiers import kernels, settings
from helpers.classifiers.balancing import class_weights
from helpers.classifiers.base import Classifier
from helpers.classifiers.errors import NotConvergedWarning
from helpers.classifiers.smo import Solution, Table, smo, table_on_demand, whole_table
from helpers.classifiers.trained import Auto
from helpers.classifiers.validation import best_settings
from helpers.datasets.scaling import Scaling
from helpers.language import _, with_thousands
from helpers.work import Progress, Work, counting_steps

MAX_ROWS = 100_000
AUTO_WIDTHS = (1, 2, 4, 8)  # times the usual width
TUNED_WIDTHS = (1, 2, 4, 0.5)
STEPS_BETWEEN_PAUSES = 10
WHOLE_TABLE_UP_TO = 500  # rows; for so few, one matrix product beats computing rows on demand


@dataclass(eq=False, kw_only=True)
class SVM(Classifier):
    """A support vector machine: the boundary of widest margin. It takes up to 100,000 rows.

    Parameters
    ----------
    kernel : "rbf", "linear" or "poly"
        The Gaussian exp(-|x - y|²/2σ²); or x·y; or (1 + x·y/n)^degree, for n features.
    C : float
        What a row pays for each unit that it intrudes into the margin.
    sigma : float, "auto" or "scale"
        The Gaussian kernel's width σ. With "scale", 2σ² is the features' total variance. "auto"
        tries 1, 2, 4 and 8 times that width on validation rows, and takes the best.
    degree : int
        The power of the polynomial kernel.
    balanced : bool or "auto"
        Multiply each row's C by rows / (2 × its class's rows). "auto" does so if a class has under
        a quarter of the rows, which the SVM might otherwise give up.
    standardize : bool
        Clip extreme outliers, and give every feature mean 0 and standard deviation 1.
    tolerance : float
        The solver stops when the biases that the rows call for differ by less than this.
    most_steps : int or "auto"
        After so many steps, the solver stops with a `NotConvergedWarning`. "auto" is
        100,000 + 50 × rows.
    cache_megabytes : float
        The memory for kernel values.

    Attributes
    ----------
    support_, votes_ : arrays
        The row numbers of the support vectors, and their coefficients αᵢtᵢ.
    converged_ : bool
        Whether the solver has reached the tolerance.
    """

    kernel: Literal["rbf", "linear", "poly"] = "rbf"
    C: float = 1.0
    sigma: float | Literal["auto", "scale"] = "auto"
    degree: int = 3
    balanced: bool | Auto = "auto"
    standardize: bool = True
    tolerance: float = 1e-3
    most_steps: int | Auto = "auto"
    cache_megabytes: float = 200

    def _fit(self, X: Array, t: Array) -> Work[None]:
        self._check_settings(len(t))
        scaling = self._scaling(X)
        rows = scaling.apply(X)
        kernel = yield from self._choose_kernel(X, t)
        solution = yield from self._solve(self._table(kernel, rows), t)
        sizes = np.abs(solution.votes)
        self.support_ = np.flatnonzero(sizes > 1e-12 * sizes.max())
        self.votes_ = solution.votes[self.support_]
        self.vectors_ = rows[self.support_]
        self.kernel_ = kernel
        self.scaling_ = scaling
        self.converged_ = solution.converged
        self._bias = solution.bias

    def _solve(self, table: Table, t: Array) -> Work[Solution]:
        most = 100_000 + 50 * len(t) if self.most_steps == "auto" else self.most_steps
        progress = Progress(_("Solving: step {n} of at most {total}, {elapsed} so far"), most)
        steps = smo(table, t, self._row_penalties(t), most, self.tolerance)
        solution = yield from counting_steps(progress, steps, STEPS_BETWEEN_PAUSES)
        if not solution.converged:
            message = _("The SVM has not converged in {most} steps. Lower C, or raise most_steps.")
            warnings.warn(
                message.format(most=with_thousands(most)), NotConvergedWarning, stacklevel=2
            )
        return solution

    def _scores(self, X: Array) -> Array:
        return self.kernel_.sums(self.scaling_.apply(X), self.vectors_, self.votes_) + self._bias

    @property
    def weights_(self) -> Array:
        """(w₁, w₂, ..., b) in the features' own units. Only the linear kernel has them."""
        if not isinstance(self.kernel_, kernels.Linear):
            raise AttributeError(_('Only an SVM with kernel="linear" has weights.'))
        return self.scaling_.weights_for_raw(np.append(self.votes_ @ self.vectors_, self._bias))

    def usual_choices(self, X: Array) -> dict[str, list[Any]]:
        """Return the values of C and σ that `Tuned` tries for the features `X`."""
        choices: dict[str, list[Any]] = {"C": [1, 0.1, 10]}
        if self.kernel == "rbf":
            usual = self._usual_width(X)
            choices["sigma"] = [factor * usual for factor in TUNED_WIDTHS]
        return choices

    def with_chosen_settings(self) -> "SVM":
        """Return an SVM with the width that `fit` has chosen."""
        if isinstance(self.kernel_, kernels.Gaussian):
            return replace(self, sigma=self.kernel_.sigma)
        return self

    def _scaling(self, X: Array) -> Scaling:
        scaling = Scaling.learn(X) if self.standardize else Scaling.none(X.shape[1])
        if self.kernel == "poly":
            return scaling
        # The other kernels ignore a shift, and centred rows lose fewer digits.
        return scaling._replace(mean=X.mean(axis=0, dtype=float))

    def _row_penalties(self, t: Array) -> float | Array:
        """What each row pays for a unit of intrusion."""
        weights = class_weights(t, self.balanced)
        if weights is None:
            return float(self.C)
        background, signal = weights
        return np.asarray(self.C * np.where(t > 0, signal, background))

    def _choose_kernel(self, X: Array, t: Array) -> Work[kernels.Kernel]:
        if self.kernel == "linear":
            return kernels.Linear()
        if self.kernel == "poly":
            return kernels.Polynomial(self.degree)
        if self.sigma == "scale":
            return kernels.Gaussian(self._usual_width(X))
        if self.sigma == "auto":
            usual = self._usual_width(X)
            widths = [factor * usual for factor in AUTO_WIDTHS]
            trial = replace(self, tolerance=SVM.tolerance, most_steps="auto")
            best = yield from best_settings(trial, {"sigma": widths}, X, t, seed=0)
            return kernels.Gaussian(best["sigma"])
        return kernels.Gaussian(self.sigma)

    def _usual_width(self, X: Array) -> float:
        """The σ for which 2σ² is the total variance of the features that the kernel sees."""
        if self.standardize:
            variance = float(np.count_nonzero(np.ptp(X, axis=0)))
        else:
            variance = float(X.var(axis=0, dtype=float).sum())
        return float(np.sqrt(variance / 2)) or 1.0

    def _table(self, kernel: kernels.Kernel, rows: Array) -> Table:
        left = kernel.left(rows)
        right = np.ascontiguousarray(kernel.right(rows).T)
        with np.errstate(over="ignore", invalid="ignore"):
            diagonal = kernel.finish(np.einsum("ij,ji->i", left, right))
        if not np.isfinite(diagonal).all():
            raise ValueError(_("The kernel overflows. Lower degree, or standardise the features."))
        room = self.cache_megabytes
        if len(rows) <= WHOLE_TABLE_UP_TO and 2 * len(rows) * diagonal.nbytes <= 1e6 * room:
            return whole_table(kernel.finish(left @ right))
        return table_on_demand(lambda i: kernel.finish(left[i] @ right), diagonal, room)

    def _check_settings(self, rows: int) -> None:
        auto = settings.one_of("auto")
        positive = settings.positive()
        rules = {
            "kernel": settings.one_of("rbf", "linear", "poly"),
            "C": positive,
            "sigma": positive | settings.one_of("auto", "scale"),
            "degree": settings.whole(),
            "balanced": settings.switch() | auto,
            "standardize": settings.switch(),
            "tolerance": settings.probability(),
            "most_steps": settings.whole() | auto,
            "cache_megabytes": positive,
        }
        settings.check(vars(self), rules)
        if rows > MAX_ROWS:
            message = _("X has {rows} rows. The SVM's limit is {most}: take a sample, or a net.")
            raise ValueError(
                message.format(rows=with_thousands(rows), most=with_thousands(MAX_ROWS))
            )
