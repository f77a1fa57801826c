"""The settings of a classifier that learns by descent, and training according to them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

import numpy as np

from helpers.arrays import Array, Indices, Mask
from helpers.classifiers import settings
from helpers.classifiers.balancing import class_weights
from helpers.classifiers.base import Classifier
from helpers.classifiers.divergence import divergence_error, has_diverged
from helpers.classifiers.epochs import run_epochs
from helpers.datasets.copies import find_originals
from helpers.datasets.scaling import Scaling
from helpers.datasets.splitting import rarer_count, split_rows
from helpers.language import _
from helpers.networks import optimizers
from helpers.networks.costs import ClassWeighted
from helpers.networks.decay import Penalty, with_decay
from helpers.networks.early_stopping import EarlyStopping
from helpers.networks.network import Network, with_ones
from helpers.networks.training import after_each_epoch, descend, train
from helpers.work import Work

Auto = Literal["auto"]

WARM_UP_STEPS = 100
DIVERGENCE_ROWS = 256  # enough to show that the cost has exploded
BLOCK = 4096  # rows that are judged at once, so that memory does not grow with the table


class Plan(NamedTuple):
    """The `batch_size`, `epochs`, `patience` and `decay` as numbers, and the `warm_up`."""

    batch_size: int
    epochs: int
    patience: int
    decay: float
    warm_up: int  # epochs that cannot be the best, lest a few rows favour an untrained net


@dataclass(eq=False, kw_only=True)
class TrainedClassifier(Classifier):
    """A classifier that learns by descent. `training_docs.py` explains its settings."""

    optimizer: Literal["gd", "rprop", "adam"] = "gd"
    learning_rate: float | Sequence[float] | Auto = "auto"
    momentum: float = 0.0
    epochs: int | Auto = 100
    batch_size: int | Auto | None = "auto"
    shuffle: bool = True
    standardize: bool = True
    balanced: bool | Auto = "auto"
    decay: float | Auto = 0.0
    penalty: Penalty = "l2"
    validation_share: float | Auto = 0.0
    patience: int | Auto = 20
    seed: int | None = 0

    _ADAM_RATE: ClassVar[float] = 0.01

    def usual_choices(self, X: Array) -> dict[str, list[Any]]:
        """Return the strengths of weight decay that `Tuned` tries, whatever the features `X`."""
        return {"decay": [self.decay, 0.003, 0.03, 0.3]}

    def _train(
        self, network: Network, start: Array, inputs: Array, t: Array, rng: np.random.Generator
    ) -> Work[Array]:
        """Return the weights after the last epoch or, with validation rows, after the best one.

        Several starts and several learning rates all train at once, and the best run is returned.
        """
        start = start.astype(inputs.dtype)
        t = t.astype(inputs.dtype)
        network = self._with_class_weights(network, t)
        held_out = self._held_out(inputs, t, rng)
        stops_early = len(held_out) > 0
        judging_rows = (inputs, t)
        if stops_early:
            judging_rows = (inputs[held_out], t[held_out])
            inputs = np.delete(inputs, held_out, axis=0)
            t = np.delete(t, held_out)

        def cost(weights: Array) -> Array:
            return _cost_in_blocks(network, weights, *judging_rows)

        plan = self._plan(len(t))
        eta = self._learning_rate(inputs)
        if np.ndim(eta):  # one more leading axis, with a run for each rate
            start = np.repeat(start[np.newaxis], np.size(eta), axis=0)
            eta = np.expand_dims(eta, tuple(range(1, start.ndim)))
        optimizer = optimizers.named(self.optimizer, eta, float(self.momentum))
        states = train(
            descend(with_decay(network, plan.decay, self.penalty), optimizer),
            start,
            inputs,
            t,
            epochs=plan.epochs,
            batch_size=plan.batch_size,
            rng=rng if self.shuffle else None,
        )
        stopping = EarlyStopping(cost, plan.patience, plan.warm_up) if stops_early else None
        last = yield from run_epochs(after_each_epoch(states), plan.epochs, len(t), stopping)
        # The last epoch is judged, since an early one of a diverging run is no result.
        is_sound = self._find_sound_runs(network, start, last, inputs, t)
        runs = stopping.best if stopping else last
        if runs.ndim == 1:
            return runs
        sound_runs = runs[is_sound]
        with np.errstate(over="ignore", invalid="ignore"):
            best: Array = sound_runs[np.argmin(cost(sound_runs))]
        return best

    def _with_class_weights(self, network: Network, t: Array) -> Network:
        weights = class_weights(t, self.balanced)
        if weights is None:
            return network
        return Network(network.features, network.layers, ClassWeighted(network.cost, *weights))

    def _find_sound_runs(
        self, network: Network, start: Array, last: Array, inputs: Array, t: Array
    ) -> Mask:
        """Return which runs have not diverged, or raise an error if all have."""
        some_rows = slice(None, None, math.ceil(len(t) / DIVERGENCE_ROWS))
        with np.errstate(over="ignore", invalid="ignore"):
            start_cost = network.mean_cost(start, inputs[some_rows], t[some_rows])
            last_cost = network.mean_cost(last, inputs[some_rows], t[some_rows])
            diverged = has_diverged(last, last_cost, start_cost, self.standardize)
        if diverged.all():
            raise divergence_error()
        return ~diverged

    def _inputs(self, X: Array) -> tuple[Array, Scaling]:
        if not self.standardize:
            return with_ones(X), Scaling.none(X.shape[1])
        scaling = Scaling.learn(X)
        return with_ones(scaling.apply(X).astype(X.dtype, copy=False)), scaling

    def _held_out(self, inputs: Array, t: Array, rng: np.random.Generator) -> Indices:
        share = self.validation_share
        if share == "auto":  # a handful of rows would stop the training by chance
            share = 0.15 if rarer_count(t) >= 20 else 0.0
        return split_rows(find_originals(inputs), t, share, rng)[1] if share else np.arange(0)

    def _auto_batch_size(self, rows: int) -> int:
        return math.ceil(rows / 32)

    def _plan(self, rows: int) -> Plan:
        if self.batch_size == "auto":
            size = rows if self.optimizer == "rprop" else self._auto_batch_size(rows)
        else:
            size = self.batch_size or rows
        if self.optimizer == "rprop" and size < rows:
            raise ValueError(_('optimizer="rprop" needs full batches. Leave batch_size out.'))
        # A small table has few steps in an epoch, so it needs more epochs.
        steps = math.ceil(rows / size)
        epochs = max(100, 2000 // steps) if self.epochs == "auto" else self.epochs
        has_warm_up = self.validation_share == "auto"
        return Plan(
            batch_size=size,
            epochs=epochs,
            warm_up=min(WARM_UP_STEPS // steps, epochs - 1) if has_warm_up else 0,
            patience=max(10, 400 // steps) if self.patience == "auto" else self.patience,
            decay=min(2 / rows, 0.01) if self.decay == "auto" else float(self.decay),
        )

    def _learning_rate(self, inputs: Array) -> float | Array:
        if not isinstance(self.learning_rate, str):
            rates = np.asarray(self.learning_rate, dtype=float)
            return rates.astype(inputs.dtype) if rates.ndim else float(rates)
        if self.optimizer != "gd":
            return 0.1 if self.optimizer == "rprop" else self._ADAM_RATE
        # The cost of a row curves by |x|² at the start, so this stays at half the limit 2/L.
        return min(0.1, len(inputs) / float(np.vdot(inputs, inputs)))

    def _check_settings(self) -> None:
        auto = settings.one_of("auto")
        count = settings.whole()
        rate = settings.positive()
        rules = {
            "optimizer": settings.one_of("gd", "rprop", "adam"),
            "learning_rate": rate | settings.several(rate, fewest=1) | auto,
            "momentum": settings.share(),
            "epochs": count | auto,
            "batch_size": count | settings.one_of("auto", None),
            "shuffle": settings.switch(),
            "standardize": settings.switch(),
            "balanced": settings.switch() | auto,
            "decay": settings.not_negative() | auto,
            "penalty": settings.one_of("l1", "l2"),
            "validation_share": settings.share() | auto,
            "patience": count | auto,
            "seed": settings.seed(),
        }
        settings.check(vars(self), rules)


def _cost_in_blocks(network: Network, weights: Array, inputs: Array, t: Array) -> Array:
    costs = []
    for first in range(0, len(t), BLOCK):
        block = slice(first, first + BLOCK)
        share = len(t[block]) / len(t)
        costs.append(share * network.mean_cost(weights, inputs[block], t[block]))
    return np.asarray(np.sum(costs, axis=0))
