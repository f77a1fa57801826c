"""Run a lesson's code cells without a kernel."""

import ast


def results(sources):
    """Run the cells one after the other, and yield what each one shows."""
    names = {}
    for source in sources:
        *body, last = ast.parse(source).body
        shows = isinstance(last, ast.Expr)
        exec(compile(ast.Module(body if shows else [*body, last], []), "cell", "exec"), names)
        if shows:
            yield eval(compile(ast.Expression(last.value), "cell", "eval"), names)
