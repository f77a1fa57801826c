"""Add, move and remove animals with the pointer."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.labs.controls import Controls
from helpers.labs.pointer import Pointer
from helpers.language import _

MAX_ANIMALS = 60
REMOVE = 0  # the other two tools are the target of the animal that they add


class AnimalEditor:
    """`data` is replaced at each edit. `on_remove` is told the row that has gone."""

    def __init__(self, lab: Controls, data: Dataset, on_remove: Callable[[int], None]) -> None:
        self.data = self._original = data
        self._on_remove = on_remove
        self._held: int | None = None
        self._added = 0
        tools = {_("adds dangerous ▲"): +1, _("adds harmless ●"): -1, _("removes"): REMOVE}
        self._tool = lab.choice(_("a click on the animals"), tools)

    def reset(self) -> None:
        self.data, self._held, self._added = self._original, None, 0

    def point(self, pointer: Pointer) -> None:
        position = pointer.position.clip(*self.data.extent).round(1)
        if pointer.pressed:
            self._held = pointer.nearest(self.data.X)
            if self._tool.value == REMOVE:
                self._remove_held()
            elif self._held is None and len(self.data.t) < MAX_ANIMALS:
                self._add(position)
        elif self._held is not None:
            X = self.data.X.copy()
            X[self._held] = position
            self.data = replace(self.data, X=X)

    def instructions(self) -> str:
        if self._tool.value == REMOVE:
            return _("Click an animal to remove it.")
        if len(self.data.t) >= MAX_ANIMALS:
            return _("There is room for {most} animals only.").format(most=MAX_ANIMALS)
        kind = self.data.signal if self._tool.value > 0 else self.data.background
        return _("Click a free spot to add a {kind} animal, or drag one.").format(kind=kind)

    def warning(self) -> str:
        """What keeps these animals from being a task, if anything does."""
        if len(self.data.t) == 0:
            return _("There are no animals to learn from. Add some, or press Reset.")
        if len(set(self.data.t)) == 1:
            return _("Only one kind is left, so the neuron learns to give all the same verdict.")
        return ""

    def _add(self, position: Array) -> None:
        self._held, self._added = len(self.data.t), self._added + 1
        self.data = replace(
            self.data,
            X=np.vstack([self.data.X, position]),
            t=np.append(self.data.t, self._tool.value),
            row_names=[*self.data.row_names, _("new animal {n}").format(n=self._added)],
        )

    def _remove_held(self) -> None:
        if (row := self._held) is not None:
            self.data = self.data.take(np.delete(np.arange(len(self.data.t)), row))
            self._held = None
            self._on_remove(row)
