"""The lab that stores real digits. They overlap, and so Hebb's rule holds very few of them."""

import numpy as np
from markupsafe import Markup

from helpers.arrays import Array
from helpers.datasets.recurrent import mean_digits
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.networks import hopfield
from helpers.plots.pixels import Mosaic

DIGITS = 10
SIDE = 8  # of a digit's picture, in pixels
PIXELS = SIDE**2


def digits() -> Lab:
    """Show which handwritten digits a Hopfield net can hold, by Hebb's or the projection rule.

    There is a switch for each digit. Every recall starts in the stored digit itself.
    """
    patterns = mean_digits().reshape(DIGITS, PIXELS).astype(float)
    lab = Lab(_("Ten digits, too much alike"))
    lab.new_row(_("Store"))
    switches = [lab.switch(str(digit), value=digit in (0, 1)) for digit in range(DIGITS)]
    lab.new_row()
    rules = {_("Hebb's rule"): hopfield.hebb, _("the projection rule"): projection_rule}
    rule = lab.choice(_("weights by"), rules)
    mosaic = _add_mosaic(lab)

    @lab.draw
    def draw() -> str:
        chosen = [digit for digit, switch in enumerate(switches) if switch.value]
        stored = patterns[chosen]
        final_states = _recall_each(rule.value(stored), stored) if chosen else []
        pictures = {}
        for digit, pattern, state in zip(chosen, stored, final_states, strict=True):
            pictures[digit] = pattern
            pictures[DIGITS + digit] = state  # in the second row
        mosaic.update(pictures)
        return _describe(rule.label, stored, final_states)

    return lab


def projection_rule(patterns: Array) -> Array:
    """Return the least weights with w @ p = p for all `patterns`, with the diagonal set to 0.

    They are scaled up and rounded, because a tie is exactly 0 only with whole numbers.
    """
    projection = np.linalg.pinv(patterns) @ patterns
    w = (projection * 2**20).round()
    above_diagonal = np.triu(w, 1)
    return np.asarray(above_diagonal + above_diagonal.T)  # exactly symmetric, despite rounding


def _recall_each(w: Array, patterns: Array) -> list[Array]:
    """Return the state in which the net comes to rest from each pattern."""
    rng = np.random.default_rng(0)
    final_states = []
    for pattern in patterns:
        states = [pattern, *hopfield.one_at_a_time(w, pattern, rng)]
        final_states.append(states[-1])
    return final_states


def _add_mosaic(lab: Lab) -> Mosaic:
    description = _("Above, the stored digits. Below each, the state in which it comes to rest.")
    axes = lab.axes(description, 820, 200)
    mosaic = Mosaic(axes, SIDE, rows=2, columns=DIGITS)
    axes.set_xticks(mosaic.middles(), [str(digit) for digit in range(DIGITS)])
    axes.set_yticks([4, 13], [_("stored"), _("at rest")])  # the middles of the two rows
    axes.tick_params(length=0)
    return mosaic


def _describe(rule_name: str, stored: Array, final_states: list[Array]) -> Markup:
    is_stable = [
        np.array_equal(pattern, state) for pattern, state in zip(stored, final_states, strict=True)
    ]
    stability = fill(
        _("With {rule}, {stable} of {count} stored digits are stable."),
        rule=rule_name,
        stable=bold(is_stable.count(True)),
        count=len(stored),
    )
    if len(stored) < 2:
        return sentences(stability)
    overlaps = stored @ stored.T / PIXELS
    each_pair_once = np.triu_indices(len(stored), 1)
    mean_overlap = number(overlaps[each_pair_once].mean())
    return sentences(stability, fill(_("Their mean overlap is {overlap}."), overlap=mean_overlap))
