"""The illustrations of lesson 7."""

from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes

from helpers.classifiers.base import Classifier
from helpers.datasets.dataset import Dataset
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.plots.regions import Regions
from helpers.plots.style import new_figure


def _show_model(axes: Axes, model: Classifier, data: Dataset, size: float) -> Regions:
    plane = Regions(axes, data, size, cells=150)
    plane.update(model.decision_function(plane.places))
    return plane


def boundary(model: Classifier, data: Dataset, reach: float | None = None) -> Picture:
    """The verdicts of a model of two features, around `data` or out to ±`reach`."""
    if data.X.shape[1] != 2:
        message = _("A picture needs two features, but the data has {count}.")
        raise ValueError(message.format(count=data.X.shape[1]))
    if reach:
        data = replace(data, extent=np.array([[-reach, -reach], [reach, reach]], dtype=float))
    figure = new_figure(380, 380)
    _show_model(figure.add_subplot(), model, data, 0.55).add_legend()
    return Picture(
        figure, _("The points of both classes, on the colours and the boundary of the model.")
    )
