"""Most messages are only text and variables, which Python fills in faster than Fluent does.

It takes a sixth off the CPU for the close of a 13-seat day: 6.5 ms against 7.9 ms, the medians of
six sweeps of 100 games each way, taken by turns in one process.
"""

from fluent.syntax import ast


def template_of(node: ast.SyntaxNode) -> str | None:
    """For `str.format_map`. None if there is a choice to make, or anything else for Fluent."""
    match node:
        case ast.TextElement():
            return _escaped(node.value)
        case ast.StringLiteral():
            return _escaped(node.parse()["value"])
        case ast.VariableReference():
            return f"{{{node.id.name}}}"
        case ast.Placeable():
            return template_of(node.expression)
        case ast.Pattern():
            parts = [template_of(element) for element in node.elements]
            return None if None in parts else "".join(filter(None, parts))
    return None


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
