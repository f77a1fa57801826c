"""Lesson 9: scrub through the epochs, and watch a net begin to learn its rows by heart."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.datasets.dataset import Dataset
from helpers.exercises.calling import Function, LearnerError
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences, table
from helpers.labs.seed_button import SeedButton
from helpers.labs.timeline import Timeline
from helpers.language import _
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.decay import with_decay
from helpers.networks.early_stopping import stop_early
from helpers.networks.experiment import Rows, record_history
from helpers.networks.network import Network, perceptron, with_ones
from helpers.networks.optimizers import Adam
from helpers.plots.cost_curves import CostCurves, place_of
from helpers.plots.regions import Regions
from helpers.plots.style import GREY, INK, legend_above, moving_line
from helpers.work import finish

EPOCHS, VALIDATION_ROWS, TEST_ROWS = 300, 100, 2000


class Training(NamedTuple):
    network: Network
    parts: list[Dataset]  # training, validation, test
    weights: Array  # [epoch]
    costs: Array  # [epoch, (training, validation)]

    def error(self, epoch: int, part: int) -> float:
        inputs, t = _rows(self.parts[part])
        return float(np.mean((self.network.scores(self.weights[epoch], inputs) > 0) != (t > 0)))

    def restored_epoch(self, patience: int) -> int:
        epochs = np.arange(EPOCHS + 1.0)[:, np.newaxis]
        return int(stop_early(epochs, lambda epoch: self.costs[int(epoch[0]), 1], patience)[0])


def _rows(data: Dataset) -> Rows:
    return with_ones(data.X).astype(np.float32), data.t.astype(np.float32)


def train(rows: int, noise: float, width: int, decay: float, seed: int) -> Training:
    """Two hidden layers learn noisy moons with Adam, in four batches an epoch."""
    parts = [
        shapes.draw("moons", rows=count, noise=noise, seed=3 * seed + part)
        for part, count in enumerate((rows, VALIDATION_ROWS, TEST_ROWS))
    ]
    network = perceptron(2, (width, width), cost=CROSS_ENTROPY)
    start = network.random_weights(np.random.default_rng(seed)).astype(np.float32)
    gradient = with_decay(network, decay)
    weights = finish(
        record_history(gradient, Adam(0.01), start, _rows(parts[0]), EPOCHS, rows // 4, seed)
    )
    costs = np.transpose([network.mean_cost(weights, *_rows(part)) for part in parts[:2]])
    return Training(network, parts, weights, costs)


def overfitting(best_epoch: Function | None = None) -> Lab:
    """The learner's `best_epoch(costs, patience)` may choose the restored epoch."""
    driver, cached = LearnerFunction("best_epoch", best_epoch), lru_cache(maxsize=8)(train)
    lab = Lab(_("Learning by heart"))
    rows = lab.slider(_("training rows"), 20, 400, 40, step=20)
    noise = lab.slider(_("noise"), 0, 1, 0.6, step=0.1)
    width = lab.slider(_("neurons in each layer"), 1, 32, 16, step=1)
    decay = lab.choice(_("decay λ"), {f"{value:g}": value for value in (0, 0.001, 0.01, 0.1, 1)})
    lab.new_row()
    timeline = Timeline(lab, _("epoch shown"), EPOCHS, 10, speeds_up=True)
    patience = lab.slider(_("patience"), 1, 60, 20, step=1)
    reveal = lab.switch(_("reveal the test rows"))
    seed = SeedButton(lab, _("New rows"))
    description = _(
        "The training cost and the validation cost over the epochs. A line marks the restored "
        "epoch, and a band the patience after it. A click chooses the epoch that is shown."
    )
    axes = lab.axes(description, 335, 320)
    curves = CostCurves(axes, EPOCHS, lowest=0.01)
    upright = {"transform": axes.get_xaxis_transform(), "zorder": 1}
    restored = moving_line(axes, color=INK, linewidth=1, label=_("restored epoch"), **upright)
    waiting = axes.axvspan(0, 1, color=GREY, alpha=0.25, linewidth=0, label=_("patience"))
    waiting.set(animated=True, zorder=0)
    legend_above(axes, 2)
    planes = []
    for title in (_("at the epoch shown"), _("at the restored epoch")):
        description = _("The training and validation points, with the boundary {when}.")
        plane = Regions(
            lab.axes(description.format(when=title), 290, 320), shapes.draw("moons"), 0.95
        )
        planes.append((plane, plane.add_validation_points()))
        plane.add_legend(title)

    lab.keep_last_two_together()

    def scrub(place: float) -> None:
        timeline.slider.value = round(10**place - 1)

    lab.on_pointer(axes, lambda pointer: scrub(pointer.position[0]))

    def chosen_epoch(run: Training) -> int:
        if not driver.is_own:
            return run.restored_epoch(patience.value)
        epoch = driver(costs=run.costs[:, 1].astype(float), patience=patience.value)
        if epoch not in range(EPOCHS + 1):
            raise LearnerError(
                _("Your function must return an epoch from 0 to {last}.").format(last=EPOCHS)
            )
        return int(epoch)

    @lab.draw
    def draw() -> str:
        run = cached(rows.value, noise.value, width.value, decay.value, seed.value)
        now, best = timeline.show(), chosen_epoch(run)
        curves.update(run.costs, now)
        record = run.restored_epoch(patience.value)
        last = min(record + patience.value, EPOCHS)
        start, stop, line = place_of(np.array([record, last, best]))
        restored.set_data([line, line], [0, 1])
        waiting.set_bounds(start, 0, stop - start, 1)
        for (plane, held_out), epoch in zip(planes, (now, best), strict=True):
            plane.points.resize(min(0.95, (40 / rows.value) ** 0.35))
            plane.points.update(run.parts[0].X, run.parts[0].t)
            held_out.update(run.parts[1].X, run.parts[1].t)
            plane.update(run.network.scores(run.weights[epoch], plane.inputs.astype(np.float32)))
        names = _("shown, epoch {epoch}:"), _("restored, epoch {epoch}:")
        stopped = _("With a patience of {patience}, training stops after epoch {stop}.")
        return table(
            (name.format(epoch=epoch), *_results(run, epoch, reveal.value))
            for name, epoch in zip(names, (now, best), strict=True)
        ) + sentences(
            fill(stopped, patience=patience.value, stop=last),
            driver.note,
        )

    return lab


def _results(run: Training, epoch: int, with_test: bool) -> list[str]:
    texts = (
        _("training cost {cost}, {error}\u202f% wrong;"),
        _("validation cost {cost}, {error}\u202f% wrong"),
    )
    cells: list[str] = [
        fill(
            text,
            cost=bold(number(run.costs[epoch, part])),
            error=number(100 * run.error(epoch, part), 0),
        )
        for part, text in enumerate(texts)
    ]
    if with_test:
        cells.append(
            fill(_("→ test: {error} % wrong"), error=bold(number(100 * run.error(epoch, 2), 0)))
        )
    return cells
