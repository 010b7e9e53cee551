"""A mention's account, carried inside a command's text.

The text is split into words, and may be stored until its game is picked. So a mention becomes one
word that holds both its name and its account, framed by Unicode's annotation characters.
"""

import re

from bot.core.updates import UserUpdate

_START, _MIDDLE, END = "\ufff9", "\ufffa", "\ufffb"
_SPACE = "\u2420"
TAG = re.compile(f"{_START}(?P<name>[^{_MIDDLE}]*){_MIDDLE}(?P<account>[0-9]{{1,16}}){END}")


def tagged(update: UserUpdate) -> str:
    text = update.text
    for one in sorted(update.mentions, key=lambda one: -one.start):
        name = re.sub(r"\s", _SPACE, text[one.start : one.end])
        text = f"{text[: one.start]}{_START}{name}{_MIDDLE}{one.account.id}{END}{text[one.end :]}"
    return text


def untagged(text: str) -> str:
    """As it was typed."""
    return TAG.sub(lambda tag: tag["name"].replace(_SPACE, " "), text)
