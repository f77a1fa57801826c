"""Plain words for a beginner's slips in Python itself, whatever the exercise."""

import dis
import inspect
import re
import traceback
from collections.abc import Callable
from typing import Any

import numpy as np

from helpers.language import N_, _

# Patterns in the messages of Python and numpy. An unknown message is shown without a tip.
TIPS = {
    "truth value of an array": N_(
        "`if` tests one value, as does `max`. For an array, use `np.where` or `np.maximum`."
    ),
    "converted to a scalar index": N_("`np.max` searches one array. `np.maximum` compares two."),
    r"bitwise_xor|for \^": N_("A power is written `**` in Python, not `^`."),
    "object is not callable": N_("Is a `*` missing before a bracket? Python needs every one."),
    "matmul": N_("The shapes around `@` do not fit. Try its two sides the other way round."),
    "could not be broadcast": N_("`*` and `+` pair up entries, so both sides need one length."),
    "out of bounds": N_("Python counts from 0, so w₁ is `w[0]` and w₂ is `w[1]`."),
    "inhomogeneous|with a sequence": N_("Each entry of this array must be a single number."),
    "name '(tanh|exp|sqrt|array|where|mean|std)'": N_("numpy's functions begin with `np.`"),
    "builtin_function_or_method": N_("Are the brackets missing after `.sum` or `.mean`?"),
}


def describe_error(error: Exception, function: Callable[..., Any]) -> str:
    """Return where the learner's `function` raised this `error`, after a tip if there is one."""
    what = f"{type(error).__name__}: {error}"
    tip = _tip_for(error)
    for frame in traceback.extract_tb(error.__traceback__):
        if frame.name == getattr(function, "__name__", None) and frame.line:
            message = _("Your function stopped at the line `{line}` with {what}")
            return tip + message.format(line=frame.line, what=what)
    return tip + _("Your function stopped with {what}").format(what=what)


def _tip_for(error: Exception) -> str:
    """Return the first tip that fits the error, with a space after it, or ""."""
    for pattern, tip in TIPS.items():
        if re.search(pattern, str(error)):
            return _(tip) + " "
    return ""


def describe_non_number(result: object) -> str:
    """Return a sentence on what a `result` is that should have been a number."""
    if callable(result):
        return _("It is a function. Are the brackets missing, as in `.sum()`?")
    if re.search("['\"]", repr(result)):
        return _("It holds text. Write numbers without quotation marks.")
    return _("It is {result:.70}.").format(result=repr(result))


def describe_global_variable(function: Callable[..., Any]) -> str:
    """Return a warning if the `function` reads a global number or array, and otherwise ""."""
    if not inspect.isfunction(function):
        return ""
    for instruction in dis.get_instructions(function):
        if instruction.opname != "LOAD_GLOBAL":
            continue
        name = instruction.argval
        if isinstance(function.__globals__.get(name), int | float | np.ndarray | np.number):
            message = _(
                "Your function uses `{name}`, which is left over from another cell. "
                "Use only its arguments, and what you compute inside it."
            )
            return message.format(name=name)
    return ""
