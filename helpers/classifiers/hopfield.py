"""A Hopfield net as a memory, with its input checked."""

from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from helpers.arrays import Array
from helpers.classifiers import settings
from helpers.classifiers.errors import NotFittedError
from helpers.language import _, with_thousands
from helpers.networks import hopfield
from helpers.networks.training import last

MAX_NEURONS = 5000  # the weights are their square: 200 MB


@dataclass(eq=False)
class Hopfield:
    """A Hopfield net: a memory that stores patterns of -1 and +1 by Hebb's rule.

    Parameters
    ----------
    seed : int or None
        Fixes the order in which `recall` updates the neurons.

    Attributes
    ----------
    weights_ : array of shape (neurons, neurons)
        The plain sum of the patterns' products, with zeros on the diagonal.
    """

    seed: int | None = 0

    def fit(self, patterns: ArrayLike) -> Self:
        """Store patterns in place of any earlier ones, and return the net.

        Parameters
        ----------
        patterns : list of arrays
            Flat patterns or pictures, of up to 5,000 entries that are -1 or +1.
        """
        settings.check(vars(self), {"seed": settings.seed()})
        stack = np.atleast_2d(_as_states(patterns))
        if stack[0].size > MAX_NEURONS:
            message = _("A pattern has {count} entries. The limit is {most} neurons.")
            raise ValueError(
                message.format(
                    count=with_thousands(stack[0].size), most=with_thousands(MAX_NEURONS)
                )
            )
        self.shape_ = stack.shape[1:]
        self.weights_ = hopfield.hebb(stack.reshape(len(stack), -1))
        return self

    def recall(self, cue: ArrayLike) -> NDArray[np.int_]:
        """Return the stable state that the net reaches from a cue.

        Neurons that disagree with their net input flip one at a time, in random order. A net
        input of 0 keeps the old state.

        Parameters
        ----------
        cue : array
            A state of the patterns' shape, or a list of them, which gives a list.
        """
        states = []
        for s in self._rows(cue):
            flips = hopfield.one_at_a_time(self.weights_, s, np.random.default_rng(self.seed))
            states.append(last(chain([s], flips)))
        return np.reshape(states, np.shape(cue)).astype(int)

    def energy(self, state: ArrayLike) -> Any:
        """Return the energy -½ Σ wᵢⱼsᵢsⱼ of a `state`, or of each state in a list."""
        rows = self._rows(state)
        energies = hopfield.energy(self.weights_, rows)
        return float(energies[0]) if np.shape(state) == self.shape_ else energies

    def _rows(self, states: ArrayLike) -> Array:
        if not hasattr(self, "weights_"):
            raise NotFittedError(_("This net has stored nothing yet. Call fit(patterns) first."))
        stack = _as_states(states)
        if self.shape_ not in (stack.shape, stack.shape[1:]):
            message = _("The stored patterns have the shape {stored}, but this has {given}.")
            raise ValueError(message.format(stored=self.shape_, given=stack.shape))
        return stack.reshape(-1, len(self.weights_))


def _as_states(values: ArrayLike) -> Array:
    try:
        states = np.asarray(values)
    except ValueError:
        raise ValueError(_("The patterns differ in size. All need the same.")) from None
    if states.ndim == 0 or states.size == 0:
        raise ValueError(_("A pattern needs a list of entries, but there is none."))
    is_wrong = (states != 1) & (states != -1)
    if is_wrong.any():
        message = _("Every entry must be -1 or +1, but one is {value!r}.")
        value = states[is_wrong].tolist()[0]
        if value == 0:
            message += " " + _("To convert 0 and 1, write 2 * pattern - 1.")
        raise ValueError(message.format(value=value))
    return states.astype(float)
