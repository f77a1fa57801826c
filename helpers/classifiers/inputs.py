"""Check what is given to `fit` and `predict`, and name the cause of what is wrong.

Some messages contain a phrase by which scikit-learn's checks recognise them.
"""

import warnings
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from helpers.arrays import Array, Mask
from helpers.classifiers.errors import DataConversionWarning, NotNumbersError, for_scikit_learn
from helpers.language import _


def as_features(X: ArrayLike, gaps: bool = False) -> Array:
    """Return `X` as a table of finite floats, with NaN only if it may have `gaps`.

    float32 stays float32.
    """
    table = _as_floats(X)
    if table.ndim == 2 and table.shape[1] == 0:
        message = _("X has 0 feature(s) (shape={shape}) while a minimum of 1 is required.")
        raise ValueError(message.format(shape=table.shape))
    if table.ndim != 2 or table.size == 0:
        message = _(
            "X needs a row for each example and a column for each feature, but has shape {shape}. "
            "Reshape your data, and write one example as [[x1, x2]]."
        )
        raise ValueError(message.format(shape=table.shape))
    is_usable = ~np.isinf(table) if gaps else np.isfinite(table)
    if not is_usable.all():
        row, column = np.argwhere(~is_usable)[0]
        message = _("X[{row}, {column}] is NaN or infinite. Fill the gap, or leave the row out.")
        raise ValueError(message.format(row=row, column=column))
    return table


def as_targets(y: ArrayLike, rows: int) -> tuple[NDArray[Any], Array]:
    """Return the two labels in sort order, and targets: -1 for the first, +1 for the second.

    Parameters
    ----------
    y : array of shape (rows,)
        The labels.
    rows : int
        How many labels there must be.
    """
    labels = _as_flat_labels(y)
    if len(labels) != rows:
        message = _("The lengths differ: X has {rows} rows, but there are {labels} labels.")
        raise ValueError(message.format(rows=rows, labels=len(labels)))
    is_missing = _find_gaps(y, labels)
    if is_missing.any():
        raise ValueError(_("The label of row {row} is missing.").format(row=is_missing.argmax()))
    classes = _find_classes(labels)
    _require_two(classes)
    return classes, 2.0 * (labels == classes[1]) - 1.0


def _as_floats(X: ArrayLike) -> Array:
    if hasattr(X, "toarray"):
        raise NotNumbersError(_("X is a sparse matrix. Convert it with X.toarray()."))
    try:
        table = np.asarray(X)
        if table.dtype.kind == "c":
            raise TypeError(_("Complex data not supported"))
        if table.dtype.kind in "mM":  # times, which numpy would turn into numbers
            raise TypeError(table.dtype)
        return table.astype(np.float32 if table.dtype == np.float32 else float, copy=False)
    except (TypeError, ValueError) as error:
        message = _("X must be a table of real numbers, with rows of equal length ({cause}).")
        raise NotNumbersError(message.format(cause=error)) from None


def _as_flat_labels(y: ArrayLike) -> NDArray[Any]:
    if y is None:
        raise ValueError(_("This call requires y to be passed, but the target y is None."))
    labels = np.asarray(y)
    if labels.shape[1:] == (1,):
        message = _("A column-vector y was passed when a 1d array was expected. It is flattened.")
        warnings.warn(message, for_scikit_learn(DataConversionWarning), stacklevel=2)  # type: ignore[arg-type]
        return labels[:, 0]
    if labels.ndim != 1:
        message = _("The labels must be a flat list, but have shape {shape}.")
        raise ValueError(message.format(shape=labels.shape))
    return labels


def _find_gaps(y: ArrayLike, labels: NDArray[Any]) -> Mask:
    if labels.dtype.kind in "biuf":
        return np.asarray(np.isnan(labels))
    import pandas as pd  # only here, because it is slow to load

    # In `labels`, numpy has turned a gap among texts into the text "nan".
    return np.asarray(pd.isna(np.asarray(y, dtype=object).ravel()))


def _find_classes(labels: NDArray[Any]) -> NDArray[Any]:
    # If there are only two, two comparisons are far quicker than sorting all the labels.
    is_first = labels == labels[0]
    other = is_first.argmin()
    if (is_first | (labels == labels[other])).all():
        labels = labels[[0, other]]
    try:
        return np.unique(labels)
    except TypeError:
        raise ValueError(_("The labels mix numbers and texts. Use one kind.")) from None


def _require_two(classes: NDArray[Any]) -> None:
    if len(classes) == 2:
        return
    shown = [repr(label) for label in classes[:5].tolist()]
    if len(classes) > len(shown):
        shown.append("...")
    if len(classes) == 1:
        message = _("Two classes are needed, but the labels hold 1 class: {some}.")
    elif classes.dtype.kind == "f" and (classes % 1).any():
        message = _("The labels hold {count} continuous values, and not two classes: {some}.")
    else:
        message = _("Only binary classification is supported. The labels hold {count}: {some}.")
    raise ValueError(message.format(count=len(classes), some=", ".join(shown)))
