"""The lab `shower_features`: a histogram of each feature of the MAGIC telescope."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import showers
from helpers.datasets.preparation import Preparation
from helpers.evaluation.curves import auc
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import N_, _
from helpers.plots.scores import ClassHistograms
from helpers.plots.style import legend_above

BIN_EDGES = np.linspace(-4, 6, 61)  # in standard deviations from the mean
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
    """Show how each of the MAGIC telescope's ten features is spread for gamma rays and hadrons.

    A feature can be shown as measured, or normalised by rank. The read-out says what it means,
    and gives its AUC. Only the training rows are used.
    """
    training, _test = showers().split()
    normalised_X = Preparation.learn(training.X, rank_normalize=True).apply(training.X)

    lab = Lab(_("What the telescope measures"))
    columns = {name: index for index, name in enumerate(training.feature_names)}
    column = lab.choice(_("feature"), columns)
    by_rank = lab.switch(_("normalise by rank"))
    histograms = _add_histograms(lab, class_names=(training.signal, training.background))

    @lab.draw
    def draw() -> str:
        X = normalised_X if by_rank.value else training.X
        values = X[:, column.value]
        standardised = (values - values.mean()) / values.std()
        histograms.update(standardised, training.t, BIN_EDGES, to_height=1)
        name = training.feature_names[column.value]
        return _describe(name, auc(training.t, values), standardised)

    return lab


def _add_histograms(lab: Lab, class_names: tuple[str, str]) -> ClassHistograms:
    description = _("A histogram of the chosen feature, for gamma rays and for hadrons.")
    axes = lab.axes(description, 600, 280, xlim=(-4, 6), ylim=(0, 1.05), yticks=[])
    axes.set(
        xlabel=_("standard deviations from the mean (the last bin holds all beyond)"),
        ylabel=_("share of the class"),
    )
    histograms = ClassHistograms(axes, class_names)
    legend_above(axes, 2)
    return histograms


def _describe(name: str, feature_auc: float, standardised: Array) -> str:
    meaning = fill("{name}: {meaning}.", name=bold(name), meaning=_(MEANINGS[name]))
    quality = fill(
        _("As a score by itself, with the better sign, it has the AUC {auc}."),
        auc=bold(number(max(feature_auc, 1 - feature_auc))),
    )
    tail = fill(
        _("Its furthest value lies {far} standard deviations out."),
        far=bold(number(np.abs(standardised).max(), 1)),
    )
    return sentences(meaning) + sentences(quality, tail)
