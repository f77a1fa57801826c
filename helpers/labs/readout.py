"""Pieces of a lab's read-out. Plain text stays text; only `Markup` is taken as HTML."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from helpers.arrays import Array
from helpers.plots.style import power_of_ten

SYMBOLS = ("w₁", "w₂", "b")


def number(value: float, digits: int = 2, sign: bool = False) -> str:
    """With a true minus, never as -0.00, and with a power of ten if it is huge."""
    if abs(value) >= 1e6:
        return scientific(value)
    return f"{value:{'+' if sign else ''}z.{digits}f}".replace("-", "−")


def scientific(value: float, digits: int = 2) -> str:
    """`digits` significant figures: 0.032, or 3.2·10⁻⁷."""
    mantissa, _e, power = f"{value:.{digits - 1}e}".partition("e")
    if not power or -4 <= int(power) < 6:
        return f"{float(f'{value:.{digits}g}'):zg}".replace("-", "−")
    return f"{mantissa}·{power_of_ten(int(power))}".replace("-", "−")


def percent(share: float, digits: int = 1) -> str:
    return f"{number(100 * share, digits)}\u202f%"


def factor(text: str) -> str:
    """A number inside a product or a difference, in brackets if it is negative."""
    return f"({text})" if text.startswith("−") else text


def term(value: float, digits: int = 2) -> str:
    """A further term of a sum: "+ 0.50" or "− 0.50"."""
    text = number(value, digits)
    return f"− {text[1:]}" if text.startswith("−") else f"+ {text}"


def weighted_sum(weights: Array, x: Sequence[str], digits: int = 2) -> str:
    """w₁·x₁ + w₂·x₂ + b with the numbers in it."""
    w1, w2, b = weights
    return f"{number(w1, digits)} · {x[0]} {term(w2, digits)} · {x[1]} {term(b, digits)}"


def bold(text: object) -> Markup:
    return Markup("<b>{}</b>").format(text)


def fill(template: str, **values: object) -> Markup:
    return Markup.escape(template).format(**values)


def sentences(*parts: str) -> Markup:
    """One paragraph of the parts that are not empty."""
    text = Markup(" ").join(part for part in parts if part)
    return Markup("<p>{}</p>").format(text) if text else text


def listing(parts: Iterable[str]) -> Markup:
    """With semicolons between the parts, and a full stop after them."""
    text = Markup("; ").join(parts)
    return text + "." if text else text


def table(rows: Iterable[Sequence[str]]) -> Markup:
    """Lines of working, aligned in columns."""
    row, cell = Markup("<tr>{}</tr>"), Markup("<td>{}</td>")
    body = Markup().join(row.format(Markup().join(map(cell.format, cells))) for cells in rows)
    return Markup('<table role="presentation">{}</table>').format(body)


def problem(text: str) -> Markup:
    return Markup('<p class="nn-problem" role="alert">{}</p>').format(text)
