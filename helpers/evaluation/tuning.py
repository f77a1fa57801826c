"""Let cross-validation choose a classifier's settings."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from helpers.arrays import Array
from helpers.classifiers import settings
from helpers.classifiers.base import Classifier
from helpers.classifiers.svm import SVM
from helpers.classifiers.validation import best_settings
from helpers.language import _
from helpers.work import Work


@dataclass(eq=False)
class Tuned(Classifier):
    """A classifier whose settings are chosen by their AUC on validation rows.

    It validates on up to three folds of at most 1,500 rows, and then fits the winner to all rows.

    Parameters
    ----------
    model : Classifier or None
        The model to tune. None stands for `SVM()`.
    choices : dict or None
        Lists of values, by the names of the settings. Every combination is tried, and of equally
        good ones the first wins. None takes the model's usual choices: C and σ for an SVM, the
        weight decay for a neuron or an MLP, and the number of bells for an RBF net.
    seed : int or None
        Fixes the validation rows.

    Attributes
    ----------
    chosen_ : dict
        The settings that have won.
    model_ : Classifier
        The fitted model.
    """

    model: Classifier | None = None
    choices: Mapping[str, Sequence[Any]] | None = None
    seed: int | None = 0

    def with_chosen_settings(self) -> Classifier:
        """Return the winning model, whose `fit` needs no new search."""
        return self.model_.with_chosen_settings()

    def _fit(self, X: Array, t: Array) -> Work[None]:
        self._check_settings()
        model = self._inner_model("model")
        choices = self.choices
        if choices is None:
            choices = model.usual_choices(X)
        if not choices:
            message = _("There is nothing to tune in this {kind}. Give choices=, or use it as is.")
            raise ValueError(message.format(kind=type(model).__name__))
        chosen = yield from best_settings(model, choices, X, t, self.seed)
        winner = copy.deepcopy(model).set_params(**chosen)
        self.model_: Classifier = yield from winner.fit_steps(X, t)
        self.chosen_ = chosen

    def _scores(self, X: Array) -> Array:
        return self.model_.decision_function(X)

    def _inner_model(self, setting: str) -> Any:
        return (self.model or SVM()) if setting == "model" else None

    def _clips_outliers(self) -> bool:
        return False  # the model decides

    def _check_settings(self) -> None:
        anything = settings.Rule(lambda _value: True, "")
        is_list = settings.several(anything, fewest=1).holds
        choices = settings.Rule(
            lambda value: isinstance(value, Mapping) and all(map(is_list, value.values())),
            _("a dictionary from settings to lists of values"),
        )
        rules = {
            "model": settings.instance(Classifier, "SVM()") | settings.one_of(None),
            "choices": choices | settings.one_of(None),
            "seed": settings.seed(),
        }
        settings.check(vars(self), rules)
