"""The explanation of the training settings, which the neuron and the nets share."""

import textwrap
from typing import TypeVar

Documented = TypeVar("Documented", bound=type)

TRAINING_PARAMETERS = """\
optimizer : "gd", "rprop" or "adam"
    Gradient descent; or iRprop⁻, which needs full batches; or Adam.
learning_rate : float, list of float or "auto"
    A list trains with all its rates at once, and keeps the best run. For "gd", "auto" is 0.1
    or, if that is smaller, 1 / mean(|x|² + 1), so that many features do not saturate the tanh.
    For "rprop" it is 0.1, the first step. For "adam" it is {adam_rate}.
momentum : float
    The share of the last step that "gd" keeps.
epochs : int or "auto"
    The largest number of passes through the rows. "auto" is 100, or enough for 2,000 steps.
batch_size : int, "auto" or None
    The rows for each step. None takes all. "auto" is a 32nd of the rows; for a net with a hidden
    layer, it is at least 64 and at most 256.
shuffle : bool
    Take the rows in a new order in each epoch.
standardize : bool
    Clip extreme outliers, and train on features of mean 0 and standard deviation 1.
balanced : bool or "auto"
    Give both classes the same total weight in the cost. "auto" does so if a class has under a
    quarter of the rows, which the model might otherwise give up.
decay : float or "auto"
    The strength λ of the weight decay, which spares the biases. "auto" is 2 / rows, up to 0.01.
penalty : "l2" or "l1"
    The decay adds ½λΣw² to the mean cost, or λΣ|w|.
validation_share : float or "auto"
    Above 0, hold out this share of each class, and keep the epoch with their least cost. "auto"
    is 0.15 if each class has 20 rows, and otherwise 0. It passes over the first 100 steps, where
    a few rows could favour an untrained net.
patience : int or "auto"
    With validation rows, stop after so many epochs without a new best. "auto" is 10, or enough
    for 400 steps.
seed : int or None
    Fixes the starting weights, the shuffling and the validation rows."""


def with_training_parameters(model: Documented) -> Documented:
    """Put the shared settings in the place of `{training parameters}` in a `model`'s docstring."""
    docstring = model.__doc__ or ""
    placeholder = "{training parameters}"
    # Python 3.13 removes a docstring's indentation, and earlier versions keep it.
    indentation = docstring.partition(placeholder)[0].rpartition("\n")[2]
    parameters = TRAINING_PARAMETERS.format(adam_rate=getattr(model, "_ADAM_RATE"))  # noqa: B009
    indented = textwrap.indent(parameters, indentation).lstrip()
    model.__doc__ = docstring.replace(placeholder, indented)
    return model
