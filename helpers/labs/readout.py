"""Pieces of a lab's read-out. Plain text stays text; only `Markup` is taken as HTML."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from helpers.arrays import Array
from helpers.plots.style import power_of_ten

SYMBOLS = ("w₁", "w₂", "b")  # of the parameters of a neuron with two inputs


def number(value: float, digits: int = 2, sign: bool = False) -> str:
    """Return a number as text, with a true minus sign, and never as -0.00.

    Parameters
    ----------
    value : float
        From a million on, it is written with a power of ten.
    digits : int
        The number of decimal places.
    sign : bool
        Whether a positive number gets a plus sign.
    """
    if abs(value) >= 1e6:
        return scientific(value)
    plus = "+" if sign else ""
    return _with_true_minus(f"{value:{plus}z.{digits}f}")  # "z" turns -0.00 into 0.00


def scientific(value: float, digits: int = 2) -> str:
    """Return the `value` with so many significant `digits`, such as 0.032 or 3.2·10⁻⁷."""
    mantissa, _e, exponent = f"{value:.{digits - 1}e}".partition("e")
    # Infinity and NaN have no exponent.
    if not exponent or -4 <= int(exponent) < 6:
        rounded = float(f"{value:.{digits}g}")
        return _with_true_minus(f"{rounded:zg}")
    return _with_true_minus(f"{mantissa}·{power_of_ten(int(exponent))}")


def percent(share: float, digits: int = 1) -> str:
    """Return a `share` of 0 to 1 as a percentage, with so many `digits` after the point."""
    return f"{number(100 * share, digits)}\u202f%"


def factor(text: str) -> str:
    """Return a number's `text` for use in a product or a difference: in brackets if negative."""
    return f"({text})" if text.startswith("−") else text


def term(value: float, digits: int = 2) -> str:
    """Return the `value` as a further term of a sum, such as "− 0.50" for two `digits`."""
    text = number(value, digits)
    if text.startswith("−"):
        return f"− {text.removeprefix('−')}"
    return f"+ {text}"


def weighted_sum(weights: Array, x: Sequence[str], digits: int = 2) -> str:
    """Return the text of w₁·x₁ + w₂·x₂ + b, with the numbers in it.

    Parameters
    ----------
    weights : array of shape (3,)
        The values of w₁, w₂ and b.
    x : two strings
        What stands for x₁ and for x₂: their names, or their values as text.
    digits : int
        The weights' number of decimal places.
    """
    w1, w2, b = weights
    return f"{number(w1, digits)} · {x[0]} {term(w2, digits)} · {x[1]} {term(b, digits)}"


def bold(text: object) -> Markup:
    """Return the `text` in bold."""
    return Markup("<b>{}</b>").format(text)


def fill(template: str, **values: object) -> Markup:
    """Fill a `template` like `str.format`, but keep the HTML of `values` such as `bold(...)`."""
    return Markup.escape(template).format(**values)


def sentences(*parts: str) -> Markup:
    """Return one paragraph of the `parts` that are not empty, or nothing if all are."""
    text = Markup(" ").join(part for part in parts if part)
    return Markup("<p>{}</p>").format(text) if text else text


def listing(parts: Iterable[str]) -> Markup:
    """Return the `parts` with semicolons between them, and a full stop after them."""
    text = Markup("; ").join(parts)
    return text + "." if text else text


def table(rows: Iterable[Sequence[str]]) -> Markup:
    """Return the `rows`, each a sequence of cells, aligned in columns."""
    body = Markup().join(_table_row(cells) for cells in rows)
    return Markup('<table role="presentation">{}</table>').format(body)


def problem(text: str) -> Markup:
    """Return the `text` as a warning, which a screen reader announces at once."""
    return Markup('<p class="nn-problem" role="alert">{}</p>').format(text)


def _table_row(cells: Sequence[str]) -> Markup:
    content = Markup().join(Markup("<td>{}</td>").format(cell) for cell in cells)
    return Markup("<tr>{}</tr>").format(content)


def _with_true_minus(text: str) -> str:
    return text.replace("-", "−")
