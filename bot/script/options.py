"""A script's house rules."""

from bot.script.lexicon import Lexicon
from phases.rulebook import Rulebook
from phases.state import Value
from roles.documents import shapes
from roles.documents.errors import DocumentError
from roles.documents.nodes import Node
from roles.documents.values import read_value


def option_names(book: Rulebook) -> list[str]:
    """The table's other switch is about the chat, which a script does not have."""
    return [
        *(option.name for option in book.ruleset.options),
        *(name for name in ("two_reds", "reveal") if name in book.options),
    ]


def read_options(node: Node, lexicon: Lexicon) -> dict[str, Value]:
    names = option_names(lexicon.book)
    options: dict[str, Value] = {}
    for key, value in shapes.pairs(node, "options"):
        name = lexicon.require(key.line, key.text, "option", names)
        if name in options:
            raise DocumentError(key.line, "repeated-key", typed=key.text)
        options[name] = read_value(lexicon.book.options[name], shapes.scalar(value, name))
    return options
