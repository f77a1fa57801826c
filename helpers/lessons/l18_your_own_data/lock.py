"""The lock that hides the test rows until the learner has made all their choices."""

from collections import defaultdict
from collections.abc import Hashable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from helpers.lessons.l18_your_own_data.project import Project


class TestRowsLock:
    """Knows whether a `project`'s test results may be shown, and which ones have been.

    Test rows are an independent check only if no choice depends on what they showed. So the lock
    opens for one set of choices, and remembers each set for which it has been opened.
    """

    def __init__(self, project: "Project") -> None:
        self._project = project
        self._open_for: Hashable = None
        # For each key of a table: the sets of choices whose test results have been seen.
        self._seen: dict[Hashable, set[Hashable]] = defaultdict(set)

    def open(self) -> None:
        """Let the test rows measure the current choices, if a method has been trained."""
        if self._project.chosen_method() is None:
            return
        self._open_for = self._all_choices()
        for key in self._table_keys():
            self._seen[key].add(self._open_for)

    def close(self) -> None:
        """Hide the test results again. That they have been seen is not forgotten."""
        self._open_for = None

    def is_open(self) -> bool:
        """Return whether the test results may be shown. Any change of a choice hides them."""
        return self._open_for is not None and self._open_for == self._all_choices()

    def was_opened_for_other_choices(self) -> bool:
        """Return whether the learner has seen this table's test results for other choices."""
        current = self._all_choices()
        return any(self._seen[key] - {current} for key in self._table_keys())

    def _table_keys(self) -> list[Hashable]:
        """Return two keys, so that the table is recognised if it is corrected or renamed."""
        project = self._project
        labels = project.classes().codes.tobytes()
        by_name = (project.table.name, project.sheet.title, project.label)
        by_content = (tuple(project.sheet.columns), project.label, hash(labels))
        return [by_name, by_content]

    def _all_choices(self) -> Hashable:
        """Return all that the test results depend on, in a form that a set can hold."""
        project = self._project
        return (
            hash(project.table.file.content),
            project.table.options,
            repr(project.choices()),
            project.rank_normalize,
            project.chosen_method(),
            project.efficiency,
        )
