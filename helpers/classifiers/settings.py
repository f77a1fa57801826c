"""Rules for a classifier's settings, and the error that names a broken one."""

import math
from collections.abc import Callable, Mapping
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np

from helpers.language import _


class Rule(NamedTuple):
    """Whether a value is allowed (`holds`), and what is `wanted`, in words. `|` joins two rules."""

    holds: Callable[[Any], bool]
    wanted: str

    def __or__(self, other: "Rule") -> "Rule":
        wanted = _("{one}, or {other}").format(one=self.wanted, other=other.wanted)
        return Rule(lambda value: self.holds(value) or other.holds(value), wanted)


def check(settings: Mapping[str, Any], rules: Mapping[str, Rule]) -> None:
    """Raise an error that names the first of the `settings` that breaks its entry in `rules`."""
    for name, rule in rules.items():
        if not rule.holds(settings[name]):
            message = _("{name} must be {wanted}, but is {value!r}.")
            raise ValueError(message.format(name=name, wanted=rule.wanted, value=settings[name]))


def one_of(*options: str | None) -> Rule:
    """Return the rule for one of these `options`."""
    return Rule(
        lambda value: isinstance(value, str | None) and value in options,
        " / ".join(f'"{option}"' if option else "None" for option in options),
    )


def switch() -> Rule:
    """Return the rule for True or False."""
    return Rule(lambda value: isinstance(value, bool | np.bool_), "True / False")


def instance(kind: Any, example: str) -> Rule:
    """Return the rule for a model of this `kind`. The message gives an `example`."""
    wanted = _("a model such as {example}, with its brackets").format(example=example)
    return Rule(lambda value: isinstance(value, kind), wanted)


def whole(lowest: int = 1) -> Rule:
    """Return the rule for a whole number from `lowest` up."""
    return Rule(
        lambda value: _is_number(value, Integral) and int(value) >= lowest,
        _("a whole number from {lowest} up").format(lowest=lowest),
    )


def seed() -> Rule:
    """Return the rule for a seed, which may be None."""
    return whole(0) | one_of(None)


def share() -> Rule:
    """Return the rule for 0 ≤ value < 1."""
    return _real(lambda value: 0 <= value < 1, _("a number from 0 to below 1"))


def probability() -> Rule:
    """Return the rule for 0 < value < 1."""
    return _real(lambda value: 0 < value < 1, _("a number between 0 and 1"))


def proportion() -> Rule:
    """Return the rule for 0 ≤ value ≤ 1."""
    return _real(lambda value: 0 <= value <= 1, _("a number from 0 to 1"))


def positive() -> Rule:
    """Return the rule for a finite number above 0."""
    return _real(lambda value: 0 < value < math.inf, _("a number above 0"))


def not_negative() -> Rule:
    """Return the rule for a finite number from 0 up."""
    return _real(lambda value: 0 <= value < math.inf, _("a number from 0 up"))


def several(rule: Rule, fewest: int) -> Rule:
    """Return the rule for a list of at least `fewest` values that each obey a `rule`."""

    def holds(values: Any) -> bool:
        values = values.tolist() if isinstance(values, np.ndarray) else values
        is_list = isinstance(values, list | tuple) and len(values) >= fewest
        return is_list and all(map(rule.holds, values))

    return Rule(holds, _("a list in which each is {wanted}").format(wanted=rule.wanted))


def _real(holds: Callable[[float], bool], wanted: str) -> Rule:
    return Rule(lambda value: _is_number(value, Real) and holds(float(value)), wanted)


def _is_number(value: Any, kind: type) -> bool:
    return isinstance(value, kind) and not isinstance(value, bool)  # to Python, True is 1
