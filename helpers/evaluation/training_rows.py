"""Training rows that have been checked and prepared, once, for all that learns from them."""

from typing import NamedTuple, Self

from helpers.arrays import Array
from helpers.classifiers.inputs import as_features, as_targets
from helpers.datasets.dataset import Dataset
from helpers.datasets.preparation import Preparation
from helpers.language import _


class TrainingRows(NamedTuple):
    """Some `data`, the `preparation` that is learnt from it, and the prepared `X` and `t`."""

    data: Dataset
    preparation: Preparation
    X: Array
    t: Array

    @classmethod
    def prepare(cls, data: Dataset, rank_normalize: bool) -> Self:
        """Fill the gaps of `data` and, with `rank_normalize`, normalise its features by rank."""
        X, t = checked_rows(data)
        preparation = Preparation.learn(X, rank_normalize)
        return cls(data, preparation, preparation.apply(X), t)


def checked_rows(data: Dataset) -> tuple[Array, Array]:
    """Return the features and the targets of `data`, or say what is wrong with them."""
    if not isinstance(data, Dataset):
        message = _("data must be a data set, such as helpers.load gives, but is a {kind}.")
        raise ValueError(message.format(kind=type(data).__name__))
    X = as_features(data.X, gaps=True)
    classes, t = as_targets(data.t, len(X))
    if classes.tolist() != [-1, 1]:
        raise ValueError(_("t must be +1 for the signal and -1 for the background."))
    return X, t
