"""Lessons 10 and 15: drag a cut through a score, and see what it keeps and what it loses."""

from statistics import NormalDist

import numpy as np

from helpers.arrays import Array
from helpers.exercises.calling import Function
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.language import _
from helpers.lessons.shared.cut_lab import CutLab, Scores

REACH = 6.0


def _gaussians(signal: NormalDist, background: NormalDist) -> Scores:
    def above(cut: float) -> Array:
        return np.array([1 - background.cdf(cut), 1 - signal.cdf(cut)])

    z = np.linspace(-REACH, REACH, 241)
    f, g = (np.array([part.pdf(at) for at in z]) for part in (signal, background))
    return Scores(z, f, g, above, np.transpose([above(cut) for cut in 2 * z]))


def cut(purity: Function | None = None) -> Lab:
    """Two Gaussians. The learner's `purity(efficiency, alpha, share)` may fill the read-out."""
    lab, signal = Lab(_("Where would you cut?")), NormalDist(1, 1)
    low = lab.slider(_("keep above"), -REACH, REACH, 0)
    high = lab.slider(_("and below (6 is no limit)"), -REACH, REACH, REACH)
    share = lab.slider(_("signal's share, in %"), 1, 99, 50, step=1)
    cases = {
        _("to one side"): _gaussians(signal, NormalDist(-1, np.sqrt(5 / 3))),
        _("all around"): _gaussians(signal, NormalDist(0.5, 3)),
    }
    case = lab.choice(_("the background lies"), {name: name for name in cases})
    frame, held = CutLab(lab, REACH, 0.47, purity), low

    def drag(pointer: Pointer) -> None:
        nonlocal held
        z = round(20 * pointer.position[0]) / 20
        if pointer.pressed:
            held = high if high.value < REACH and abs(z - high.value) < abs(z - low.value) else low
        held.value = z

    lab.on_pointer(frame.axes, drag)

    @lab.draw
    def draw() -> str:
        upper = high.value if high.value < REACH else np.inf
        return frame.update(cases[case.value], low.value, upper, share.value / 100)

    return lab
