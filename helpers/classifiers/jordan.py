"""A Jordan net as a model of sequences."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from helpers.arrays import Array
from helpers.classifiers import settings
from helpers.classifiers.base import NotFittedError
from helpers.classifiers.divergence import divergence_error, has_diverged
from helpers.classifiers.progress import progress_bar
from helpers.datasets.scaling import Scaling
from helpers.language import _
from helpers.networks import jordan
from helpers.networks.activations import LINEAR, TANH
from helpers.networks.costs import CROSS_ENTROPY, SQUARED_ERROR, squared_error
from helpers.networks.network import Layer, Network, with_ones
from helpers.networks.optimizers import Adam
from helpers.networks.training import LastSeen, after_each_epoch, descend, stop_early, train


@dataclass(eq=False, kw_only=True)
class Jordan:
    """One tanh layer, which reads the features and the last output. Adam trains it.

    `output="tanh"` is for targets of ±1, and "linear" for any numbers. Without `memory`, the
    context stays at 0, and this is a feed-forward net.
    """

    hidden: int = 8
    output: Literal["tanh", "linear"] = "tanh"
    memory: bool = True
    learning_rate: float = 0.03
    epochs: int = 500
    seed: int | None = 0

    def fit(self, X: ArrayLike, t: ArrayLike) -> Self:
        """`X[sequence, step]` or `X[sequence, step, feature]`, and a target for every step."""
        self._check_settings()
        features, targets = _as_sequences(X, "X"), _as_sequences(t, "t")
        if targets.shape != (*features.shape[:2], 1):
            message = _("X has the shape {X}, so t needs one target for each step, but has {t}.")
            raise ValueError(message.format(X=np.shape(X), t=np.shape(t)))
        decides = self.output == "tanh"
        if decides and (np.abs(targets) != 1).any():
            raise ValueError(_('The targets must be -1 or +1. For others, use output="linear".'))
        of_X = Scaling.learn(features.reshape(targets.size, -1))
        of_t = Scaling.none(1) if decides else Scaling.learn(targets.reshape(-1, 1))
        layers = [Layer(self.hidden), Layer(1, TANH if decides else LINEAR)]
        net = Network(features.shape[2] + 1, layers, CROSS_ENTROPY if decides else SQUARED_ERROR)
        rows = of_X.apply(features), of_t.apply(targets)

        @lru_cache(maxsize=1)  # an epoch's cost and the next gradient need the same run
        def run(weights: bytes) -> tuple[Array, Array]:
            return jordan.through_time(net, np.frombuffer(weights), rows[0], self.memory)

        def gradient(weights: Array, _X: Array, t: Array) -> Array:
            return jordan.feed_forward_gradient(net, weights, run(weights.tobytes())[0], t)

        def cost(weights: Array) -> Array:
            return np.asarray(squared_error(run(weights.tobytes())[1], rows[1][..., 0]).mean())

        start = net.random_weights(np.random.default_rng(self.seed))
        states = train(
            descend(gradient, Adam(self.learning_rate)),
            start,
            *rows,
            epochs=self.epochs,
            batch_size=len(targets),
        )
        text = _("Training {bar:30} epoch {n} of at most {total}, {elapsed} so far")
        with np.errstate(all="ignore"), progress_bar(states, self.epochs, text) as each:
            # These steps are not the true gradient, so the last epoch need not be the best.
            history = LastSeen(after_each_epoch(each))
            weights = stop_early(history, cost, patience=self.epochs)
            if has_diverged(history.last, cost(history.last), cost(start), standardised=True):
                raise divergence_error()
        self.network_, self.weights_, self._of_X, self._of_t = net, weights, of_X, of_t
        return self

    def predict(self, X: ArrayLike) -> Array:
        """The output at every step, for sequences of any length. For a verdict, take its sign."""
        features = self._scaled(X)
        outputs = jordan.through_time(self.network_, self.weights_, features, self.memory)[1]
        outputs = outputs * self._of_t.spread + self._of_t.mean
        return np.asarray(outputs[0] if np.ndim(X) == 1 else outputs)

    def step(self, x: ArrayLike, context: ArrayLike) -> Any:
        """The output for one step's features `x`, if the last output was `context` (or each)."""
        now, contexts = self._scaled(np.reshape(x, (1, 1, -1)))[0], np.reshape(context, (-1, 1))
        rows = np.hstack([now.repeat(len(contexts), 0), self.memory * self._of_t.apply(contexts)])
        outputs = self.network_.forward(self.weights_, with_ones(rows))[-1].a[0]
        return np.reshape(outputs * self._of_t.spread + self._of_t.mean, np.shape(context))[()]

    def _scaled(self, X: ArrayLike) -> Array:
        if not hasattr(self, "weights_"):
            raise NotFittedError(_("This model is not fitted yet. Call fit(X, t) first."))
        features, fitted = _as_sequences(X, "X"), len(self._of_X.mean)
        if features.shape[2] != fitted:
            message = _(
                "The net reads {fitted} features at each step, but X has the shape {shape}. It "
                "needs the shape (sequences, steps, features)."
            )
            raise ValueError(message.format(fitted=fitted, shape=np.shape(X)))
        return self._of_X.apply(features)

    def _check_settings(self) -> None:
        rules = {
            "hidden": settings.whole(),
            "output": settings.one_of("tanh", "linear"),
            "memory": settings.switch(),
            "learning_rate": settings.positive(),
            "epochs": settings.whole(),
            "seed": settings.seed(),
        }
        settings.check(vars(self), rules)


def _as_sequences(values: ArrayLike, name: str) -> Array:
    """With the axes sequence, step and feature. A flat list is one sequence."""
    try:
        stack = np.atleast_3d(np.asarray(values, dtype=float))
    except (TypeError, ValueError):
        message = _("{name} must hold sequences of numbers, all of the same length.")
        raise ValueError(message.format(name=name)) from None
    if stack.ndim > 3 or stack.size == 0:
        message = _("{name} has the shape {shape}. It needs sequences, steps, and maybe features.")
        raise ValueError(message.format(name=name, shape=np.shape(values)))
    if not (finite := np.isfinite(stack)).all():
        sequence, step, _feature = np.argwhere(~finite)[0]
        message = _("{name} is NaN or infinite at step {step} of sequence {sequence}.")
        raise ValueError(message.format(name=name, step=step, sequence=sequence))
    return stack
