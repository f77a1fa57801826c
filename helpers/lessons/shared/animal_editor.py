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

# What a click does. A tool that adds an animal has that animal's target as its value.
ADD_DANGEROUS = +1
ADD_HARMLESS = -1
REMOVE = 0


class AnimalEditor:
    """A menu of tools, and a pointer handler that edits the animals with the chosen tool.

    Parameters
    ----------
    lab : Controls
        Gets the menu.
    data : Dataset
        The animals at the start. Each edit puts a new data set into the attribute `data`.
    on_remove : callable
        Is called after an animal has been removed, with the row that it had.
    """

    def __init__(self, lab: Controls, data: Dataset, on_remove: Callable[[int], None]) -> None:
        self.data = data
        self._original_data = data
        self._on_remove = on_remove
        self._dragged_row: int | None = None
        self._added_count = 0
        tools = {
            _("adds dangerous ▲"): ADD_DANGEROUS,
            _("adds harmless ●"): ADD_HARMLESS,
            _("removes"): REMOVE,
        }
        self._tool = lab.choice(_("a click on the animals"), tools)

    def reset(self) -> None:
        """Undo all edits."""
        self.data = self._original_data
        self._dragged_row = None
        self._added_count = 0

    def point(self, pointer: Pointer) -> None:
        """Add, remove or pick up an animal as the `pointer` goes down, and move it in a drag."""
        position = pointer.position.clip(*self.data.extent).round(1)
        if pointer.pressed:
            self._press(position, pointer.nearest(self.data.X))
        elif self._dragged_row is not None:
            self._move(self._dragged_row, position)

    def instructions(self) -> str:
        """Return a sentence that says what a click does with the chosen tool."""
        if self._tool.value == REMOVE:
            return _("Click an animal to remove it.")
        if len(self.data.t) >= MAX_ANIMALS:
            return _("There is room for {most} animals only.").format(most=MAX_ANIMALS)
        kind = self.data.signal if self._tool.value == ADD_DANGEROUS else self.data.background
        return _("Click a free spot to add a {kind} animal, or drag one.").format(kind=kind)

    def warning(self) -> str:
        """Return a warning if fewer than two kinds of animal are left, and otherwise ""."""
        if len(self.data.t) == 0:
            return _("There are no animals to learn from. Add some, or press Reset.")
        if len(set(self.data.t)) == 1:
            return _("Only one kind is left, so the neuron learns to give all the same verdict.")
        return ""

    def _press(self, position: Array, clicked_row: int | None) -> None:
        self._dragged_row = None
        if self._tool.value == REMOVE:
            if clicked_row is not None:
                self._remove(clicked_row)
        elif clicked_row is not None:
            self._dragged_row = clicked_row
        elif len(self.data.t) < MAX_ANIMALS:
            self._add(position)
            self._dragged_row = len(self.data.t) - 1

    def _add(self, position: Array) -> None:
        self._added_count += 1
        name = _("new animal {n}").format(n=self._added_count)
        self.data = replace(
            self.data,
            X=np.vstack([self.data.X, position]),
            t=np.append(self.data.t, self._tool.value),
            row_names=[*self.data.row_names, name],
        )

    def _move(self, row: int, position: Array) -> None:
        X = self.data.X.copy()
        X[row] = position
        self.data = replace(self.data, X=X)

    def _remove(self, row: int) -> None:
        other_rows = np.delete(np.arange(len(self.data.t)), row)
        self.data = self.data.take(other_rows)
        self._on_remove(row)
