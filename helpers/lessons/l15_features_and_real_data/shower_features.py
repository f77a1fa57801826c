"""Lesson 15: the features of the MAGIC telescope, and ROC curves at a physicist's small α."""

import numpy as np

from helpers.datasets.catalogue import showers
from helpers.datasets.preparation import Preparation
from helpers.evaluation.curves import auc
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import N_, _
from helpers.plots.scores import ClassHistograms
from helpers.plots.style import legend_above

MEANINGS = {
    "fLength": N_("the length of the image, in mm"),
    "fWidth": N_("the width of the image, in mm"),
    "fSize": N_("the logarithm of its total light"),
    "fConc": N_("the share of the light in its two brightest pixels"),
    "fConc1": N_("the share of the light in its brightest pixel"),
    "fAsym": N_("how far the brightest pixel lies from its middle, lengthwise, in mm"),
    "fM3Long": N_("how lopsided it is along its length, in mm"),
    "fM3Trans": N_("how lopsided it is across, in mm"),
    "fAlpha": N_("the angle by which it misses the camera's centre, in degrees"),
    "fDist": N_("its distance from the camera's centre, in mm"),
}


def shower_features() -> Lab:
    """A menu of the ten features, as measured or as normalised by rank. Training rows only."""
    lab, data = Lab(_("What the telescope measures")), showers().split()[0]
    tables = data.X, Preparation.learn(data.X, rank_normalize=True).apply(data.X)
    column = lab.choice(_("feature"), {name: i for i, name in enumerate(data.feature_names)})
    by_rank = lab.switch(_("normalise by rank"))
    description = _("A histogram of the chosen feature, for gamma rays and for hadrons.")
    axes = lab.axes(description, 600, 280, xlim=(-4, 6), ylim=(0, 1.05), yticks=[])
    axes.set(
        xlabel=_("standard deviations from the mean (the last bin holds all beyond)"),
        ylabel=_("share of the class"),
    )
    histograms = ClassHistograms(axes, (data.signal, data.background))
    legend_above(axes, 2)

    @lab.draw
    def draw() -> str:
        x, name = tables[by_rank.value][:, column.value], data.feature_names[column.value]
        standard, alone = (x - x.mean()) / x.std(), auc(data.t, x)
        histograms.update(standard, data.t, np.linspace(-4, 6, 61), to_height=1)
        text = _("As a score by itself, with the better sign, it has the AUC {auc}.")
        tail = _("Its furthest value lies {far} standard deviations out.")
        return sentences(
            fill("{name}: {meaning}.", name=bold(name), meaning=_(MEANINGS[name]))
        ) + sentences(
            fill(text, auc=bold(number(max(alone, 1 - alone)))),
            fill(tail, far=bold(number(np.abs(standard).max(), 1))),
        )

    return lab
