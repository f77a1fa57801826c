"""Lesson 1: set the neuron by hand, and watch what each animal costs."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import animals
from helpers.datasets.dataset import Dataset
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import (
    bold,
    factor,
    number,
    sentences,
    table,
    weighted_sum,
)
from helpers.language import _
from helpers.lessons.l01_cost_function.bar_plot import CostBars
from helpers.lessons.shared.remarks import cost_total, missing_boundary, mistake_count
from helpers.lessons.shared.weight_sliders import WeightSliders
from helpers.networks import neuron
from helpers.plots.plane import Plane
from helpers.plots.spotlight import Spotlight

COST_TO_BEAT = 0.25


def cost(animal_cost: Function | None = None) -> Lab:
    """Sliders for w₁, w₂ and b. The learner's `animal_cost(a, t)` may set the bars."""
    return _CostLab(LearnerFunction("animal_cost", animal_cost))


class _CostLab(Lab):
    def __init__(self, driver: LearnerFunction) -> None:
        super().__init__(_("Set the neuron by hand"))
        self._sets = {False: animals(), True: animals(exceptions=True)}
        self._driver, self._followed = driver, 0
        self._weights = WeightSliders(self, (0.5, 0.5, -1.75), limit=4)
        self._exceptions = self.switch(_("add four exceptions"))
        plane = _(
            "The animals by tooth size and eye size, on a colour field of the neuron's activation. "
            "A line marks the boundary, and rings mark the mistakes."
        )
        bars = _("One bar for each animal's cost, from 0 to 2. The exceptions are listed last.")
        self._plane = Plane(self.axes(plane, 430, 400), self._data, columns=4)
        self._spotlight = Spotlight(self._plane.axes)
        self._bars = CostBars(self.axes(bars, 330, 400), self._sets[True], len(self._data.t))
        if not driver.is_own:
            self._bars.mark_verdicts()
        self.on_change(self._exceptions, self._let_go_of_exception)
        self.on_pointer(self._plane.axes, self._follow)
        self.on_reset = lambda: setattr(self, "_followed", 0)
        self.draw(self._show)

    @property
    def _data(self) -> Dataset:
        return self._sets[self._exceptions.value]

    def _let_go_of_exception(self) -> None:
        if self._followed >= len(self._data.t):
            self._followed = 0

    def _follow(self, pointer: Pointer) -> None:
        if (row := pointer.nearest(self._data.X)) is not None:
            self._followed = row

    def _show(self) -> str:
        weights, data, row = self._weights.value, self._data, self._followed
        inputs = neuron.with_ones(data.X)
        z, a = neuron.net_input(weights, inputs), neuron.activation(weights, inputs)
        costs = self._costs(a)
        self._plane.update(weights, data.X, data.t)
        self._spotlight.update(data, row)
        self._bars.update(costs)

        z_sum = weighted_sum(weights, [number(x, 1) for x in data.X[row]])
        rule = (
            ""
            if self._driver.is_own
            else f"½({number(data.t[row], 0)} − {factor(number(a[row]))})² = "
        )
        working = _("z = {sum} = {z}, so a = {a}").format(
            sum=z_sum, z=number(z[row]), a=number(a[row])
        )
        return sentences(
            cost_total(costs.sum(), 3),
            mistake_count(weights, data),
            self._driver.note or self._challenge(costs.sum()),
            missing_boundary(self._plane, weights),
        ) + table(
            [
                (_("neuron:"), f"a = tanh({weighted_sum(weights, ['x₁', 'x₂'])})"),
                (f"{data.row_names[row]}:", working),
                (_("its cost:"), f"Cₓ = {rule}{number(costs[row])}"),
            ]
        )

    def _costs(self, a: Array) -> Array:
        if not self._driver.is_own:
            return neuron.row_costs(a, self._data.t)
        return np.array([self._driver(a=a, t=t) for a, t in zip(a, self._data.t, strict=True)])

    def _challenge(self, total: float) -> str:
        if self._exceptions.value:
            return _("No line sorts these animals. How low can you bring C?")
        if total < COST_TO_BEAT:
            return bold(_("✓ Challenge met: C is below {goal:g}.").format(goal=COST_TO_BEAT))
        return _("Challenge: bring C below {goal:g}.").format(goal=COST_TO_BEAT)
