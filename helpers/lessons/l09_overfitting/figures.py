"""The illustrations of lesson 9."""

from dataclasses import replace

from helpers.classifiers.mlp import MLP
from helpers.datasets import shapes
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.plots.regions import Regions
from helpers.plots.style import new_figure


def three_fits() -> Picture:
    """Show an underfitted, a good and an overfitted boundary for the same 100 noisy points."""
    data = shapes.draw("moons", rows=100, noise=0.7)
    plain = MLP(activation="tanh", learning_rate=0.02, restarts=1, validation_share=0, decay=0)
    models = {
        _("underfitted: one neuron"): replace(plain, hidden=(), epochs=200),
        _("about right: 2-8-1"): replace(plain, hidden=(8,), epochs=300, decay=0.003),
        _("overfitted: 2-32-32-1"): replace(plain, hidden=(32, 32), epochs=600),
    }
    figure = new_figure(840, 300)
    for axes, (title, model) in zip(figure.subplots(1, 3), models.items(), strict=True):
        model.fit(data.X, data.t)
        plane = Regions(axes, data, size=0.7, cells=150)
        plane.update(model.decision_function(plane.places))
        axes.set_title(title)
    description = _(
        "Three boundaries for the same 100 noisy points: a straight line, a smooth wave, and a "
        "contorted curve that reaches around single points."
    )
    return Picture(figure, description)
