"""A support vector machine as a classifier."""

import warnings
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from helpers.arrays import Array
from helpers.classifiers import kernels, settings
from helpers.classifiers.balancing import class_weights
from helpers.classifiers.base import Classifier
from helpers.classifiers.progress import progress_bar
from helpers.classifiers.smo import Table, smo, table_on_demand, whole_table
from helpers.classifiers.trained import Auto
from helpers.classifiers.validation import best_settings
from helpers.datasets.scaling import Scaling
from helpers.language import _

MOST_ROWS = 100_000
AUTO_WIDTHS = (1, 2, 4, 8)  # times the usual width
TUNED_WIDTHS = (1, 2, 4, 0.5)
WHOLE_TABLE_UP_TO = 500  # rows; for so few, one matrix product beats computing rows on demand


class NotConvergedWarning(UserWarning):
    """The solver has used up its steps."""


@dataclass(eq=False, kw_only=True)
class SVM(Classifier):
    """The boundary of widest margin. A row pays `C` for each unit that it intrudes.

    After `fit`, `support_` numbers the support vectors, and `votes_` has their votes. With the
    linear kernel, `weights_` is (w₁, w₂, ..., b) in the features' own units.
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

    def _fit(self, X: Array, t: Array) -> None:
        self._check_settings(len(t))
        scaling = self._scaling(X)
        rows = scaling.apply(X)
        kernel = self._kernel(X, t)
        most = 100_000 + 50 * len(t) if self.most_steps == "auto" else self.most_steps
        text = _("Solving: step {n} of at most {total}, {elapsed} so far")
        with progress_bar(range(most), most, text) as steps:
            solution = smo(self._table(kernel, rows), t, self._prices(t), steps, self.tolerance)
        self.support_ = np.flatnonzero(np.abs(solution.votes) > 1e-12 * abs(solution.votes).max())
        self.votes_, self._bias = solution.votes[self.support_], solution.bias
        self.vectors_, self.kernel_, self.scaling_ = rows[self.support_], kernel, scaling
        self.converged_ = solution.converged
        if not solution.converged:
            message = _(
                "The SVM has not converged in {most:,} steps. Lower C, or raise most_steps."
            )
            warnings.warn(message.format(most=most), NotConvergedWarning, stacklevel=3)

    def _scores(self, X: Array) -> Array:
        return self.kernel_.sums(self.scaling_.apply(X), self.vectors_, self.votes_) + self._bias

    @property
    def weights_(self) -> Array:
        if not isinstance(self.kernel_, kernels.Linear):
            raise AttributeError(_('Only an SVM with kernel="linear" has weights.'))
        return self.scaling_.weights_for_raw(np.append(self.votes_ @ self.vectors_, self._bias))

    def usual_choices(self, X: Array) -> dict[str, list[Any]]:
        prices = {"C": [1, 0.1, 10]}
        if self.kernel != "rbf":
            return prices
        usual = self._usual_width(X)
        return prices | {"sigma": [factor * usual for factor in TUNED_WIDTHS]}

    def settled(self) -> "SVM":
        if isinstance(self.kernel_, kernels.Gaussian):
            return replace(self, sigma=self.kernel_.sigma)
        return self

    def _scaling(self, X: Array) -> Scaling:
        scaling = Scaling.learn(X) if self.standardize else Scaling.none(X.shape[1])
        if self.kernel == "poly":
            return scaling
        # The other kernels ignore a shift, and centred rows lose fewer digits.
        return scaling._replace(mean=X.mean(axis=0, dtype=float))

    def _prices(self, t: Array) -> float | Array:
        """What each row pays for a unit of intrusion."""
        weights = class_weights(t, self.balanced)
        if weights is None:
            return float(self.C)
        background, signal = weights
        return np.asarray(self.C * np.where(t > 0, signal, background))

    def _kernel(self, X: Array, t: Array) -> kernels.Kernel:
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
            return kernels.Gaussian(best_settings(trial, {"sigma": widths}, X, t, seed=0)["sigma"])
        return kernels.Gaussian(self.sigma)

    def _usual_width(self, X: Array) -> float:
        """The σ for which 2σ² is the total variance of the features that the kernel sees."""
        if self.standardize:
            variance = float(np.count_nonzero(np.ptp(X, axis=0)))
        else:
            variance = float(X.var(axis=0, dtype=float).sum())
        return float(np.sqrt(variance / 2)) or 1.0

    def _table(self, kernel: kernels.Kernel, rows: Array) -> Table:
        left, right = kernel.left(rows), np.ascontiguousarray(kernel.right(rows).T)
        with np.errstate(over="ignore", invalid="ignore"):
            diagonal = kernel.finish(np.einsum("ij,ji->i", left, right))
        if not np.isfinite(diagonal).all():
            raise ValueError(_("The kernel overflows. Lower degree, or standardise the features."))
        room = self.cache_megabytes
        if len(rows) <= WHOLE_TABLE_UP_TO and 2 * len(rows) * diagonal.nbytes <= 1e6 * room:
            return whole_table(kernel.finish(left @ right))
        return table_on_demand(lambda i: kernel.finish(left[i] @ right), diagonal, room)

    def _check_settings(self, rows: int) -> None:
        auto, positive = settings.one_of("auto"), settings.positive()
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
        if rows > MOST_ROWS:
            message = _(
                "X has {rows:,} rows. The SVM's limit is {most:,}: take a sample, or a net."
            )
            raise ValueError(message.format(rows=rows, most=MOST_ROWS))
