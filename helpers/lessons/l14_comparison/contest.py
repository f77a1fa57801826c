"""Lesson 14: five methods on one sample, beside the true Neyman-Pearson boundary and bound."""

import numpy as np

from helpers.datasets.densities import distribution
from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, listing, number, sentences
from helpers.labs.seed_button import SeedButton
from helpers.language import _, with_thousands
from helpers.lessons.shared.known_distributions import distribution_menu, trial, truth
from helpers.plots.regions import Regions
from helpers.plots.roc import BOUND_LOOK, METHOD_NAMES, frame_roc, method_look, show_roc
from helpers.plots.style import legend_above, moving_line

MAX_POINTS = 100  # more would hide the boundaries


def contest() -> Lab:
    """Menus for the distribution and the rows, and a slider for the overlap."""
    lab = Lab(_("Five methods against the bound"))
    backlog, name = Backlog(lab, trial, max_cached=30), distribution_menu(lab)
    counts = {with_thousands(count): count for count in (10, 20, 50, 200, 500, 2000)}
    rows = lab.choice(_("training rows"), counts, 200)
    overlap = lab.slider(_("overlap"), 0.4, 1.6, 1, step=0.2)
    seed = SeedButton(lab, _("New sample"))
    description = _(
        "Six planes. The first shows f/g, and the others the boundary that each method has learnt, "
        "with the true boundary dashed."
    )
    titles = [_("the truth, f/g"), *map(_, METHOD_NAMES.values())]
    planes, dashes = [], []
    for axes, title in zip(lab.grid(description, 560, 400, 2, 3), titles, strict=True):
        planes.append(Regions(axes, distribution(name.value).sample(2), 0.42, cells=48))
        dashes.append(moving_line(axes, zorder=5, **BOUND_LOOK | {"linewidth": 0.9}))
        axes.set(title=title, xlabel="x₁", ylabel="x₂")
        axes.label_outer()
    description = _("The ROC curve of each method, and the bound that none can pass.")
    frame_roc(axes := lab.axes(description, 360, 400))
    curves = {
        m: moving_line(axes, **method_look(m, marker="", linewidth=1.4)) for m in METHOD_NAMES
    }
    limit = moving_line(axes, label=_("bound"), **BOUND_LOOK)
    legend_above(axes, 3)

    @lab.draw
    def draw() -> str:
        case = name.value, round(overlap.value, 1)
        known, bound = distribution(*case), truth(*case)[1]
        done = backlog.ready((method, *case, rows.value, seed.value) for method in METHOD_NAMES)
        results = {task[0]: result for task, result in done.items()}
        sample = known.draw(min(rows.value, MAX_POINTS), seed.value)
        planes[0].update(best := known.log_ratio(planes[0].places) / 2)
        show_roc(limit, bound.alpha, bound.efficiency)
        for plane in planes:
            plane.points.update(*sample)
        aucs, true_boundary = [], planes[0].trace(best, [0])
        for plane, line, method in zip(planes[1:], dashes[1:], METHOD_NAMES, strict=True):
            line.set_data(*true_boundary)
            model, curve = results.get(method, (None, None))
            plane.update(model.decision_function(plane.places) if model else np.zeros(len(best)))
            curves[method].set_data([], [])
            if curve:
                show_roc(curves[method], curve.alpha, curve.efficiency, 150)
                value = bold(number(curve.auc, 3))
                aucs.append(fill("{name} {auc}", name=_(METHOD_NAMES[method]), auc=value))
        first = fill(_("AUC: the bound is {auc}"), auc=bold(number(bound.auc, 3)))
        return sentences(listing([first, *aucs]), backlog.note)

    return lab
