"""The lab that chooses the weight decay for the biopsies by cross-validation."""

from typing import Any, NamedTuple

import numpy as np
from markupsafe import Markup

from helpers.arrays import Array
from helpers.datasets.catalogue import biopsies
from helpers.datasets.scaling import Scaling
from helpers.datasets.splitting import stratified_folds
from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, scientific, sentences
from helpers.labs.seed_button import SeedButton
from helpers.language import _
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.decay import with_decay
from helpers.networks.experiment import record_history
from helpers.networks.network import perceptron, with_ones
from helpers.networks.optimizers import Adam
from helpers.plots.style import (
    GREEN,
    GREY,
    INK,
    PURPLE,
    legend_above,
    log_axis,
    moving_line,
    moving_marks,
    with_gaps,
)
from helpers.work import Work

DECAYS = np.logspace(-5, 0, 11)
FOLDS = 5
EPOCHS = 250


class FoldCosts(NamedTuple):
    """The final costs on the training and on the validation rows, each as an array [fold, λ]."""

    training: Array
    validation: Array


def cross_validation() -> Lab:
    """Show how five-fold cross-validation chooses the weight decay λ of a net for the biopsies.

    The sliders choose the λ whose costs are listed, and the fold that is highlighted.
    """
    lab = Lab(_("Five folds choose λ"))
    backlog = Backlog(lab, fold_costs, max_cached=4)
    decay = lab.log_slider(_("decay λ"), DECAYS[0], DECAYS[-1], DECAYS[0], steps=2)
    fold_number = lab.slider(_("fold that validates"), 1, FOLDS, 1, step=1)
    seed = SeedButton(lab, _("Deal again"))
    diagram = _FoldDiagram(lab)
    cost_plot = _CostPlot(lab)

    @lab.draw
    def draw() -> str:
        task = (seed.value,)
        costs = backlog.ready([task]).get(task)
        if costs is None:
            return sentences(backlog.note)
        fold = fold_number.value - 1
        decay_index = int(np.abs(np.log(DECAYS / decay.value)).argmin())
        diagram.highlight(fold_number.value)
        cost_plot.update(costs, fold, decay_index)
        return _describe(costs.validation, fold, decay_index)

    return lab


def fold_costs(seed: int) -> Work[FoldCosts]:
    """Cross-validate every λ on the biopsies' training rows, and return the costs.

    The `seed` fixes how the rows are dealt into folds. The starting weights are always the same.
    """
    data, _test = biopsies().split()
    fold_of_row = stratified_folds(data.X, data.t, FOLDS, seed)
    network = perceptron(30, (4,), cost=CROSS_ENTROPY)
    # All λ train in one pass, as weights[λ, parameter].
    start = np.tile(network.random_weights(np.random.default_rng(0)), (len(DECAYS), 1))
    gradient = with_decay(network, DECAYS[:, np.newaxis])
    training_costs = []
    validation_costs = []
    for fold in range(FOLDS):
        held_out = fold_of_row == fold
        scaling = Scaling.learn(data.X[~held_out])
        inputs = with_ones(scaling.apply(data.X))
        training = (inputs[~held_out], data.t[~held_out])
        validation = (inputs[held_out], data.t[held_out])
        history = yield from record_history(gradient, Adam(0.03), start, training, EPOCHS)
        weights = history[-1]
        training_costs.append(network.mean_cost(weights, *training))
        validation_costs.append(network.mean_cost(weights, *validation))
    return FoldCosts(np.array(training_costs), np.array(validation_costs))


class _FoldDiagram:
    """A tile for each round and fold, which shows whether the fold trains or validates."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "Five rounds, in each of which a different fifth of the rows validates and the other "
            "four train. The test rows stand apart."
        )
        axes = lab.axes(
            description, 330, 320, xlim=(0.3, 8.1), ylim=(FOLDS + 0.6, 0.4), ylabel=_("round")
        )
        fold_numbers = range(1, FOLDS + 1)
        test_x = 7
        axes.set_xticks([*fold_numbers, test_x], [*map(str, fold_numbers), _("test rows")])
        axes.set(xlabel=_("fold"), yticks=fold_numbers)

        folds, rounds = np.indices((FOLDS, FOLDS)) + 1
        validates = folds == rounds
        trains = ~validates
        tile: dict[str, Any] = {"linestyle": "", "marker": "s", "markersize": 19}
        axes.plot(folds[trains], rounds[trains], color=GREEN, alpha=0.35, label=_("trains"), **tile)
        axes.plot(folds[validates], rounds[validates], color=PURPLE, label=_("validates"), **tile)
        axes.axvspan(6.1, 7.9, color="#E4E4E4")
        axes.text(test_x, 3, _("locked\naway"), ha="center", va="center")

        legend_above(axes, 2)
        legend = axes.get_legend()
        assert legend is not None
        for sample in legend.get_lines():
            sample.set_markersize(9)
        self._outline = moving_line(axes, linewidth=1.4)

    def highlight(self, round_number: int) -> None:
        left = 0.45
        right = 5.55
        top = round_number - 0.42
        bottom = round_number + 0.42
        self._outline.set_data([left, right, right, left, left], [bottom, bottom, top, top, bottom])


class _CostPlot:
    """The validation cost of each fold against λ, and the means of both costs."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "The validation cost against λ for each of the five folds, and their mean, which is "
            "lowest at a middling λ. The training cost only rises with λ."
        )
        axes = lab.axes(description, 460, 320, ylim=(0, 0.5), ylabel=_("mean cost"))
        log_axis(axes, "x", DECAYS[0] / 1.5, DECAYS[-1] * 1.5, _("decay λ"))
        self._other_folds = moving_line(
            axes, color=GREY, linewidth=0.7, label=_("validation, other folds")
        )
        self._chosen_fold = moving_line(
            axes, color=INK, linewidth=1.2, label=_("validation, this fold")
        )
        self._validation_mean = moving_line(
            axes, color=PURPLE, linewidth=2.6, dashes=(3, 1), label=_("validation, mean")
        )
        self._training_mean = moving_line(axes, color=GREEN, label=_("training, mean"))
        self._mark = moving_marks(axes, "s", color=PURPLE, markersize=9)
        legend_above(axes, 2)

    def update(self, costs: FoldCosts, fold: int, decay_index: int) -> None:
        others = np.delete(costs.validation, fold, axis=0)
        means = costs.validation.mean(axis=0)
        self._other_folds.set_data(*with_gaps(DECAYS, others))
        self._chosen_fold.set_data(DECAYS, costs.validation[fold])
        self._validation_mean.set_data(DECAYS, means)
        self._training_mean.set_data(DECAYS, costs.training.mean(axis=0))
        self._mark.set_data([DECAYS[decay_index]], [means[decay_index]])


def _describe(validation_costs: Array, fold: int, decay_index: int) -> Markup:
    """Return the costs at the chosen λ, and which λ the fold and the mean would choose."""
    means = validation_costs.mean(axis=0)
    results = fill(
        _("At λ = {decay}, the five validation costs are {costs}, and their mean is {mean}."),
        decay=scientific(DECAYS[decay_index]),
        costs=", ".join(number(cost) for cost in validation_costs[:, decay_index]),
        mean=bold(number(means[decay_index])),
    )
    choices = fill(
        _("Fold {fold} alone would choose λ = {own}. The mean chooses λ = {best}."),
        fold=fold + 1,
        own=scientific(DECAYS[validation_costs[fold].argmin()]),
        best=scientific(DECAYS[means.argmin()]),
    )
    return sentences(results) + sentences(choices)
