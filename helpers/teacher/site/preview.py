"""A lesson as plain HTML, which can be read while Python is loading."""

import re
from typing import Any

import mistune
from latex2mathml.converter import convert
from markupsafe import Markup

CODE_OR_FORMULA = re.compile(r"```.*?```|`[^`]*`|\\\$|\$\$(.+?)\$\$|\$([^$\n]+)\$", re.DOTALL)
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")

_markdown = mistune.create_markdown(escape=False, plugins=["table", "strikethrough"])


def prose(text: str) -> Markup:
    """Return a `text` in Markdown as HTML, with its formulas as MathML."""
    formulas = []

    def set_aside(found: re.Match[str]) -> str:
        latex = found[1] or found[2]
        if latex is None:
            return found[0]
        formulas.append(_mathml(latex, "block" if found[1] else "inline"))
        return f"\ue000{len(formulas) - 1}\ue001"  # characters that Markdown leaves alone

    html = str(_markdown(CODE_OR_FORMULA.sub(set_aside, text)))
    return Markup(re.sub("\ue000(\\d+)\ue001", lambda found: formulas[int(found[1])], html))


def stored_output(cell: Any) -> Markup:
    """Return the outputs that are stored in a code `cell`, as HTML."""
    return Markup().join(_output(output) for output in cell.get("outputs", []))


def _mathml(latex: str, display: str) -> str:
    try:
        return str(convert(latex, display=display))
    except Exception:  # the converter's errors have no common class, and MathJax may yet cope
        return str(Markup("<code>{}</code>").format(latex))


def _output(output: Any) -> Markup:
    data = output.get("data", {})
    if "text/html" in data:
        return Markup(data["text/html"])
    if "image/png" in data:
        return Markup('<img alt="" src="data:image/png;base64,{}">').format(data["image/png"])
    text = output.get("text") or data.get("text/plain", "")
    return Markup("<pre>{}</pre>").format(TERMINAL_COLOUR.sub("", text)) if text else Markup()
