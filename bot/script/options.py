"""A script's house rules."""

from bot.script.lexicon import Lexicon
from phases.rulebook import Rulebook
from phases.state import Value
from roles.documents import shapes
from roles.documents.errors import DocumentError
from roles.documents.nodes import Node
from roles.documents.values import read_value


def option_names(book: Rulebook) -> list[str]:
    """All but those about posting in the chat, which a script does not have."""
    return [name for name in book.options if name not in ("lurking", "posts")]


def read_options(node: Node, lexicon: Lexicon) -> dict[str, Value]:
    names = option_names(lexicon.book)
    options: dict[str, Value] = {}
    for key, value in shapes.pairs(node, "options"):
        name = lexicon.require(key.line, key.text, "option", names)
        if name in options:
            raise DocumentError(key.line, "repeated-key", typed=key.text)
        options[name] = read_value(lexicon.book.options[name], shapes.scalar(value, name))
    return options
