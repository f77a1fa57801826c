"""The lessons' illustrations. `Picture(figure, description)` shows one of your own."""

from helpers.figures.animals import mistakes_and_cost, named_animals, walking_downhill
from helpers.figures.curves import bowl_and_ravine, tanh_curve, tanh_slope
from helpers.figures.diagrams import chain_rule, neuron_diagram
from helpers.live.still import Picture

__all__ = [
    "Picture",
    "bowl_and_ravine",
    "chain_rule",
    "mistakes_and_cost",
    "named_animals",
    "neuron_diagram",
    "tanh_curve",
    "tanh_slope",
    "walking_downhill",
]
