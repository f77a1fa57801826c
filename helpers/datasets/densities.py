"""Invented classes whose densities are known, so that the best classifier is known too."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from numbers import Real
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.datasets.catalogue import require_known
from helpers.datasets.dataset import Dataset
from helpers.language import N_, _


@dataclass(frozen=True, eq=False)
class Mixture:
    """A density that is made of equally likely Gaussians, which share their covariance.

    Attributes
    ----------
    means : array of shape (gaussians, features)
        The centre of each Gaussian.
    covariance : array of shape (features, features)
        The covariance matrix of each Gaussian.
    """

    means: Array
    covariance: Array

    def log_density(self, X: Array) -> Array:
        """Return the natural logarithm of the density at each row of `X`."""
        root = np.linalg.cholesky(self.covariance)
        # After whitening, every Gaussian is round and has the width 1. A point is a column here.
        whitening = np.linalg.inv(root)
        x = whitening @ X.T
        means = whitening @ self.means.T
        # These are the exponents -|x - mean|² / 2, but for the term -|x|² / 2 that all share.
        exponents = means.T @ x - 0.5 * (means**2).sum(axis=0)[:, np.newaxis]
        shared_exponent = -0.5 * (x**2).sum(axis=0)
        largest = exponents.max(axis=0)  # taken out, so that exp cannot overflow
        log_mean = largest + np.log(np.exp(exponents - largest).mean(axis=0))
        log_normalisation = np.log(root.diagonal()).sum() + len(root) / 2 * np.log(2 * np.pi)
        return np.asarray(log_mean + shared_exponent - log_normalisation)

    def draw(self, rows: int, rng: np.random.Generator) -> Array:
        """Return so many `rows` of random points, which are drawn with the generator `rng`."""
        # With a stream for each purpose, more rows leave the earlier ones as they are.
        choice_rng, noise_rng = rng.spawn(2)
        noise = noise_rng.normal(size=(rows, len(self.covariance)))
        chosen = (len(self.means) * choice_rng.random(rows)).astype(int)
        return np.asarray(self.means[chosen] + noise @ np.linalg.cholesky(self.covariance).T)


def gaussian(mean: ArrayLike, long: float, short: float, degrees: float) -> Mixture:
    """Return a Gaussian in a plane, or a mixture of several that have the same shape.

    Parameters
    ----------
    mean : array of shape (2,) or (gaussians, 2)
        The centre, or one centre for each Gaussian.
    long : float
        The standard deviation along the main axis.
    short : float
        The standard deviation across it.
    degrees : float
        The angle from the x₁ axis to the main axis, anticlockwise.
    """
    cos = np.cos(np.radians(degrees))
    sin = np.sin(np.radians(degrees))
    axes = np.array([[long * cos, -short * sin], [long * sin, short * cos]])
    return Mixture(means=np.reshape(mean, (-1, 2)).astype(float), covariance=axes @ axes.T)


@dataclass(frozen=True, eq=False)
class Distribution:
    """Two invented classes whose densities are known. `helpers.distribution` returns one.

    Its method `draw` gives random `X` and `t`, `sample` gives the same as a `Dataset`, and
    `log_ratio` gives the best of all scores, ln f/g.

    Attributes
    ----------
    f : Mixture
        The density of the signal.
    g : Mixture
        The density of the background.
    """

    f: Mixture
    g: Mixture

    def log_ratio(self, X: ArrayLike) -> Array:
        """Return ln f/g, the logarithm of the likelihood ratio. No score separates better.

        Parameters
        ----------
        X : array of shape (rows, features)
            The points to score. Every `helpers.distribution` has two features.

        Returns
        -------
        array of shape (rows,)
            The scores, which are positive where the signal's density is the higher one.
        """
        points = np.asarray(X, dtype=float)
        features = len(self.f.covariance)
        if points.ndim != 2 or points.shape[1] != features:
            message = _("X needs rows of {count} features, but has shape {shape}.")
            raise ValueError(message.format(count=features, shape=points.shape))
        return self.f.log_density(points) - self.g.log_density(points)

    def draw(self, rows: int, seed: int | None = 0) -> tuple[Array, Array]:
        """Return random examples as arrays. The classes take turns, beginning with the signal.

        Parameters
        ----------
        rows : int
            The number of examples of both classes together, from 2 to a million.
        seed : int or None, default 0
            Fixes the examples, and None gives new ones each time. With the same seed, more rows
            only add to them.

        Returns
        -------
        X : array of shape (rows, features)
            The features.
        t : array of shape (rows,)
            The targets: +1 for signal, and -1 for background.
        """
        t = shapes.alternating_targets(rows)
        signal_rng, background_rng = np.random.default_rng(seed).spawn(2)
        background_rows = rows // 2
        X = np.empty((rows, len(self.f.covariance)))
        X[0::2] = self.f.draw(rows - background_rows, signal_rng)
        X[1::2] = self.g.draw(background_rows, background_rng)
        return X, t

    def sample(self, rows: int = 200, seed: int | None = 0) -> Dataset:
        """Return the random examples of `draw` as a data set. This needs two features.

        Parameters
        ----------
        rows : int, default 200
            The number of examples of both classes together, from 2 to a million.
        seed : int or None, default 0
            Fixes the examples, and None gives new ones each time.

        Returns
        -------
        Dataset
            Its features are called "x1" and "x2".
        """
        X, t = self.draw(rows, seed)
        return replace(shapes.in_the_plane(X, t), signal=_("signal"), background=_("background"))


def _equal(overlap: float) -> Distribution:
    long = 1.2 * overlap
    short = 0.55 * overlap
    return Distribution(
        f=gaussian((0.2, 0.6), long, short, degrees=30),
        g=gaussian((-0.2, -0.6), long, short, degrees=30),
    )


def _unequal(overlap: float) -> Distribution:
    return Distribution(
        f=gaussian((0.5, 0.5), long=0.8 * overlap, short=0.45 * overlap, degrees=-35),
        g=gaussian((-0.4, -0.3), long=1.25 * overlap, short=0.95 * overlap, degrees=30),
    )


def _xor(overlap: float) -> Distribution:
    deviation = 0.75 * overlap
    return Distribution(
        f=gaussian([(-1, 1), (1, -1)], deviation, deviation, degrees=0),
        g=gaussian([(-1, -1), (1, 1)], deviation, deviation, degrees=0),
    )


def _rings(overlap: float) -> Distribution:
    deviation = 0.5 * overlap

    def ring(radius: float, count: int) -> Mixture:
        """Return Gaussians on a circle, so many that they melt into a smooth ring."""
        angles = 2 * np.pi * np.arange(count) / count
        means = radius * np.column_stack([np.cos(angles), np.sin(angles)])
        return gaussian(means, deviation, deviation, degrees=0)

    return Distribution(f=ring(radius=0.9, count=16), g=ring(radius=2.0, count=36))


class NamedDistribution(NamedTuple):
    """A distribution's `label` for a menu, and the function `make` that takes its overlap."""

    label: str
    make: Callable[[float], Distribution]


DISTRIBUTIONS = {
    "equal": NamedDistribution(N_("equal Gaussians"), _equal),
    "unequal": NamedDistribution(N_("unequal Gaussians"), _unequal),
    "xor": NamedDistribution(N_("XOR of Gaussians"), _xor),
    "rings": NamedDistribution(N_("noisy rings"), _rings),
}


def distribution(name: str, overlap: float = 1.0) -> Distribution:
    """Return two invented classes in a plane, whose densities f and g are known.

    Parameters
    ----------
    name : str
        Which pair of classes.

        - "equal": two Gaussians of the same shape, so that the best boundary is straight.
        - "unequal": two Gaussians of different shapes, so that the best boundary is curved.
        - "xor": two Gaussians for each class, at opposite corners of a square.
        - "rings": a ring of signal inside a ring of background.
    overlap : float, default 1
        A factor from 0.1 to 10 that multiplies every standard deviation.

    Returns
    -------
    Distribution
        It has `draw(rows, seed)` for `X` and `t`, `sample(rows, seed)` for a `Dataset`, and
        `log_ratio(X)` for ln f/g, the best of all scores.

    Examples
    --------
    >>> known = distribution("unequal", overlap=1.5)
    >>> X, t = known.draw(1000, seed=1)
    >>> best_scores = known.log_ratio(X)
    """
    require_known([name], DISTRIBUTIONS)
    if not (isinstance(overlap, Real) and 0.1 <= overlap <= 10):
        message = _("overlap must be a number from 0.1 to 10, but is {value!r}.")
        raise ValueError(message.format(value=overlap))
    return DISTRIBUTIONS[name].make(float(overlap))
