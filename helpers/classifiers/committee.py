"""Several nets that learn apart, and vote together."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.classifiers import settings
from helpers.classifiers.base import Classifier
from helpers.classifiers.mlp import MLP
from helpers.classifiers.trained import TrainedClassifier
from helpers.language import _
from helpers.work import Progress, Work, as_part_of


@dataclass(eq=False)
class Committee(Classifier):
    """Several copies of a net, whose scores are averaged.

    Parameters
    ----------
    net : Neuron, MLP, RBFNetwork or None
        The net to copy. None stands for `MLP()`.
    members : int
        The number of copies.
    seed : int or None
        Fixes the members' own seeds, and so their starting weights and validation rows.

    Attributes
    ----------
    nets_ : list
        The fitted members.
    """

    net: TrainedClassifier | None = None
    members: int = 5
    seed: int | None = 0

    def _fit(self, X: Array, t: Array) -> Work[None]:
        is_net = settings.instance(TrainedClassifier, "MLP()") | settings.one_of(None)
        rules = {"net": is_net, "members": settings.whole(), "seed": settings.seed()}
        settings.check(vars(self), rules)
        seeds = np.random.default_rng(self.seed).integers(2**31, size=self.members).tolist()
        text = _("Committee {bar:30} net {n} of {total}, {elapsed} so far")
        progress = Progress(text, self.members)
        nets = []
        for seed in seeds:
            net = replace(self._inner_model("net"), seed=seed)
            yield from as_part_of(progress, net.fit_steps(X, t))
            nets.append(net)
        self.nets_ = nets

    def usual_choices(self, X: Array) -> dict[str, list[Any]]:
        """Return the net's own choices for the features `X`."""
        choices = self._inner_model("net").usual_choices(X)
        return {f"net__{name}": values for name, values in choices.items()}

    def _inner_model(self, setting: str) -> Any:
        return (self.net or MLP()) if setting == "net" else None

    def _clips_outliers(self) -> bool:
        return False  # each member decides

    def _scores(self, X: Array) -> Array:
        return np.asarray(np.mean([net.decision_function(X) for net in self.nets_], axis=0))
