"""A script's house rules."""

from bot.script import shapes
from bot.script.errors import ScriptError
from bot.script.lexicon import Lexicon
from bot.script.nodes import Node, Scalar
from bot.script.punctuation import reject_wide_marks
from bot.text.names import fold
from phases.declare.ruleset import Option
from phases.rulebook import Rulebook
from phases.state import Value

_SPELLINGS: dict[str, Value] = {
    **dict.fromkeys(("true", "on", "yes"), True),
    **dict.fromkeys(("false", "off", "no"), False),
    **dict.fromkeys(("null", "none", "~", ""), None),
}
_MOST_DIGITS = 9


def option_names(book: Rulebook) -> list[str]:
    """The table's other switch is about the chat, which a script does not have."""
    return [*(option.name for option in book.ruleset.options), "two_reds", "reveal"]


def read_options(node: Node, lexicon: Lexicon) -> dict[str, Value]:
    names = option_names(lexicon.book)
    options: dict[str, Value] = {}
    for key, value in shapes.pairs(node, "options"):
        name = lexicon.require(key.line, key.text, "option", names)
        if name in options:
            raise ScriptError(key.line, "repeated-key", typed=key.text)
        options[name] = read_value(lexicon.book.options[name], shapes.scalar(value, name))
    return options


def written(value: Value) -> str:
    return "null" if value is None else str(value).lower()


def read_value(option: Option, typed: Scalar) -> Value:
    text = fold(typed.text)
    readings: list[Value] = [one for one in option.values if written(one) == text]
    if text in _SPELLINGS:
        readings.append(_SPELLINGS[text])
    if text.isdecimal() and len(text) <= _MOST_DIGITS:
        readings.append(int(text))
    for value in readings:
        if option.allows(value):
            return value
    reject_wide_marks(typed.line, typed.text)
    known = [written(value) for value in option.values]
    raise ScriptError(
        typed.line,
        "option-value",
        option=option.name,
        typed=typed.text,
        known=", ".join(known + ["..."] * option.any_count),
        suggestion=None if option.any_count else shapes.closest(text, known),
    )
