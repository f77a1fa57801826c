"""Lesson 11: move and stretch two Gaussians, and set Fisher's line against the optimum."""

from statistics import NormalDist

import numpy as np

from helpers.datasets.densities import Distribution, gaussian
from helpers.evaluation.exact import Integral
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.plots.contours import trace
from helpers.plots.densities import DensityLines
from helpers.plots.plane import Points
from helpers.plots.roc import BOUND_LOOK, frame_roc, method_look, show_roc
from helpers.plots.style import INK, legend_above, moving_line

FIRST_MEANS = np.array([[0.6, 0.6], [-0.6, -0.4]])
NORMAL = NormalDist()
CUTS = np.linspace(-6, 6, 200)  # in deviations of the background


def gaussians() -> Lab:
    """Both methods get the true means and covariances, so no sample blurs the comparison."""
    lab, means, shapes, held = Lab(_("Fisher against the optimum")), FIRST_MEANS.copy(), [], 0
    for heading in (_("Signal"), _("Background")):
        lab.new_row(heading)
        length = lab.slider(_("length"), 0.3, 1.6, 1.1, step=0.1)
        width = lab.slider(_("width"), 0.3, 1.6, 0.6, step=0.1)
        shapes.append((length, width, lab.slider(_("tilt, in degrees"), -90, 90, 0, step=5)))
    lab.new_row()
    lab.on_reset = lambda: np.copyto(means, FIRST_MEANS)

    def classes() -> Distribution:
        pairs = zip(means, shapes, strict=True)
        return Distribution(*(gaussian(mean, *(s.value for s in shape)) for mean, shape in pairs))

    def drag(pointer: Pointer) -> None:
        nonlocal held
        if pointer.pressed:
            held = int(np.linalg.norm(means - pointer.position, axis=1).argmin())
        means[held] = (pointer.position.clip(-2, 2) * 5).round() / 5

    description = _(
        "Contours of two Gaussians, Fisher's straight boundary, and the boundary f = g. The "
        "pointer moves the nearer mean."
    )
    axes = lab.axes(description, 400, 390)
    lines, centres = DensityLines(axes, classes()), Points(axes, 1.3)
    straight = moving_line(axes, **method_look("Fisher", marker="", linestyle="-", linewidth=3))
    curved = moving_line(axes, color=INK, linewidth=1.3, label="f = g")
    legend_above(axes, 2)
    lab.on_pointer(axes, drag)
    x = np.linspace(*axes.get_xlim(), 70)
    places = np.stack(np.meshgrid(x, x), axis=-1).reshape(-1, 2)
    description = _("The ROC curves of Fisher's discriminant and of f/g.")
    frame_roc(axes := lab.axes(description, 380, 390, box_aspect=1))
    own = moving_line(axes, **method_look("Fisher", marker="", linestyle="-", linewidth=3))
    best = moving_line(axes, label=_("the bound, f/g"), **BOUND_LOOK)
    legend_above(axes, 1)

    @lab.draw
    def draw() -> str:
        known, gap = classes(), means[0] - means[1]
        u = np.linalg.solve(known.f.covariance + known.g.covariance, gap)
        lines.update(known)
        centres.update(means, np.array([1.0, -1.0]))
        for line, z in (
            (straight, (places - means.mean(axis=0)) @ u),
            (curved, known.log_ratio(places).round(9)),
        ):
            line.set_data(*trace(x, x, z.reshape(len(x), -1), [0]))
        integral, J = Integral(known, 170), float(u @ gap)
        bound = integral.roc(integral.log_ratio)
        show_roc(best, bound.alpha, bound.efficiency)
        sigma_s, sigma_b = (np.sqrt(u @ part.covariance @ u) for part in (known.f, known.g))
        # The projection of a Gaussian is a Gaussian, and its means are J apart.
        passed = [-CUTS, (J - sigma_b * CUTS) / sigma_s if J else -CUTS]
        own.set_data(*np.vectorize(NORMAL.cdf)(passed))
        text = _("J = {J}. Fisher's AUC is {own}, and the bound is {best}.")
        aucs = {"own": NORMAL.cdf(np.sqrt(J)), "best": max(bound.auc, NORMAL.cdf(np.sqrt(J)))}
        return sentences(
            fill(text, J=number(J), **{key: bold(number(v, 3)) for key, v in aucs.items()}),
            "" if J else _("The means coincide, so Fisher has no direction and no boundary."),
        )

    return lab
