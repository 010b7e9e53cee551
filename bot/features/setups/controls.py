"""The buttons that the editor's pages are made of."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.core.buttons import ButtonData
from bot.features.setups.buttons import (
    AskButton,
    ChooseButton,
    OptionsButton,
    Spot,
    TypedKey,
    button,
)
from bot.features.setups.draft import Draft
from bot.features.setups.options import options_of
from bot.store.mail import Button
from bot.text.translator import Translator

_T = TypeVar("_T")

PAGE = 24


def picker(draft: Draft, spot: Spot, key: str, name: str = "") -> Button:
    """It shows the key's value. A key of two values is switched at once."""
    say, options = draft.say, options_of(draft, spot, key)
    chosen = [label for value, label in options.choices if options.is_chosen(value)]
    # A file may give a number that no button offers.
    value = say.listed(chosen or [str(one) for one in options.current])
    label = say("setups-value", name=name or say(f"setups-key-{key}"), value=value)
    values = [value for value, _ in options.choices]
    if len(values) == 2 and all(isinstance(one, bool) for one in values):
        return button(label, spot.to(ChooseButton, key, int(options.is_chosen(values[0]))))
    return button(label, spot.to(OptionsButton, key))


def asker(label: str, spot: Spot, key: TypedKey) -> Button:
    return button(label, spot.to(AskButton, key))


def back(say: Translator, to: ButtonData) -> Button:
    return button(say("button-back"), to)


def paged(
    things: Sequence[_T], start: int, turn_to: Callable[[int], ButtonData], size: int = PAGE
) -> tuple[Sequence[_T], list[list[Button]]]:
    """Those on the page that `start` falls on, and a row of buttons to the pages beside it."""
    start = max(0, min(start, len(things) - 1)) // size * size
    turns = [button("◀️", turn_to(start - size))] if start else []
    turns += [button("▶️", turn_to(start + size))] if start + size < len(things) else []
    return things[start : start + size], [turns] if turns else []
