"""What all classifiers share: labels in and out, and scikit-learn's conventions."""

import copy
from abc import ABC, abstractmethod
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from helpers.arrays import Array
from helpers.classifiers.errors import NotFittedError, for_scikit_learn
from helpers.classifiers.inputs import as_features, as_targets
from helpers.datasets.outliers import clipped, outlier_limits
from helpers.language import _
from helpers.progress import finish_with_bar
from helpers.work import Work


@dataclass(eq=False)
class Classifier(ABC):
    """A subclass is a dataclass whose fields are its settings."""

    @abstractmethod
    def _fit(self, X: Array, t: Array) -> Work[None] | None:
        """Learn from checked features and targets of ±1. If that takes long, be a generator."""

    @abstractmethod
    def _scores(self, X: Array) -> Array:
        """One number for each row, above 0 for the verdict +1."""

    def _clips_outliers(self) -> bool:
        """A model that is told not to standardise takes the features as they are."""
        return bool(getattr(self, "standardize", True))

    def usual_choices(self, X: Array) -> dict[str, list[Any]]:
        """Return the settings that `Tuned` tries by default for the features `X`."""
        return {}

    def with_chosen_settings(self) -> "Classifier":
        """Return a model whose `fit` repeats this fitted one's, with no new search for settings."""
        return self

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Learn from examples, and return the model.

        Work that takes over 1.5 s shows a progress bar, and can be interrupted.

        Parameters
        ----------
        X : array of shape (rows, features)
            The features, as finite numbers in any units.
        y : array of shape (rows,)
            The labels, which may be any two values.

        Raises
        ------
        ValueError
            For bad data, a bad setting, or training that diverges. It names the cause.
        """
        return finish_with_bar(self.fit_steps(X, y))

    def fit_steps(self, X: ArrayLike, y: ArrayLike) -> Work[Self]:
        """Fit to features `X` and labels `y` as `fit` does, but as a generator that can be paused.

        Inside another generator, write `model = yield from model.fit_steps(X, y)`.
        """
        features = as_features(X)
        classes, t = as_targets(y, len(features))
        limits = outlier_limits(features) if self._clips_outliers() else None
        yield None  # so that a series of quick fits can pause too
        yield from self._fit(clipped(features, limits), t) or ()
        self.limits_ = limits
        self.classes_ = classes
        self.n_features_in_ = features.shape[1]
        self._columns = _column_names(X)
        return self

    def decision_function(self, X: ArrayLike) -> Array:
        """Return the score z of each row of `X`. Larger means the later label in sort order."""
        if not hasattr(self, "classes_"):
            message = _("This model is not fitted yet. Call fit(X, t) first.")
            raise for_scikit_learn(NotFittedError)(message)
        features = as_features(X)
        if features.shape[1] != self.n_features_in_:
            message = _(
                "X has {given} features, but {model} is expecting {fitted} features as input."
            )
            counts = {"given": features.shape[1], "fitted": self.n_features_in_}
            raise ValueError(message.format(model=type(self).__name__, **counts))
        columns = _column_names(X)
        if self._columns and columns and columns != self._columns:
            message = _("The model was fitted on the columns {fitted}, but X has {given}.")
            raise ValueError(message.format(fitted=self._columns, given=columns))
        return self._scores(clipped(features, self.limits_))

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Return the verdict for each row of `X`, in the labels that `fit` was given."""
        later_label = self.decision_function(X) > 0
        return self.classes_.take(later_label.astype(int))

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """Return the accuracy: the share of the rows of `X` whose verdict is their label in `y`."""
        verdicts = self.predict(X)
        labels = np.asarray(y)
        if labels.shape != verdicts.shape:
            message = _("X has {rows} rows, but the labels have shape {shape}.")
            raise ValueError(message.format(rows=len(verdicts), shape=labels.shape))
        unknown = set(labels.tolist()) - set(self.classes_.tolist())
        if unknown:
            message = _("The label {label!r} is not one of {classes}, which fit was given.")
            raise ValueError(message.format(label=unknown.pop(), classes=self.classes_.tolist()))
        return float(np.mean(verdicts == labels))

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Return the settings by their names.

        Parameters
        ----------
        deep : bool
            Also give the settings of a model inside this one, under names such as `net__epochs`.
        """
        settings = {field.name: getattr(self, field.name) for field in fields(self)}
        for name, value in list(settings.items()):
            if deep and isinstance(value, Classifier):
                inner = value.get_params()
                settings |= {f"{name}__{own}": setting for own, setting in inner.items()}
        return settings

    def set_params(self, **settings: Any) -> Self:
        """Change settings, and return the model.

        Parameters
        ----------
        **settings
            The new values. A name such as `net__epochs` reaches a model inside this one.
        """
        known = self.get_params(deep=False)
        for name in sorted(settings, key=lambda name: "__" in name):  # a new inner model first
            own, _separator, inner = name.partition("__")
            if own not in known or (inner and self._inner_model(own) is None):
                message = _("There is no setting {name!r}. Choose from: {known}.")
                raise ValueError(message.format(name=name, known=", ".join(self.get_params())))
            value = settings[name]
            if inner:
                value = copy.copy(self._inner_model(own)).set_params(**{inner: value})
            setattr(self, own, value)
        return self

    def _inner_model(self, setting: str) -> Any:
        """The model that this setting holds or stands for, or None."""
        value = getattr(self, setting)
        return value if isinstance(value, Classifier) else None

    def __sklearn_tags__(self) -> Any:
        # Only scikit-learn calls this, so the course does not depend on it.
        from sklearn.utils import ClassifierTags, Tags, TargetTags

        return Tags(
            estimator_type="classifier",
            target_tags=TargetTags(required=True),
            classifier_tags=ClassifierTags(multi_class=False),
        )


def _column_names(X: ArrayLike) -> list[str]:
    return [str(name) for name in getattr(X, "columns", [])]
