"""The lab `padding`: features that hold nothing new, and what they do to three methods."""

from typing import NamedTuple

from helpers.arrays import Array
from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, listing, number, sentences
from helpers.language import _, with_thousands
from helpers.lessons.l15_features_and_real_data.padded_features import padded_auc
from helpers.lessons.shared.known_distributions import distribution_menu, optimum
from helpers.plots.bands import Bands
from helpers.plots.roc import BOUND_LOOK, METHOD_NAMES
from helpers.plots.style import legend_above, moving_line

METHODS = ("Fisher", "SVM", "MLP")
ROW_COUNTS = (100, 300, 1000)
SAMPLES = 5
# These stand evenly spaced along the axis, so the position of each is its index.
EXTRA_FEATURES = (0, 2, 5, 10, 20, 50)
LAST_POSITION = len(EXTRA_FEATURES) - 1

# The least, the median and the largest AUC, for each method and each position along the axis.
_Spreads = dict[tuple[str, float], Array]


class _Task(NamedTuple):
    """The arguments of `padded_auc`."""

    method: str
    name: str
    kind: str
    extra_features: int
    rows: int
    seed: int


def padding() -> Lab:
    """Show the AUC of Fisher, an SVM and an MLP as up to 50 useless features are added.

    You choose the distribution, the number of training rows, and whether the extra features are
    noise or near-copies of x₁. The two real features stay, so the bound stays too.
    """
    lab = Lab(_("Features that tell nothing new"))
    backlog = Backlog(lab, padded_auc)
    name = distribution_menu(lab)
    kinds = {_("pure noise"): "noise", _("near-copies of x₁"): "copy"}
    kind = lab.choice(_("the extra features"), kinds)
    rows = lab.choice(_("training rows"), {with_thousands(count): count for count in ROW_COUNTS})
    plot = _AucPlot(lab)

    @lab.draw
    def draw() -> str:
        aucs = backlog.ready(_tasks(name.value, kind.value, rows.value))
        best_auc = optimum(name.value, overlap=1.0).bound.auc
        spreads = plot.update(aucs, best_auc)
        return _describe(spreads) + sentences(backlog.note)

    return lab


def _tasks(name: str, kind: str, rows: int) -> list[_Task]:
    """Return the tasks sample by sample, so that whole curves appear early."""
    tasks = []
    for seed in range(SAMPLES):
        for extra_features in EXTRA_FEATURES:
            for method in METHODS:
                tasks.append(_Task(method, name, kind, extra_features, rows, seed))
    return tasks


def _describe(spreads: _Spreads) -> str:
    changes = []
    for method in METHODS:
        if (method, LAST_POSITION) in spreads:
            _least, median_before, _largest = spreads[method, 0]
            _least, median_after, _largest = spreads[method, LAST_POSITION]
            change = fill(
                "{name} {before} → {after}",
                name=_(METHOD_NAMES[method]),
                before=number(median_before),
                after=bold(number(median_after)),
            )
            changes.append(change)
    heading = _("Median AUC with no extra features, and with {n}:").format(n=max(EXTRA_FEATURES))
    return sentences(heading, listing(changes))


class _AucPlot:
    """Each method's AUCs as a curve with a band, under the line of the bound."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "The AUC of three methods against the number of extra features, under the bound. "
            "Curves are medians of five samples, and bands reach from the best to the worst."
        )
        xlim = (-0.15, LAST_POSITION + 0.15)
        axes = lab.axes(description, 640, 340, xlim=xlim, ylim=(0.42, 0.97))
        axes.set(xlabel=_("extra features, beside the two real ones"), ylabel=_("AUC on new rows"))
        axes.set_xticks(range(len(EXTRA_FEATURES)), map(str, EXTRA_FEATURES))
        self._bands = Bands(axes, METHODS)
        self._bound_line = moving_line(axes, label=_("bound"), **BOUND_LOOK)
        legend_above(axes, 4)

    def update(self, aucs: dict[_Task, float], best_auc: float) -> _Spreads:
        """Redraw the picture, and return the spreads that it shows."""
        self._bound_line.set_data([-1, LAST_POSITION + 1], [best_auc, best_auc])
        return self._bands.update(
            (task.method, EXTRA_FEATURES.index(task.extra_features), auc)
            for task, auc in aucs.items()
        )
