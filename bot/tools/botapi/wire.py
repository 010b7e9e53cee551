"""Conventions of the Bot API's JSON."""

from typing import Any

Json = dict[str, Any]


def present(**fields: object) -> Json:
    """The given optional fields, less the null, false and empty ones, which Telegram omits."""
    return {name: value for name, value in fields.items() if value}


def utf16_length(text: str) -> int:
    """The unit in which entities are measured."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
