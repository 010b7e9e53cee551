"""Asking a node to be text, a list or a mapping, and saying where it is not."""

import difflib
from collections.abc import Iterable, Sequence

from roles.documents.errors import DocumentError
from roles.documents.folding import fold
from roles.documents.nodes import Collection, Node, Scalar
from roles.documents.punctuation import reject_odd_blanks, reject_wide_marks


def scalar(node: Node, key: str) -> Scalar:
    if not isinstance(node, Scalar):
        raise DocumentError(node.line, "not-text", key=key)
    return node


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_null


def items(node: Node, key: str) -> list[Node]:
    if is_null(node):
        return []
    if isinstance(node, Collection) and not node.is_mapping:
        return node.items
    raise _misshapen(node, "not-a-list", key)


def scalars(node: Node, key: str) -> list[Scalar]:
    found = []
    for item in items(node, key):
        if not isinstance(item, Scalar):
            raise DocumentError(item.line, "item-not-text", key=key)
        found.append(item)
    return found


def pairs(node: Node, key: str) -> list[tuple[Scalar, Node]]:
    if is_null(node):
        return []
    if isinstance(node, Collection) and node.is_mapping:
        names = [scalar(name, key) for name in node.items[::2]]
        return list(zip(names, node.items[1::2], strict=True))
    raise _misshapen(node, "not-a-mapping", key)


def fields(node: Node, key: str, known: Sequence[str]) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for typed, value in pairs(node, key):
        name = fold(typed.text)
        if name not in known:
            reject_stray_marks(typed)
            raise DocumentError(
                typed.line,
                "unknown-key",
                typed=typed.text,
                known=", ".join(known),
                suggestion=closest(name, known),
            )
        if name in found:
            raise DocumentError(typed.line, "repeated-key", typed=typed.text)
        found[name] = value
    return found


def reject_stray_marks(key: Scalar) -> None:
    """With a wrong colon, comma or indentation, YAML reads several things as one key."""
    reject_wide_marks(key.line, key.text)
    reject_odd_blanks(key.line, key.text)


def closest(typed: str, names: Iterable[str]) -> str | None:
    folded = {fold(name): name for name in names}
    close = difflib.get_close_matches(fold(typed), folded, n=1, cutoff=0.5)
    return folded[close[0]] if close else None


def _misshapen(node: Node, cause: str, key: str) -> DocumentError:
    first = node.items[0] if isinstance(node, Collection) and node.items else node
    if isinstance(first, Scalar) and not first.quoted:
        reject_stray_marks(first)
    return DocumentError(node.line, cause, key=key)
