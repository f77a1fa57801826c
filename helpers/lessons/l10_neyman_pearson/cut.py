"""The lab `cut`: drag a cut through two Gaussians, and see what it keeps and what it loses."""

from statistics import NormalDist

import numpy as np

from helpers.exercises.calling import Function
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.language import _
from helpers.lessons.shared.cut_lab import CutView, ScoreDistribution

REACH = 6.0  # the axis and the sliders run from -REACH to +REACH
NOTCHES_PER_UNIT = 20  # of the sliders, so that the pointer sets the same values
SIGNAL = NormalDist(mu=1, sigma=1)
BACKGROUND_TO_ONE_SIDE = NormalDist(mu=-1, sigma=np.sqrt(5 / 3))
BACKGROUND_ALL_AROUND = NormalDist(mu=0.5, sigma=3)


def cut(purity: Function | None = None) -> Lab:
    """Show what a cut on a score keeps of a Gaussian signal and a Gaussian background.

    The pictures are the two densities, the ROC curve, and 1,000 events sorted by the cut. The
    read-out gives α, β, the efficiency and the purity.

    Parameters
    ----------
    purity : callable, optional
        Your `purity(efficiency, alpha, share)`, which then computes the purity in the read-out.
        It gets three numbers from 0 to 1, and must return one number.
    """
    lab = Lab(_("Where would you cut?"))
    low = lab.slider(_("keep above"), -REACH, REACH, 0)
    high = lab.slider(_("and below (6 is no limit)"), -REACH, REACH, REACH)
    signal_percent = lab.slider(_("signal's share, in %"), 1, 99, 50, step=1)
    cases = {
        _("to one side"): _gaussian_scores(SIGNAL, BACKGROUND_TO_ONE_SIDE),
        _("all around"): _gaussian_scores(SIGNAL, BACKGROUND_ALL_AROUND),
    }
    case = lab.choice(_("the background lies"), {name: name for name in cases})
    view = CutView(lab, REACH, max_density=0.47, purity=purity)
    dragged_slider = low

    def upper_cut() -> float:
        return float(high.value) if high.value < REACH else np.inf

    def drag(pointer: Pointer) -> None:
        nonlocal dragged_slider
        x, _y = pointer.position
        z = round(NOTCHES_PER_UNIT * x) / NOTCHES_PER_UNIT
        if pointer.pressed:
            upper_is_nearer = abs(z - upper_cut()) < abs(z - low.value)
            dragged_slider = high if upper_is_nearer else low
        dragged_slider.value = z

    lab.on_pointer(view.density_axes, drag)

    @lab.draw
    def draw() -> str:
        return view.update(cases[case.value], low.value, upper_cut(), signal_percent.value / 100)

    return lab


def _gaussian_scores(signal: NormalDist, background: NormalDist) -> ScoreDistribution:
    def shares_above(threshold: float) -> tuple[float, float]:
        alpha = 1 - background.cdf(threshold)
        efficiency = 1 - signal.cdf(threshold)
        return alpha, efficiency

    z = np.linspace(-REACH, REACH, 241)
    f = np.array([signal.pdf(score) for score in z])
    g = np.array([background.pdf(score) for score in z])
    # The ROC curve needs cuts beyond the picture to reach its two corners.
    roc_points = [shares_above(threshold) for threshold in 2 * z]
    roc_alpha, roc_efficiency = np.transpose(roc_points)
    return ScoreDistribution(z, f, g, shares_above, roc_alpha, roc_efficiency)
