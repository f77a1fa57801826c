"""Lessons 10 and 15: drag a cut through a score, and see what it keeps and what it loses."""

from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from helpers.arrays import Array
from helpers.classifiers.neuron import Neuron
from helpers.datasets.catalogue import biopsies
from helpers.evaluation.curves import roc
from helpers.evaluation.folds import out_of_fold
from helpers.exercises.calling import Function
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.language import _
from helpers.lessons.shared.cut_lab import CutLab, Scores
from helpers.plots.scores import histogram_outline

REACH = 6.0


def _gaussians(signal: NormalDist, background: NormalDist) -> Scores:
    def above(cut: float) -> Array:
        return np.array([1 - background.cdf(cut), 1 - signal.cdf(cut)])

    z = np.linspace(-REACH, REACH, 241)
    f, g = (np.array([part.pdf(at) for at in z]) for part in (signal, background))
    return Scores(z, f, g, above, np.transpose([above(cut) for cut in 2 * z]))


def _sample(t: Array, scores: Array, reach: float) -> Scores:
    def above(cut: float) -> Array:
        return np.array([np.mean(scores[own] > cut) for own in (t < 0, t > 0)])

    edges = np.linspace(-reach, reach, 41)
    (z, f), (_z, g) = (histogram_outline(scores[own], edges) for own in (t > 0, t < 0))
    return Scores(z, f, g, above, np.array(roc(t, scores)[1:]))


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


def working_point(t: ArrayLike | None = None, scores: ArrayLike | None = None) -> Lab:
    """The same for real `scores`. By default, a neuron's out-of-fold scores for the biopsies."""
    if t is None and scores is None:
        data = biopsies().split()[0]
        t, scores = data.t, out_of_fold(Neuron(), data.X, data.t)
    roc(targets := np.asarray(t), values := np.asarray(scores))  # it names what is wrong with them
    reach = float(f"{np.quantile(np.abs(values), 0.97):.1g}") or 1.0
    sample, lab = _sample(targets, values, reach), Lab(_("Choose a working point"))
    low = lab.slider(_("keep above"), -reach, reach, 0, step=reach / 100)
    first_share = int(np.clip(round(100 * np.mean(targets > 0)), 1, 99))
    share = lab.slider(_("signal's share, in %"), 1, 99, first_share, step=1)
    frame = CutLab(lab, reach, 1.08 * max(sample.f.max(), sample.g.max()))
    lab.on_pointer(frame.axes, lambda pointer: setattr(low, "value", pointer.position[0]))
    lab.draw(lambda: frame.update(sample, low.value, np.inf, share.value / 100))
    return lab
