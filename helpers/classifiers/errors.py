"""The classifiers' errors and warnings, in forms that scikit-learn's tools also recognise."""

import sys
from functools import cache


class NotFittedError(ValueError, AttributeError):
    """A model was asked for a result before `fit`."""


class NotNumbersError(ValueError, TypeError):
    """The features hold something that is no number."""


class NotConvergedWarning(UserWarning):
    """The solver has used up its steps."""


class DataConversionWarning(UserWarning):
    """The labels came as a column, and have been flattened."""


def for_scikit_learn(kind: type[Exception]) -> type[Exception]:
    """Return this `kind`, joined with scikit-learn's class of that name if the program uses it."""
    theirs = getattr(sys.modules.get("sklearn.exceptions"), kind.__name__, None)
    ours: type = kind
    return _joined(ours, theirs) if theirs else kind


@cache
def _joined(ours: type, theirs: type) -> type[Exception]:
    def rebuild(error: Exception) -> tuple[type, tuple[object, ...]]:
        return ours, error.args  # pickle cannot find a class that is made here

    return type(ours.__name__, (ours, theirs), {"__module__": __name__, "__reduce__": rebuild})
