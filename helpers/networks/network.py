"""A feed-forward network, and backpropagation through it.

All parameters lie in one flat vector, `weights`, so that an optimiser need not know of layers.
Leading axes of `weights` are separate runs, and are all computed in one pass.
`inputs` has a row for each example, and a last column of ones for the biases to multiply.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from helpers.arrays import Array, Mask
from helpers.language import _
from helpers.networks.activations import BELL, TANH, Activation
from helpers.networks.costs import SQUARED_ERROR, Cost, CrossEntropy
from helpers.networks.propagations import RADIAL_DISTANCE, WEIGHTED_SUM, Propagation
from helpers.networks.quick import over_ones


class Layer(NamedTuple):
    """A layer of neurons that are all of one kind.

    Parameters
    ----------
    size : int
        The number of neurons.
    activation : Activation
        Turns the net input z into the activation a.
    propagation : Propagation
        Turns the inputs x into the net input z.
    """

    size: int
    activation: Activation = TANH
    propagation: Propagation = WEIGHTED_SUM


class Record(NamedTuple):
    """What a `layer` has computed with its `table` of parameters.

    Its inputs `x`, net inputs `z` and activations `a` have a column for each example.
    """

    layer: Layer
    table: Array
    x: Array
    z: Array
    a: Array


class Network:
    """The shape of a feed-forward net. Its weights are kept apart, in one flat vector.

    Parameters
    ----------
    features : int
        The number of features.
    layers : list of Layer
        The hidden layers, and then the output layer.
    cost : Cost
        What training minimises.

    Attributes
    ----------
    size : int
        The number of parameters.
    """

    def __init__(self, features: int, layers: Sequence[Layer], cost: Cost = SQUARED_ERROR) -> None:
        if isinstance(cost, CrossEntropy) and not layers[-1].activation.limits:
            raise ValueError(_("Cross-entropy needs tanh or sigmoid neurons in the output layer."))
        self.features = features
        self.layers = list(layers)
        self.cost = cost
        self.size = 0
        self._places: list[tuple[slice, tuple[int, int]]] = []
        incoming = features
        for layer in layers:
            shape = (layer.size, incoming + 1)
            end = self.size + math.prod(shape)
            self._places.append((slice(self.size, end), shape))
            self.size = end
            incoming = layer.size

    def forward(self, weights: Array, inputs: Array) -> list[Record]:
        """Return what each layer computes, from the first to the last.

        Parameters
        ----------
        weights : array of shape (..., size)
            All parameters. Leading axes are separate runs.
        inputs : array of shape (rows, features + 1)
            The features, and a last column of ones.
        """
        records: list[Record] = []
        for layer, table in zip(self.layers, self.tables(weights), strict=True):
            x = over_ones(records[-1].a) if records else inputs.T
            z = layer.propagation.net_input(table, x)
            a = layer.activation.value(z)
            records.append(Record(layer, table, x, z, a))
        return records

    def backward(self, records: list[Record], t: Array) -> Iterator[tuple[Array, Array]]:
        """From the last layer to the first: δ = ∂C/∂z, and the slopes δ · ∂z/∂θ that it gives."""
        layer, table, x, z, a = records[-1]
        delta = self.cost.error_signal(layer.activation, a, t.T)
        yield delta, layer.propagation.to_parameters(table, x, z, delta)
        for earlier in records[-2::-1]:
            delta = layer.propagation.to_inputs(table, x, z, delta)  # so far, this is ∂C/∂a
            layer, table, x, z, a = earlier
            delta *= layer.activation.slope(a)
            yield delta, layer.propagation.to_parameters(table, x, z, delta)

    def gradient(self, weights: Array, inputs: Array, t: Array) -> Array:
        """Return the gradient of the mean cost, by backpropagation.

        Parameters
        ----------
        weights : array of shape (..., size)
            All parameters. Leading axes are separate runs.
        inputs : array of shape (rows, features + 1)
            The features, and a last column of ones.
        t : array of shape (rows,) or (rows, outputs)
            The targets.
        """
        records = self.forward(weights, inputs)
        sums = [slopes for _delta, slopes in self.backward(records, t)]
        return flat(sums[::-1]) / len(t)

    def mean_cost(self, weights: Array, inputs: Array, t: Array) -> Array:
        """Return the cost, averaged over the rows, for each run.

        Parameters
        ----------
        weights : array of shape (..., size)
            All parameters. Leading axes are separate runs.
        inputs : array of shape (rows, features + 1)
            The features, and a last column of ones.
        t : array of shape (rows,) or (rows, outputs)
            The targets.
        """
        return self.cost_of(self.forward(weights, inputs)[-1], t)

    def cost_of(self, output: Record, t: Array) -> Array:
        """Return the mean cost for the targets `t`, from the `output` record of a forward pass."""
        costs = self.cost.value(output.layer.activation, output.z, output.a, t.T)
        return costs.sum(axis=(-2, -1)) / len(t)

    def scores(self, weights: Array, inputs: Array) -> Array:
        """Return the net input of the first output neuron, for each row.

        Parameters
        ----------
        weights : array of shape (..., size)
            All parameters. Leading axes are separate runs.
        inputs : array of shape (rows, features + 1)
            The features, and a last column of ones.
        """
        return self.forward(weights, inputs)[-1].z[..., 0, :]

    def tables(self, weights: Array) -> list[Array]:
        """Return for each layer a view of the `weights`, with a row for each neuron."""
        if weights.ndim == 1:  # the same as below, but quicker
            return [weights[place].reshape(shape) for place, shape in self._places]
        runs = weights.shape[:-1]
        return [weights[..., place].reshape(runs + shape) for place, shape in self._places]

    def links(self) -> Mask:
        """Return which parameters are the weights of links, and not biases, centres or widths."""
        links = np.zeros(self.size, dtype=bool)
        for layer, table in zip(self.layers, self.tables(links), strict=True):
            table[:, :-1] = layer.propagation.has_weights
        return links

    def random_weights(self, rng: np.random.Generator, *runs: int) -> Array:
        """Return uniform weights of variance 1/n for a neuron of n inputs, so that z is about 1.

        Parameters
        ----------
        rng : numpy.random.Generator
            The source of the weights.
        *runs : int
            The lengths of any leading axes, which are separate runs.
        """
        limits = []
        for _place, shape in self._places:
            incoming = max(shape[1] - 1, 1)
            limits.append(np.full(shape, np.sqrt(3 / incoming)))
        return flat(limits) * rng.uniform(-1, 1, (*runs, self.size))


def flat(tables: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """Return the `tables` of all layers as one vector. This is the inverse of `Network.tables`."""
    runs = tables[0].shape[:-2]
    if not runs:
        return np.concatenate(tables, axis=None)
    return np.concatenate([table.reshape(*runs, -1) for table in tables], axis=-1)


def with_ones(X: Array) -> Array:
    """Return the features `X` with a last column of ones, which the biases multiply."""
    return np.column_stack([X, np.ones(len(X), dtype=X.dtype)])


def perceptron(
    features: int, hidden: Sequence[int], activation: Activation = TANH, cost: Cost = SQUARED_ERROR
) -> Network:
    """Return a multilayer perceptron whose output is one tanh neuron.

    Parameters
    ----------
    features : int
        The number of features.
    hidden : list of int
        The number of neurons in each hidden layer.
    activation : Activation
        That of the hidden layers.
    cost : Cost
        What training minimises.
    """
    return Network(features, [*(Layer(size, activation) for size in hidden), Layer(1)], cost)


def radial_basis(features: int, bells: int, cost: Cost = SQUARED_ERROR) -> Network:
    """Return a radial basis function net whose output is one tanh neuron.

    Parameters
    ----------
    features : int
        The number of features.
    bells : int
        The number of Gaussian neurons in its one hidden layer.
    cost : Cost
        What training minimises.
    """
    return Network(features, [Layer(bells, BELL, RADIAL_DISTANCE), Layer(1)], cost)
