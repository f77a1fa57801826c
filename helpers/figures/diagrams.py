"""Diagrams of the neuron, and of the chain rule through it."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from helpers.language import _
from helpers.live.still import Picture
from helpers.plots.style import GREEN, INK, new_figure


def _board(width: int, height: int) -> tuple[Figure, Axes]:
    """Bare axes whose unit is a pixel."""
    figure = new_figure(width, height)
    figure.set_layout_engine("none")
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(0, height))
    axes.set_axis_off()
    return figure, axes


def _node(axes: Axes, x: float, y: float, text: str, shape: str = "round,pad=0.55") -> Text:
    box = {"boxstyle": shape, "facecolor": "#F1EFF7", "edgecolor": INK}
    return axes.text(x, y, text, ha="center", va="center", size=11, bbox=box)


def _link(axes: Axes, start: Text, end: Text) -> None:
    ends = {"patchA": start.get_bbox_patch(), "patchB": end.get_bbox_patch()}
    arrow = {"arrowstyle": "-|>", "color": INK, "linewidth": 1.3, **ends}
    axes.annotate("", end.get_position(), start.get_position(), arrowprops=arrow)


def _note(axes: Axes, x: float, y: float, text: str, colour: str = INK, size: float = 9) -> None:
    axes.text(x, y, text, ha="center", va="center", color=colour, size=size)


def neuron_diagram() -> Picture:
    figure, axes = _board(680, 220)
    total = _node(axes, 340, 105, "z = w₁x₁ + w₂x₂ + b")
    squash = _node(axes, 520, 105, "a = tanh z")
    inputs = (
        (_("tooth size"), "x₁", "w₁", 175),
        (_("eye size"), "x₂", "w₂", 105),
        (_("always"), "1", "b", 35),
    )
    for words, symbol, weight, y in inputs:
        _link(axes, _node(axes, 120, y, symbol, "circle,pad=0.45"), total)
        axes.text(92, y, words, ha="right", va="center")
        _note(axes, 195, 105 + 0.66 * (y - 105) + 14, "× " + weight, GREEN, 11)
    _link(axes, total, squash)
    _link(axes, squash, _node(axes, 635, 105, "±1", "circle,pad=0.45"))
    for x, words in ((340, _("net input")), (520, _("activation")), (635, _("verdict"))):
        _note(axes, x, 143, words)
    description = _(
        "A neuron. Tooth size and eye size are multiplied by their weights and added to the bias, "
        "giving z. The tanh turns z into the activation a, whose sign is the verdict."
    )
    return Picture(figure, description)


def chain_rule() -> Picture:
    figure, axes = _board(700, 150)
    stages = {35: "w₁", 215: "z = w₁x₁ + w₂x₂ + b", 425: "a = tanh z", 615: "Cₓ = ½(t − a)²"}
    nodes = [_node(axes, x, 100, text) for x, text in stages.items()]
    factors = {88: ("∂z/∂w₁", "x₁"), 345: ("∂a/∂z", "1 − a²"), 512: ("∂Cₓ/∂a", "−(t − a)")}
    for i, (x, (name, value)) in enumerate(factors.items()):
        _link(axes, nodes[i], nodes[i + 1])
        axes.plot([x, x], [92, 68], color=GREEN, linewidth=0.8, linestyle=":")
        _note(axes, x, 42, f"{name}\n= {value}", GREEN, 11)
    description = _(
        "A chain from w₁ through z and a to the cost. Its three links multiply a small change by "
        "x₁, by 1 − a², and by −(t − a)."
    )
    return Picture(figure, description)
