"""What the four labs share: the learner's table, the trained methods, and the chosen cut."""

import copy
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from helpers.datasets.dataset import Dataset
from helpers.evaluation import comparison
from helpers.evaluation.analysis import Analysis
from helpers.evaluation.trial import Trial
from helpers.lessons.l18_your_own_data.lock import TestRowsLock
from helpers.lessons.l18_your_own_data.table_choices import TableChoices
from helpers.work import Work

if TYPE_CHECKING:
    from helpers.lessons.l18_your_own_data.project_lab import ProjectLab

SEED = 0
TEST_SHARE = 1 / 3
USUAL_EFFICIENCY = 0.9


class Project(TableChoices):
    """A table and all that is chosen for it. Give the same project to the four labs of lesson 18.

    Parameters
    ----------
    folder : str or Path
        Where the labs save their files, and a copy of each upload.

    Attributes
    ----------
    data : Dataset or None
        The table with the current choices. `TableChoices` lists the table's other attributes.
    rank_normalize : bool
        Whether the methods get features that are normalised by rank.
    method : str or None
        The method that the learner has picked. Without one, the best is taken.
    efficiency : float
        The efficiency that the cut should have, from 0 to 1.
    share : float or None
        The signal's share in real use, from 0 to 1. Without one, it is as in the table.
    lock : TestRowsLock
        Says whether results on the test rows may be shown.
    """

    def __init__(self, folder: str | PathLike[str] = "results") -> None:
        self.folder = Path(folder)
        self.rank_normalize = False
        self.method: str | None = None
        self.efficiency = USUAL_EFFICIENCY
        self.share: float | None = None
        self.lock = TestRowsLock(self)
        self._trials: dict[tuple[bool, str], Trial] = {}  # by `rank_normalize` and method
        self._labs: list[ProjectLab] = []
        super().__init__(uploads=self.folder / "uploads")

    def choose_classes(self, signal: str | None, background: str | None) -> None:
        """Choose the `signal` and the `background`, and forget the method and the share."""
        self.method = None
        self.share = None
        super().choose_classes(signal, background)

    def rebuild(self) -> None:
        """Apply the table's choices, and drop the results so far, which belong to other data."""
        self._trials = {}
        self.lock.close()
        super().rebuild()

    def training_rows(self) -> Dataset | None:
        """Return the rows that the learner may look at while they choose."""
        if self.data is None:
            return None
        try:
            training, _test = comparison.split(self.data, TEST_SHARE, SEED)
        except ValueError:  # too few rows for any test
            return self.data
        return training

    def real_share(self) -> float:
        """Return the signal's share in real use."""
        if self.share:
            return self.share
        return float(np.mean(self.data.t > 0)) if self.data else 0.5

    def train(self, method: str) -> Work[None]:
        """Train and validate a `method` as `compare` does, and add it to the `trials`."""
        assert self.data is not None
        rank_normalize = self.rank_normalize
        model = comparison.usual_methods(SEED)[method]
        training, test = comparison.split(self.data, TEST_SHARE, SEED)
        trial = yield from Trial.run(model, training, test, rank_normalize, SEED)
        self._trials[rank_normalize, method] = trial

    def trials(self) -> dict[str, Trial]:
        """Return the results so far for the chosen normalisation, by the methods' names."""
        return {
            method: trial
            for (rank_normalize, method), trial in self._trials.items()
            if rank_normalize == self.rank_normalize
        }

    def best_method(self) -> str | None:
        """Return the method with the best out-of-fold AUC, or None if none has been trained."""
        aucs = {name: trial.validation.curve.auc for name, trial in self.trials().items()}
        # Of those that differ only by rounding errors, the first is taken.
        return max(aucs, key=lambda name: round(aucs[name], 6), default=None)

    def chosen_method(self) -> str | None:
        """Return the learner's method if it has been trained, and otherwise the best one."""
        return self.method if self.method in self.trials() else self.best_method()

    def chosen_trial(self) -> Trial:
        """Return the results of the chosen method. There must be one."""
        return self.trials()[str(self.chosen_method())]

    def cut(self) -> float:
        """Return the cut at which the chosen method has the wanted efficiency, out of fold."""
        return self.chosen_trial().validation.cut_for_efficiency(self.efficiency)

    def analysis(self) -> Analysis | None:
        """Return the chosen method with the chosen cut, or None if none has been trained."""
        if self.chosen_method() is None:
            return None
        analysis = copy.copy(self.chosen_trial().analysis)
        analysis.efficiency = self.efficiency
        analysis.cut_ = self.cut()
        return analysis

    def add_lab(self, lab: "ProjectLab") -> None:
        """Tell this `lab` of the changes that other labs make."""
        self._labs = [*self._open_labs(), lab]

    def notify_other_labs(self, sender: "ProjectLab") -> None:
        """Tell all labs but the `sender` that it has changed the project."""
        for lab in self._open_labs():
            if lab is not sender:
                lab.project_changed()

    def _open_labs(self) -> list["ProjectLab"]:
        return [lab for lab in self._labs if not lab.is_closed]
