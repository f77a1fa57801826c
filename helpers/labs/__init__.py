"""The interactive experiments. Each function makes a `Lab`, which a cell shows."""

from helpers.labs.batch_size import batches
from helpers.labs.cost_by_hand import cost
from helpers.labs.cost_slopes import slopes
from helpers.labs.cost_surface import surface
from helpers.labs.descent_steps import descent
from helpers.labs.feature_scales import scaling
from helpers.labs.gradient_arrow import gradient_map
from helpers.labs.lab import Lab
from helpers.labs.parabola_steps import parabola
from helpers.labs.penguin_species import penguins
from helpers.labs.rate_choice import learning_rate
from helpers.labs.shrinking_secant import secant
from helpers.labs.tooth_threshold import threshold

__all__ = [
    "Lab",
    "batches",
    "cost",
    "descent",
    "gradient_map",
    "learning_rate",
    "parabola",
    "penguins",
    "scaling",
    "secant",
    "slopes",
    "surface",
    "threshold",
]
