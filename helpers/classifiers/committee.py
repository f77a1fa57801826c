"""Several nets that learn apart, and vote together."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.classifiers import settings
from helpers.classifiers.base import Classifier
from helpers.classifiers.mlp import MLP
from helpers.classifiers.progress import progress_bar
from helpers.classifiers.trained import TrainedClassifier
from helpers.language import _


@dataclass(eq=False)
class Committee(Classifier):
    """The mean score of `members` copies of `net`, by default of an `MLP()`.

    Each copy has its own seed, and so its own starting weights and validation rows.
    """

    net: TrainedClassifier | None = None
    members: int = 5
    seed: int | None = 0

    def _fit(self, X: Array, t: Array) -> None:
        is_net = settings.instance(TrainedClassifier, "MLP()") | settings.one_of(None)
        rules = {"net": is_net, "members": settings.whole(), "seed": settings.seed()}
        settings.check(vars(self), rules)
        seeds = np.random.default_rng(self.seed).integers(2**31, size=self.members).tolist()
        text = _("Committee {bar:30} net {n} of {total}, {elapsed} so far")
        with progress_bar(seeds, len(seeds), text) as each:
            self.nets_ = [replace(self.net or MLP(), seed=seed).fit(X, t) for seed in each]

    def usual_choices(self, X: Array) -> dict[str, list[Any]]:
        choices = self._inner_model("net").usual_choices(X)
        return {f"net__{name}": values for name, values in choices.items()}

    def _inner_model(self, setting: str) -> Any:
        return (self.net or MLP()) if setting == "net" else None

    def _clips_outliers(self) -> bool:
        return False  # each member decides

    def _scores(self, X: Array) -> Array:
        return np.asarray(np.mean([net.decision_function(X) for net in self.nets_], axis=0))
