"""The one button of `/whatif`, which changes the asker's draft and redraws its message."""

from typing import Literal, TypeAlias

from bot.core.buttons import ButtonData
from bot.features.whatif.draft import Draft
from bot.store.mail import Button

Action: TypeAlias = Literal[
    "again", "setups", "start", "game", "own", "pick", "next", "back", "rules", "option", "show"
]


class WhatIfButton(ButtonData, tag="whatif"):
    revision: int
    action: Action
    value: str | None = None
    """What is started, picked, gone on to or switched. A name that may be long is its code."""


def button(draft: Draft, label: str, action: Action, value: str | None = None) -> Button:
    return Button(label, WhatIfButton(draft.revision, action, value).pack())
