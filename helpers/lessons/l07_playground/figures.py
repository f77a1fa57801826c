"""The illustrations of lesson 7."""

from dataclasses import replace

import numpy as np

from helpers.classifiers.base import Classifier
from helpers.datasets.dataset import Dataset
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.plots.regions import Regions
from helpers.plots.style import new_figure


def boundary(model: Classifier, data: Dataset, reach: float | None = None) -> Picture:
    """Show a model's output as colour, its decision boundary, and the points of both classes.

    Parameters
    ----------
    model : Classifier
        A fitted model of two features, such as the playground's `model()`.
    data : Dataset
        The points to draw. They must have exactly two features.
    reach : float, optional
        A positive number: both axes then run from -`reach` to `reach`. Without it, the picture
        shows the region of the data.
    """
    feature_count = data.X.shape[1]
    if feature_count != 2:
        message = _("A picture needs two features, but the data has {count}.")
        raise ValueError(message.format(count=feature_count))
    if reach:
        data = replace(data, extent=np.array([[-reach, -reach], [reach, reach]], dtype=float))
    figure = new_figure(380, 380)
    plane = Regions(figure.add_subplot(), data, size=0.55, cells=150)
    plane.update(model.decision_function(plane.places))
    plane.add_legend()
    description = _("The points of both classes, on the colours and the boundary of the model.")
    return Picture(figure, description)
