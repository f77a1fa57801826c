"""An MLP for points in a plane, which first makes extra features out of x₁ and x₂."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from helpers.arrays import Array
from helpers.classifiers import settings
from helpers.classifiers.mlp import MLP
from helpers.datasets.scaling import Scaling
from helpers.language import N_, _
from helpers.work import Work

FEATURES: dict[str, tuple[str, Callable[[Array, Array], Array]]] = {
    "x1": ("x₁", lambda x1, x2: x1),
    "x2": ("x₂", lambda x1, x2: x2),
    "x1^2": ("x₁²", lambda x1, x2: x1**2),
    "x2^2": ("x₂²", lambda x1, x2: x2**2),
    "x1*x2": ("x₁x₂", lambda x1, x2: x1 * x2),
    "sin x1": (N_("sin 2x₁"), lambda x1, x2: np.sin(2 * x1)),
    "sin x2": (N_("sin 2x₂"), lambda x1, x2: np.sin(2 * x2)),
}


@dataclass(eq=False, kw_only=True)
class PlaneNet(MLP):
    """The net that the playground hands back.

    It has the settings of `MLP`, and `features`, which lists keys of `FEATURES`.
    """

    features: Sequence[str] = ("x1", "x2")

    def expand(self, X: Array) -> Array:
        """Return the chosen features for the points `X`."""
        if X.shape[1] != 2:
            message = _("This net reads points (x₁, x₂), but X has {given} columns.")
            raise ValueError(message.format(given=X.shape[1]))
        columns = [FEATURES[name][1](*X.T) for name in self.features]
        return np.reshape(columns, (len(columns), len(X))).T

    def adopt(self, weights: Array, scaling: Scaling) -> None:
        """Count as fitted to targets of ±1, with `weights` and a `scaling` from elsewhere."""
        self._keep(self.build(len(self.features)), weights.copy(), scaling)
        self.classes_ = np.array([-1.0, 1.0])
        self.n_features_in_ = 2
        self._columns = []
        self.limits_ = None

    def _fit(self, X: Array, t: Array) -> Work[None]:
        self._check_settings()
        yield from super()._fit(self.expand(X), t)

    def _scores(self, X: Array) -> Array:
        return super()._scores(self.expand(X))

    def _check_settings(self) -> None:
        super()._check_settings()
        settings.check(vars(self), {"features": settings.several(settings.one_of(*FEATURES), 1)})
