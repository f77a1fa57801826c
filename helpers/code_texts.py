"""The comments and the strings of a piece of code, which an edition translates."""

import ast
import inspect
import io
import re
import textwrap
import tokenize
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

from helpers.language import _

_WORD = re.compile(r"[A-Za-z]{2}")


def texts_in(code: str) -> list[str]:
    """Return the comments and the strings of some `code`, each with its # or its quotes.

    Those without a word, such as "+", are left out.
    """
    return [code[span] for span in _text_spans(code)]


def translated(code: str, translate: Callable[[str], str]) -> str:
    """Return the `code` with each of its `texts_in` passed through the function `translate`."""
    # From the end, so that a replacement does not shift the spans that are still to come.
    for span in reversed(_text_spans(code)):
        code = code[: span.start] + translate(code[span]) + code[span.stop :]
    return code


def source_of(function: Callable[..., Any]) -> str:
    """Return the source code of one of the course's functions, to be printed.

    The functions that the lessons show, and the solutions of the exercises, have their comments
    in the language that `helpers.set_language` has chosen. Other comments stay English.

    Parameters
    ----------
    function : function or method
        The function itself, without brackets after its name.

    Returns
    -------
    str
        Its whole definition.

    Examples
    --------
    >>> from helpers.networks.network import Network
    >>> source = source_of(Network.backward)
    """
    return translated(own_source(function), _)


def own_source(function: Callable[..., Any]) -> str:
    """Return the untranslated source code of a `function`, without a method's indentation."""
    return textwrap.dedent(inspect.getsource(function))


def _text_spans(code: str) -> list[slice]:
    """Return where the strings and the comments stand in the code, in their order."""
    lines = io.StringIO(code).readlines()
    line_starts = [0, *accumulate(len(line) for line in lines)]

    def position(line_number: int, byte: int) -> int:
        # `ast` counts a line's UTF-8 bytes, but a slice counts characters.
        before = lines[line_number - 1].encode()[:byte].decode()
        return line_starts[line_number - 1] + len(before)

    spans = []
    for node in _outermost_strings(ast.parse(code)):
        if _has_a_word(node):
            start = position(node.lineno, node.col_offset)
            stop = position(node.end_lineno, node.end_col_offset)
            spans.append(slice(start, stop))

    # Comments are not in the syntax tree.
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type == tokenize.COMMENT and _WORD.search(token.string):
            line_number, column = token.start
            start = line_starts[line_number - 1] + column
            is_inside_string = any(span.start < start < span.stop for span in spans)
            if not is_inside_string:
                spans.append(slice(start, start + len(token.string)))
    return sorted(spans, key=lambda span: span.start)


def _is_plain_string(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _has_a_word(string: ast.AST) -> bool:
    """Return whether a string, or any quoted part of an f-string, has two letters in a row."""
    parts: list[Any] = [part for part in ast.walk(string) if _is_plain_string(part)]
    return any(_WORD.search(part.value) for part in parts)


def _outermost_strings(node: ast.AST) -> Iterator[Any]:
    """Yield the strings and the f-strings under a node, but not those inside an f-string."""
    if _is_plain_string(node) or isinstance(node, ast.JoinedStr):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _outermost_strings(child)
