"""Lesson 15: features that hold nothing new, and what they do to three methods."""

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.fisher import Fisher
from helpers.datasets.densities import distribution
from helpers.evaluation.comparison import usual_methods
from helpers.evaluation.curves import auc
from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, listing, number, sentences
from helpers.language import _, with_thousands
from helpers.lessons.shared.known_distributions import distribution_menu, truth
from helpers.plots.bands import Bands
from helpers.plots.roc import BOUND_LOOK, METHOD_NAMES
from helpers.plots.style import legend_above, moving_line
from helpers.work import Work, cached_results

METHODS, EXTRAS, SAMPLES, TEST_ROWS = ("Fisher", "SVM", "MLP"), (0, 2, 5, 10, 20, 50), 5, 3000
COPY_ERROR = 0.05


def padded(X: Array, kind: str, count: int, rng: np.random.Generator) -> Array:
    noise = rng.normal(size=(len(X), count))
    return np.hstack([X, noise if kind == "noise" else X[:, :1] + COPY_ERROR * noise])


@cached_results(1500)
def padded_auc(method: str, name: str, kind: str, count: int, rows: int, seed: int) -> Work[float]:
    X, t = distribution(name).draw(rows, seed + 1)
    test_X, test_t = yield from _test_rows(name)
    rng = np.random.default_rng(seed)
    # Fisher's plain formula shows the harm from which its default shrinkage protects.
    models = usual_methods(seed) | {"Fisher": Fisher(shrinkage=0)}
    model = yield from models[method].fit_steps(padded(X, kind, count, rng), t)
    return auc(test_t, model.decision_function(padded(test_X, kind, count, rng)))


@cached_results(4)
def _test_rows(name: str) -> Work[tuple[Array, Array]]:
    """Every hundredth of a large sample in the order of f/g: neither too easy, nor too hard."""
    X, t = distribution(name).draw(100 * TEST_ROWS, seed=0)
    blocks = []
    for block in np.split(X, 100):
        blocks.append(distribution(name).log_ratio(block))
        yield None
    ratios = np.concatenate(blocks)
    rows = np.lexsort((ratios, t))[50::100]
    return X[rows], t[rows]


def padding() -> Lab:
    """The two real features stay, so the bound stays too."""
    lab = Lab(_("Features that tell nothing new"))
    backlog, name = Backlog(lab, padded_auc), distribution_menu(lab)
    kind = lab.choice(
        _("the extra features"), {_("pure noise"): "noise", _("near-copies of x₁"): "copy"}
    )
    rows = lab.choice(_("training rows"), {with_thousands(n): n for n in (100, 300, 1000)})
    description = _(
        "The AUC of three methods against the number of extra features, under the bound. Curves "
        "are medians of five samples, and bands reach from the best to the worst."
    )
    axes = lab.axes(description, 640, 340, xlim=(-0.15, len(EXTRAS) - 0.85), ylim=(0.42, 0.97))
    axes.set(xlabel=_("extra features, beside the two real ones"), ylabel=_("AUC on new rows"))
    axes.set_xticks(range(len(EXTRAS)), map(str, EXTRAS))
    bands, limit = Bands(axes, METHODS), moving_line(axes, label=_("bound"), **BOUND_LOOK)
    legend_above(axes, 4)

    @lab.draw
    def draw() -> str:
        done = backlog.ready(
            (method, name.value, kind.value, count, rows.value, seed)
            for seed in range(SAMPLES)
            for count in EXTRAS
            for method in METHODS
        )
        spreads = bands.update((task[0], EXTRAS.index(task[3]), y) for task, y in done.items())
        limit.set_data([-1, len(EXTRAS)], [truth(name.value, 1.0)[1].auc] * 2)
        changes = (
            fill(
                "{name} {before} → {after}",
                name=_(METHOD_NAMES[method]),
                before=number(spreads[method, 0][1]),
                after=bold(number(spreads[method, len(EXTRAS) - 1][1])),
            )
            for method in METHODS
            if (method, len(EXTRAS) - 1) in spreads
        )
        heading = _("Median AUC with no extra features, and with {n}:").format(n=EXTRAS[-1])
        return sentences(heading, listing(changes)) + sentences(backlog.note)

    return lab
