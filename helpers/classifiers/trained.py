"""The settings of a classifier that learns by descent, and training according to them."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, Literal

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.base import Classifier
from helpers.datasets.dataset import split_rows
from helpers.language import _
from helpers.networks import optimizers
from helpers.networks.training import Gradient, after_each_epoch, descend, stop_early, train

AUTO_UPDATES_PER_EPOCH = 32


@dataclass(eq=False, kw_only=True)
class TrainedClassifier(Classifier):
    optimizer: Literal["gd", "rprop", "adam"] = "gd"
    learning_rate: float | Literal["auto"] = "auto"
    momentum: float = 0.0
    epochs: int = 100
    batch_size: int | Literal["auto"] | None = "auto"
    shuffle: bool = True
    standardize: bool = True
    validation_share: float = 0.0
    patience: int = 20
    seed: int | None = 0

    def _train(
        self,
        gradient: Gradient,
        cost: Callable[[Array, Array, Array], Array],
        start: Array,
        inputs: Array,
        t: Array,
    ) -> Array:
        """The weights after the last epoch or, with validation rows, after the best one."""
        self._check_settings()
        rng = np.random.default_rng(self.seed)
        validation = None
        if self.validation_share > 0:
            kept, held_out = split_rows(t, self.validation_share, rng)
            if len(held_out) > 0:
                validation = inputs[held_out], t[held_out]
                kept.sort()
                inputs, t = inputs[kept], t[kept]

        states = train(
            descend(gradient, self._optimizer(inputs)),
            start,
            inputs,
            t,
            epochs=self.epochs,
            batch_size=self._batch_size(len(t)),
            rng=rng if self.shuffle else None,
        )
        history = map(_require_finite, after_each_epoch(states))
        with np.errstate(over="ignore", invalid="ignore"):  # _require_finite reports these
            if validation is None:
                return deque(history, maxlen=1).pop()
            return stop_early(history, lambda w: float(cost(w, *validation)), self.patience)

    def _optimizer(self, inputs: Array) -> optimizers.Optimizer:
        given = None if self.learning_rate == "auto" else float(self.learning_rate)
        if self.optimizer == "rprop":
            return optimizers.Rprop(given or 0.1)
        if self.optimizer == "adam":
            return optimizers.Adam(given or 0.01)
        # The cost of a row curves by |x|² at the start, so this stays at half the limit 2/L.
        eta = given or min(0.1, len(inputs) / float(np.vdot(inputs, inputs)))
        if self.momentum:
            return optimizers.Momentum(eta, float(self.momentum))
        return optimizers.gradient_descent(eta)

    def _batch_size(self, rows: int) -> int:
        if self.batch_size == "auto":
            return rows if self.optimizer == "rprop" else math.ceil(rows / AUTO_UPDATES_PER_EPOCH)
        size = self.batch_size or rows
        if self.optimizer == "rprop" and size < rows:
            raise ValueError(_('optimizer="rprop" needs full batches. Leave batch_size out.'))
        return size

    def _check_settings(self) -> None:
        rate: Any = self.learning_rate
        count, share = _("a whole number from 1 up"), _("a number from 0 to below 1")
        rules = {
            "optimizer": (self.optimizer in ("gd", "rprop", "adam"), _('"gd", "rprop" or "adam"')),
            "learning_rate": (
                0 < float(rate) < math.inf if isinstance(rate, Real) else str(rate) == "auto",
                _('a number above 0, or "auto"'),
            ),
            "momentum": (_is_share(self.momentum), share),
            "epochs": (_is_count(self.epochs), count),
            "batch_size": (self.batch_size in ("auto", None) or _is_count(self.batch_size), count),
            "validation_share": (_is_share(self.validation_share), share),
            "seed": (
                self.seed in (None, 0) or _is_count(self.seed),
                _("a whole number from 0 up, or None"),
            ),
            "patience": (_is_count(self.patience), count),
        }
        for name, (holds, wanted) in rules.items():
            if not holds:
                message = _("{name} must be {wanted}, but is {value!r}.")
                value = getattr(self, name)
                raise ValueError(message.format(name=name, wanted=wanted, value=value))
        if self.momentum and self.optimizer != "gd":
            raise ValueError(_('momentum works only with optimizer="gd".'))


def _is_count(value: object) -> bool:
    return isinstance(value, Integral) and int(value) >= 1


def _is_share(value: object) -> bool:
    return isinstance(value, Real) and 0 <= float(value) < 1


def _require_finite(weights: Array) -> Array:
    if not np.isfinite(weights).all():
        raise ValueError(_("Training diverged: the weights overflowed. Lower learning_rate."))
    return weights
