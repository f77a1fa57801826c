"""Weight decay: a penalty on the links' weights, which adds its own slope to the gradient."""

from typing import Literal

import numpy as np

from helpers.arrays import Array
from helpers.language import _
from helpers.networks.network import Network
from helpers.networks.training import Gradient

Penalty = Literal["l1", "l2"]


def with_decay(network: Network, strength: float | Array, penalty: Penalty = "l2") -> Gradient:
    """Return the gradient of the mean cost plus a penalty on the weights.

    Parameters
    ----------
    network : Network
        Gives the mean cost. Its biases, centres and widths are spared.
    strength : float or array
        λ, or a column with a λ for each of several runs.
    penalty : "l2" or "l1"
        The penalty is ½λΣw², or λΣ|w|.
    """
    if penalty not in ("l1", "l2"):
        message = _('There is no penalty {name!r}. Choose "l1" or "l2".')
        raise ValueError(message.format(name=penalty))
    if not np.any(strength):
        return network.gradient
    # float32 does not widen float32 weights, and holds 0 and 1 exactly.
    links = network.links().astype(np.float32)

    def gradient(weights: Array, inputs: Array, t: Array) -> Array:
        penalty_slope = weights if penalty == "l2" else np.sign(weights)
        return network.gradient(weights, inputs, t) + strength * (links * penalty_slope)

    return gradient
