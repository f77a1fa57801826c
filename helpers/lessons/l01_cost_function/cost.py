"""Lesson 1: set the neuron by hand, and watch what each animal costs."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import animals
from helpers.datasets.dataset import Dataset
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, factor, number, sentences, table, weighted_sum
from helpers.language import _
from helpers.lessons.l01_cost_function.bar_plot import CostBars
from helpers.lessons.shared.remarks import cost_total, missing_boundary, mistake_count
from helpers.lessons.shared.weight_sliders import WeightSliders
from helpers.networks import neuron
from helpers.plots.plane import Plane
from helpers.plots.spotlight import Spotlight

START = (0.5, 0.5, -1.75)  # w₁, w₂ and b
COST_TO_BEAT = 0.25


def cost(animal_cost: Function | None = None) -> Lab:
    """Return a lab in which you set a neuron by hand, and see what each animal costs.

    Sliders set w₁, w₂ and b. One picture shows the boundary among the animals, and the other
    has a bar for each animal's cost. Click an animal to see its calculation.

    Parameters
    ----------
    animal_cost : function, optional
        Your own `animal_cost(a, t)`, which must return one number. It then sets the bars and
        the total. The default is the squared error, ½(t − a)².
    """
    return _CostLab(LearnerFunction("animal_cost", animal_cost))


class _CostLab(Lab):
    def __init__(self, animal_cost: LearnerFunction) -> None:
        super().__init__(_("Set the neuron by hand"))
        self._animal_cost = animal_cost
        self._usual_animals = animals()
        self._all_animals = animals(exceptions=True)
        self._selected_row = 0
        self._weights = WeightSliders(self, START, limit=4)
        self._exceptions = self.switch(_("add four exceptions"))
        self._add_pictures()
        self.on_change(self._exceptions, self._keep_selection_visible)
        self.on_pointer(self._plane.axes, self._select_animal)
        self.on_reset = self._select_first_animal
        self.draw(self._show)

    def _add_pictures(self) -> None:
        description = _(
            "The animals by tooth size and eye size, on a colour field of the neuron's activation. "
            "A line marks the boundary, and rings mark the mistakes."
        )
        self._plane = Plane(self.axes(description, 430, 400), self._data, columns=4)
        self._spotlight = Spotlight(self._plane.axes)

        description = _(
            "One bar for each animal's cost, from 0 to 2. The exceptions are listed last."
        )
        bar_axes = self.axes(description, 330, 400)
        self._bars = CostBars(bar_axes, self._all_animals, usual_rows=len(self._usual_animals.t))
        if not self._animal_cost.is_own:  # the mark holds for the squared error only
            self._bars.mark_verdicts()

    @property
    def _data(self) -> Dataset:
        return self._all_animals if self._exceptions.value else self._usual_animals

    def _select_animal(self, pointer: Pointer) -> None:
        row = pointer.nearest(self._data.X)
        if row is not None:
            self._selected_row = row

    def _select_first_animal(self) -> None:
        self._selected_row = 0

    def _keep_selection_visible(self) -> None:
        if self._selected_row >= len(self._data.t):
            self._select_first_animal()

    def _show(self) -> str:
        weights = self._weights.value
        data = self._data
        activations = neuron.activation(weights, neuron.with_ones(data.X))
        costs = np.array(
            [self._animal_cost(a=a, t=t) for a, t in zip(activations, data.t, strict=True)]
        )
        self._plane.update(weights, data.X, data.t)
        self._spotlight.update(data, self._selected_row)
        self._bars.update(costs)

        summary = sentences(
            cost_total(costs.sum(), digits=3),
            mistake_count(weights, data),
            self._animal_cost.note or self._challenge(costs.sum()),
            missing_boundary(self._plane, weights),
        )
        return summary + self._calculation(weights, activations, costs)

    def _calculation(self, weights: Array, activations: Array, costs: Array) -> str:
        """Return a table that works out the cost of the selected animal."""
        data = self._data
        row = self._selected_row
        z = number(neuron.net_input(weights, neuron.with_ones(data.X))[row])
        a = number(activations[row])
        t = number(data.t[row], digits=0)
        features = [number(x, digits=1) for x in data.X[row]]

        neuron_formula = f"a = tanh({weighted_sum(weights, ['x₁', 'x₂'])})"
        activation_formula = _("z = {sum} = {z}, so a = {a}").format(
            sum=weighted_sum(weights, features), z=z, a=a
        )
        if self._animal_cost.is_own:  # its formula is unknown
            cost_formula = f"Cₓ = {number(costs[row])}"
        else:
            cost_formula = f"Cₓ = ½({t} − {factor(a)})² = {number(costs[row])}"
        return table(
            [
                (_("neuron:"), neuron_formula),
                (f"{data.row_names[row]}:", activation_formula),
                (_("its cost:"), cost_formula),
            ]
        )

    def _challenge(self, total: float) -> str:
        if self._exceptions.value:
            return _("No line sorts these animals. How low can you bring C?")
        if total < COST_TO_BEAT:
            return bold(_("✓ Challenge met: C is below {goal:g}.").format(goal=COST_TO_BEAT))
        return _("Challenge: bring C below {goal:g}.").format(goal=COST_TO_BEAT)
