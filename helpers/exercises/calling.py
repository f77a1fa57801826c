"""Call a learner's function, and turn whatever goes wrong into a kind, specific sentence."""

import copy
import dis
import inspect
from collections.abc import Callable
from typing import Any

import numpy as np

from helpers.exercises.slips import describe_error, describe_non_number
from helpers.language import _

Function = Callable[..., Any]
Shape = tuple[int, ...]

_NUMERIC_KINDS = "biuf"  # numpy's codes for booleans, signed and unsigned integers, and floats


class LearnerError(Exception):
    """A fault in a learner's function. Its message is shown to them without a traceback."""


def is_blank(function: Function) -> bool:
    """Return whether the `function`'s body is still just `...` or `pass`.

    Its bytecode tells this from a forgotten `return`, though both give None.
    """
    if not inspect.isfunction(function):
        return False
    return all(_does_nothing(instruction) for instruction in dis.get_instructions(function))


def _does_nothing(instruction: dis.Instruction) -> bool:
    if instruction.opname.endswith("_CONST"):
        return instruction.argval in (None, ...)
    return instruction.opname in ("RESUME", "NOP", "RETURN_VALUE")


def checked_call(function: Function, arguments: dict[str, Any], expected: Any) -> Any:
    """Call a learner's function, and return its result as finite floats.

    Parameters
    ----------
    function : callable
        The learner's function.
    arguments : dict
        The arguments by name. The function gets copies of them, by position.
    expected : number, array or tuple of those
        The solution's result. The function's must have the same shape, but may have other values.

    Raises
    ------
    LearnerError
        If the function fails, changes an argument, or returns no numbers of that shape.
    """
    _check_signature(function, arguments)
    copies = copy.deepcopy(arguments)
    try:
        with np.errstate(all="ignore"):  # a NaN gets a sentence of its own
            result = function(*copies.values())
    except Exception as error:
        raise LearnerError(describe_error(error, function)) from error
    _check_unchanged(arguments, copies)
    if result is None:
        raise LearnerError(
            _("Your function returned None. Is a `return` missing, or is it not always reached?")
        )
    if isinstance(expected, tuple):
        return _as_several_results(result, [np.shape(part) for part in expected])
    return _as_numbers(result, np.shape(expected), _("The result"))


def _check_signature(function: Function, arguments: dict[str, Any]) -> None:
    try:
        inspect.signature(function).bind(*arguments.values())
    except TypeError:
        message = _("Your function must take these arguments, in this order: {names}.")
        raise LearnerError(message.format(names=", ".join(arguments))) from None


def _check_unchanged(originals: dict[str, Any], copies: dict[str, Any]) -> None:
    for name, original in originals.items():
        is_array = isinstance(original, np.ndarray)
        if is_array and not np.array_equal(original, copies[name], equal_nan=True):
            message = _(
                "Your function changed its argument {name}, which belongs to the caller. Make a "
                "new array: write `{name} = {name} + ...`, not `{name} += ...` or `{name}[0] = ...`"
            )
            raise LearnerError(message.format(name=name))


def _as_several_results(result: Any, shapes: list[Shape]) -> tuple[Any, ...]:
    """Return the result as a tuple, with floats of each of the shapes."""
    if not isinstance(result, tuple | list) or len(result) != len(shapes):
        message = _("Your function must return {count} results, with a comma between them.")
        raise LearnerError(message.format(count=len(shapes)))
    parts = []
    for place, (part, shape) in enumerate(zip(result, shapes, strict=True), start=1):
        subject = _("Result number {place} after `return`").format(place=place)
        parts.append(_as_numbers(part, shape, subject))
    return tuple(parts)


def _as_numbers(result: Any, shape: Shape, subject: str) -> Any:
    """Return the result as finite floats of this shape. A complaint calls it `subject`."""
    try:
        numbers = np.asarray(result)
    except ValueError:  # parts of unequal length
        numbers = None
    if numbers is None or numbers.dtype.kind not in _NUMERIC_KINDS:
        message = _("{subject} should be {wanted}.").format(
            subject=subject, wanted=_in_words(shape)
        )
        raise LearnerError(f"{message} {describe_non_number(result)}")
    if numbers.shape != shape:
        raise LearnerError(_describe_wrong_shape(subject, numbers.shape, shape))
    if not np.isfinite(numbers).all():
        message = _(
            "{subject} holds NaN or infinity. Is there a division by zero, an overflow, or the "
            "root or logarithm of a negative number?"
        )
        raise LearnerError(message.format(subject=subject))
    return numbers.astype(float)[()]  # the empty index turns an array with no axes into a number


def _describe_wrong_shape(subject: str, got: Shape, wanted: Shape) -> str:
    message = _("{subject} should be {wanted}, but is {got}.")
    if wanted == ():
        message += " " + _("Is a `.sum()` or `.mean()` missing, or is a `*` meant to be `@`?")
    elif got == wanted[::-1]:
        message += " " + _("Its rows and columns are swapped.")
    return message.format(subject=subject, wanted=_in_words(wanted), got=_in_words(got))


def _in_words(shape: Shape) -> str:
    if shape == ():
        return _("one number")
    if len(shape) == 1:
        return _("an array of length {length}").format(length=shape[0])
    return _("an array of shape {shape}").format(shape=shape)
