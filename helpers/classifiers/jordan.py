"""A Jordan net as a model of sequences."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from helpers.arrays import Array
from helpers.classifiers import settings
from helpers.classifiers.divergence import divergence_error, has_diverged
from helpers.classifiers.epochs import run_epochs
from helpers.classifiers.errors import NotFittedError
from helpers.datasets.scaling import Scaling
from helpers.language import _
from helpers.networks import jordan
from helpers.networks.activations import LINEAR, TANH
from helpers.networks.costs import CROSS_ENTROPY, SQUARED_ERROR, squared_error
from helpers.networks.early_stopping import EarlyStopping
from helpers.networks.network import Layer, Network, with_ones
from helpers.networks.optimizers import Adam
from helpers.networks.training import after_each_epoch, descend, train
from helpers.progress import finish_with_bar
from helpers.work import Work


@dataclass(eq=False, kw_only=True)
class Jordan:
    """A Jordan net: one tanh layer that reads the features and the net's own last output.

    Training backpropagates through the feed-forward part only, with full-batch Adam, and keeps the
    epoch of least training error. Features and linear targets are standardised, and the first
    context is 0 on that scale.

    Parameters
    ----------
    hidden : int
        The number of tanh neurons.
    output : "tanh" or "linear"
        "tanh" is for targets of ±1, with the cross-entropy. "linear" is for any numbers, with the
        squared error.
    memory : bool
        False cuts the link back, which leaves a feed-forward net.
    learning_rate : float
        Adam's learning rate.
    epochs : int
        The number of steps.
    seed : int or None
        Fixes the starting weights.
    """

    hidden: int = 8
    output: Literal["tanh", "linear"] = "tanh"
    memory: bool = True
    learning_rate: float = 0.03
    epochs: int = 500
    seed: int | None = 0

    def fit(self, X: ArrayLike, t: ArrayLike) -> Self:
        """Learn from sequences, and return the net.

        All sequences run side by side, so many short ones are far quicker than one long one.

        Parameters
        ----------
        X : array of shape (sequences, steps) or (sequences, steps, features)
            The features. A flat list is one sequence.
        t : array of shape (sequences, steps)
            A target for every step.
        """
        return finish_with_bar(self.fit_steps(X, t))

    def fit_steps(self, X: ArrayLike, t: ArrayLike) -> Work[Self]:
        """Fit to features `X` and targets `t` as `fit` does, as a generator that can be paused."""
        self._check_settings()
        features = _as_sequences(X, "X")
        targets = _as_sequences(t, "t")
        if targets.shape != (*features.shape[:2], 1):
            message = _("X has the shape {X}, so t needs one target for each step, but has {t}.")
            raise ValueError(message.format(X=np.shape(X), t=np.shape(t)))
        classifies = self.output == "tanh"
        if classifies and (np.abs(targets) != 1).any():
            raise ValueError(_('The targets must be -1 or +1. For others, use output="linear".'))
        of_X = Scaling.learn(features.reshape(targets.size, -1))
        of_t = Scaling.none(1) if classifies else Scaling.learn(targets.reshape(-1, 1))
        layers = [Layer(self.hidden), Layer(1, TANH if classifies else LINEAR)]
        cost = CROSS_ENTROPY if classifies else SQUARED_ERROR
        network = Network(features.shape[2] + 1, layers, cost)
        self.weights_ = yield from self._train(network, of_X.apply(features), of_t.apply(targets))
        self.network_ = network
        self._of_X = of_X
        self._of_t = of_t
        return self

    def predict(self, X: ArrayLike) -> Array:
        """Return the output at every step of the sequences `X`, which may have any length.

        For a verdict, take its sign.
        """
        features = self._scaled(X)
        _inputs, outputs = jordan.through_time(self.network_, self.weights_, features, self.memory)
        outputs = self._unscaled(outputs)
        return outputs[0] if np.ndim(X) == 1 else outputs

    def step(self, x: ArrayLike, context: ArrayLike) -> Any:
        """Return the output of a single step.

        Parameters
        ----------
        x : float or array of shape (features,)
            The features of this step.
        context : float or array
            The output of the step before. An array gives an output for each of its values.
        """
        features = self._scaled(np.reshape(x, (1, 1, -1)))[0]
        contexts = self.memory * self._of_t.apply(np.reshape(context, (-1, 1)))
        rows = np.hstack([features.repeat(len(contexts), axis=0), contexts])
        outputs = self.network_.forward(self.weights_, with_ones(rows))[-1].a[0]
        return self._unscaled(outputs).reshape(np.shape(context))[()]  # [()] unwraps one number

    def _train(self, network: Network, X: Array, t: Array) -> Work[Array]:
        @lru_cache(maxsize=1)  # an epoch's cost and the next gradient need the same run
        def run(weights: bytes) -> tuple[Array, Array]:
            return jordan.through_time(network, np.frombuffer(weights), X, self.memory)

        def gradient(weights: Array, _X: Array, t: Array) -> Array:
            inputs, _outputs = run(weights.tobytes())
            return jordan.feed_forward_gradient(network, weights, inputs, t)

        def cost(weights: Array) -> Array:
            _inputs, outputs = run(weights.tobytes())
            return np.asarray(squared_error(outputs, t[..., 0]).mean())

        start = network.random_weights(np.random.default_rng(self.seed))
        update = descend(gradient, Adam(self.learning_rate))
        states = train(update, start, X, t, epochs=self.epochs, batch_size=len(t))
        # These steps are not the true gradient, so the last epoch need not be the best.
        stopping = EarlyStopping(cost, patience=self.epochs)
        last = yield from run_epochs(after_each_epoch(states), self.epochs, t.size, stopping)
        with np.errstate(all="ignore"):
            if has_diverged(last, cost(last), cost(start), standardised=True):
                raise divergence_error()
        return stopping.best

    def _unscaled(self, outputs: Array) -> Array:
        return outputs * self._of_t.spread + self._of_t.mean

    def _scaled(self, X: ArrayLike) -> Array:
        if not hasattr(self, "weights_"):
            raise NotFittedError(_("This model is not fitted yet. Call fit(X, t) first."))
        features = _as_sequences(X, "X")
        fitted = len(self._of_X.mean)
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
    finite = np.isfinite(stack)
    if not finite.all():
        sequence, step, _feature = np.argwhere(~finite)[0]
        message = _("{name} is NaN or infinite at step {step} of sequence {sequence}.")
        raise ValueError(message.format(name=name, step=step, sequence=sequence))
    return stack
