"""Several methods on one split of one table."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from helpers.classifiers import settings
from helpers.classifiers.base import Classifier
from helpers.classifiers.fisher import Fisher
from helpers.classifiers.likelihood import LikelihoodRatio
from helpers.classifiers.mlp import MLP
from helpers.classifiers.neuron import Neuron
from helpers.classifiers.rbf import RBFNetwork
from helpers.classifiers.svm import SVM
from helpers.datasets.dataset import Dataset
from helpers.datasets.splitting import rarer_count, rarer_count_without_copies
from helpers.evaluation.training_rows import checked_rows
from helpers.evaluation.trial import Trial
from helpers.evaluation.tuning import Tuned
from helpers.language import _
from helpers.progress import finish_with_bar
from helpers.work import Progress, Work, as_part_of

MIN_CLASS_ROWS = 3  # one to test, and two to choose a cut with


def usual_methods(seed: int | None = 0) -> dict[str, Classifier]:
    """Return the methods that `compare` runs by default, with this `seed`, by their names."""
    return {
        "Neuron": Neuron(seed=seed),
        "Fisher": Fisher(),
        "SVM": Tuned(SVM(balanced=True), seed=seed),
        "MLP": MLP(seed=seed),
        "RBFNetwork": RBFNetwork(seed=seed),
        "LikelihoodRatio": LikelihoodRatio(),
    }


def compare(
    data: Dataset,
    seed: int | None = 0,
    *,
    methods: Mapping[str, Classifier] | None = None,
    alphas: Sequence[float] = (0.05,),
    test_share: float = 1 / 3,
    rank_normalize: bool = False,
) -> pd.DataFrame:
    """Train several methods on the same rows, and measure them on the same test rows.

    The test rows only measure: gaps, scaling, settings and cuts come from the other rows.

    Parameters
    ----------
    data : Dataset
        It is divided by `data.split(test_share, seed)`. Each class needs three rows.
    seed : int or None
        Fixes the split, the folds and the usual methods' random choices.
    methods : dict, optional
        Classifiers by their names. The default is Neuron, Fisher, SVM (tuned and balanced), MLP,
        RBFNetwork and LikelihoodRatio.
    alphas : list of float
        For each α, a cut is chosen out of fold and then measured on the test rows.
    test_share : float
        The share of each class that becomes test rows.
    rank_normalize : bool
        Give each feature a Gaussian's shape first.

    Returns
    -------
    DataFrame
        A row for each method, with these columns:

        - auc, auc_error: on the test rows. The error is NaN if a class has only one of them.
        - accuracy: at the cut that made the fewest mistakes out of fold.
        - efficiency_0.05, alpha_0.05: the shares of the test rows' signal and background that
          the out-of-fold cut for this α has really kept.
        - seconds: the time of the fit, with its tuning.
        - notes: chosen settings, an SVM that has not converged, or fewer training rows. Kernel
          methods get at most 6,000 and the others 50,000; the commoner class gives up rows first.
    """
    _check(methods, alphas, rank_normalize, seed)
    training, test = split(data, test_share, seed)
    models = methods or usual_methods(seed)

    def run_trials() -> Work[dict[str, dict[str, Any]]]:
        progress = Progress(
            _("Comparing {bar:30} method {n} of {total}, {elapsed} so far"), len(models)
        )
        rows = {}
        for name, model in models.items():
            work = Trial.run(model, training, test, rank_normalize, seed)
            trial = yield from as_part_of(progress, work)
            rows[name] = trial.row(alphas)
        return rows

    return pd.DataFrame.from_dict(finish_with_bar(run_trials()), orient="index")


def split(data: Dataset, test_share: float, seed: int | None) -> tuple[Dataset, Dataset]:
    """Split the `data` by `test_share` and `seed`, if that leaves enough rows for a comparison."""
    count = rarer_count_without_copies(*checked_rows(data))
    if count < MIN_CLASS_ROWS:
        message = _("A comparison needs {fewest} rows of each class, but one class has {count}.")
        raise ValueError(message.format(fewest=MIN_CLASS_ROWS, count=count))
    training, test = data.split(test_share, seed)
    if rarer_count(test.t) == 0:
        raise ValueError(_("At this test_share, one class gets no test rows."))
    return training, test


def _check(methods: Any, alphas: Any, rank_normalize: Any, seed: Any) -> None:
    models = settings.Rule(
        lambda given: (
            isinstance(given, Mapping)
            and len(given) > 0
            and all(isinstance(model, Classifier) for model in given.values())
        ),
        _("a dictionary from names to classifiers"),
    )
    rules = {
        "methods": models | settings.one_of(None),
        "alphas": settings.several(settings.proportion(), fewest=0),
        "rank_normalize": settings.switch(),
        "seed": settings.seed(),
    }
    given = {"methods": methods, "alphas": alphas, "rank_normalize": rank_normalize, "seed": seed}
    settings.check(given, rules)
