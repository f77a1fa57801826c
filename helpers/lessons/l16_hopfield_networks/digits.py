"""Lesson 16: real digits overlap, and so Hebb's rule holds very few of them."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.recurrent import mean_digits
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.networks import hopfield
from helpers.networks.training import last
from helpers.plots.pixels import Mosaic


def projection_rule(patterns: Array) -> Array:
    """The least weights with w @ p = p for every pattern, without their diagonal."""
    w = (np.linalg.pinv(patterns) @ patterns * 2**20).round()  # whole numbers keep ties exact
    return np.asarray(np.triu(w, 1) + np.triu(w, 1).T)


def digits() -> Lab:
    """A switch for each digit. Every recall starts in the stored digit itself."""
    lab, patterns = Lab(_("Ten digits, too much alike")), mean_digits().reshape(10, -1) * 1.0
    lab.new_row(_("Store"))
    switches = [lab.switch(str(digit), digit < 2) for digit in range(10)]
    lab.new_row()
    rules = {_("Hebb's rule"): hopfield.hebb, _("the projection rule"): projection_rule}
    rule = lab.choice(_("weights by"), rules)
    description = _("Above, the stored digits. Below each, the state in which it comes to rest.")
    mosaic = Mosaic(axes := lab.axes(description, 820, 200), 8, 2, 10)
    axes.set_xticks(mosaic.middles(), map(str, range(10)))
    axes.set_yticks([4, 13], [_("stored"), _("at rest")])
    axes.tick_params(length=0)

    @lab.draw
    def draw() -> str:
        chosen = [digit for digit, switch in enumerate(switches) if switch.value]
        stored, rng = patterns[chosen], np.random.default_rng(0)
        w = rule.value(stored) if chosen else np.empty(0)
        rests = [last([p, *hopfield.one_at_a_time(w, p, rng)]) for p in stored]
        mosaic.update(dict(zip([*chosen, *np.add(chosen, 10)], [*stored, *rests], strict=True)))
        overlaps = (stored @ stored.T / 64)[np.triu_indices(len(chosen), 1)]
        stable = bold(sum(map(np.array_equal, stored, rests)))
        alike = _("Their mean overlap is {overlap}.")
        return sentences(
            fill(
                _("With {rule}, {stable} of {count} stored digits are stable."),
                rule=rule.label,
                stable=stable,
                count=len(chosen),
            ),
            fill(alike, overlap=number(overlaps.mean())) if len(overlaps) else "",
        )

    return lab
