"""Lesson 9: choose the weight decay for the biopsies by cross-validation."""

from typing import Any

import numpy as np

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

DECAYS, FOLDS, EPOCHS = np.logspace(-5, 0, 11), 5, 250


def fold_costs(seed: int) -> Work[Array]:
    """[fold, (training, validation), λ], for the biopsies' training rows. All λ train at once."""
    data, network = biopsies().split()[0], perceptron(30, (4,), cost=CROSS_ENTROPY)
    start = np.tile(network.random_weights(np.random.default_rng(0)), (len(DECAYS), 1))
    fold_of, gradient, costs = (
        stratified_folds(data.X, data.t, FOLDS, seed),
        with_decay(network, DECAYS[:, np.newaxis]),
        [],
    )
    for fold in range(FOLDS):
        held_out = fold_of == fold
        inputs = with_ones(Scaling.learn(data.X[~held_out]).apply(data.X))
        parts = [(inputs[part], data.t[part]) for part in (~held_out, held_out)]
        weights = (yield from record_history(gradient, Adam(0.03), start, parts[0], EPOCHS))[-1]
        costs.append([network.mean_cost(weights, *part) for part in parts])
    return np.array(costs)


def cross_validation() -> Lab:
    """Sliders for λ and for the fold that stands out."""
    lab = Lab(_("Five folds choose λ"))
    backlog = Backlog(lab, fold_costs, max_cached=4)
    decay = lab.log_slider(_("decay λ"), DECAYS[0], DECAYS[-1], DECAYS[0], steps=2)
    chosen = lab.slider(_("fold that validates"), 1, FOLDS, 1, step=1)
    seed = SeedButton(lab, _("Deal again"))
    description = _(
        "Five rounds, in each of which a different fifth of the rows validates and the other four "
        "train. The test rows stand apart."
    )
    plan = lab.axes(
        description, 330, 320, xlim=(0.3, 8.1), ylim=(FOLDS + 0.6, 0.4), ylabel=_("round")
    )
    plan.set_xticks([*range(1, FOLDS + 1), 7], [*map(str, range(1, FOLDS + 1)), _("test rows")])
    plan.set(xlabel=_("fold"), yticks=range(1, FOLDS + 1))
    folds, rounds = np.indices((FOLDS, FOLDS)) + 1
    tiles: dict[str, Any] = {"linestyle": "", "marker": "s", "markersize": 19}
    plan.plot(
        folds[folds != rounds],
        rounds[folds != rounds],
        color=GREEN,
        alpha=0.35,
        label=_("trains"),
        **tiles,
    )
    plan.plot(
        folds[folds == rounds], rounds[folds == rounds], color=PURPLE, label=_("validates"), **tiles
    )
    plan.axvspan(6.1, 7.9, color="#E4E4E4")
    plan.text(7, 3, _("locked\naway"), ha="center", va="center")
    legend_above(plan, 2)
    for handle in plan.get_legend().get_lines():  # type: ignore[union-attr]
        handle.set_markersize(9)
    outline = moving_line(plan, linewidth=1.4)

    description = _(
        "The validation cost against λ for each of the five folds, and their mean, which is lowest "
        "at a middling λ. The training cost only rises with λ."
    )
    axes = lab.axes(description, 460, 320, ylim=(0, 0.5), ylabel=_("mean cost"))
    log_axis(axes, "x", DECAYS[0] / 1.5, DECAYS[-1] * 1.5, _("decay λ"))
    others = moving_line(axes, color=GREY, linewidth=0.7, label=_("validation, other folds"))
    own = moving_line(axes, color=INK, linewidth=1.2, label=_("validation, this fold"))
    mean = moving_line(
        axes, color=PURPLE, linewidth=2.6, dashes=(3, 1), label=_("validation, mean")
    )
    training = moving_line(axes, color=GREEN, label=_("training, mean"))
    mark = moving_marks(axes, "s", color=PURPLE, markersize=9)
    legend_above(axes, 2)

    @lab.draw
    def draw() -> str:
        if not (done := backlog.ready([(seed.value,)])):
            return sentences(backlog.note)
        (costs,), fold = done.values(), chosen.value - 1
        at, validation = np.abs(np.log(DECAYS / decay.value)).argmin(), costs[:, 1]
        outline.set_data(
            [0.45, 5.55, 5.55, 0.45, 0.45], chosen.value + 0.42 * np.array([1, 1, -1, -1, 1])
        )
        others.set_data(*with_gaps(DECAYS, np.delete(validation, fold, axis=0)))
        own.set_data(DECAYS, validation[fold])
        mean.set_data(DECAYS, means := validation.mean(axis=0))
        training.set_data(DECAYS, costs[:, 0].mean(axis=0))
        mark.set_data([DECAYS[at]], [means[at]])
        results = _(
            "At λ = {decay}, the five validation costs are {costs}, and their mean is {mean}."
        )
        votes = _("Fold {fold} alone would choose λ = {own}. The mean chooses λ = {best}.")
        listed = ", ".join(map(number, validation[:, at]))
        favourites = {"own": DECAYS[validation[fold].argmin()], "best": DECAYS[means.argmin()]}
        return sentences(
            fill(results, decay=scientific(DECAYS[at]), costs=listed, mean=bold(number(means[at])))
        ) + sentences(
            fill(votes, fold=fold + 1, **{k: scientific(v) for k, v in favourites.items()})
        )

    return lab
