"""A house rule's value, or a switch, as people write it."""

from phases.declare.ruleset import Option
from phases.state import Value
from roles.documents import shapes
from roles.documents.errors import DocumentError
from roles.documents.folding import fold
from roles.documents.nodes import Scalar
from roles.documents.punctuation import reject_wide_marks

_SPELLINGS: dict[str, Value] = {
    **dict.fromkeys(("true", "on", "yes", "是", "开", "開"), True),
    **dict.fromkeys(("false", "off", "no", "否", "关", "關"), False),
    **dict.fromkeys(("null", "none", "~", ""), None),
}
_MOST_DIGITS = 9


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
    raise DocumentError(
        typed.line,
        "option-value",
        option=option.name,
        typed=typed.text,
        known=", ".join([*known, "..."] if option.any_count else known),
        suggestion=None if option.any_count else shapes.closest(text, known),
    )
