"""The buttons that open a reading, and those that turn its pages."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from bot.core.buttons import ButtonData
from bot.core.read_only_room import ReadOnlyRoom
from bot.store.mail import Button

Reading: TypeAlias = Literal["log", "votes", "record"]
_Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**6)]


class ReadButton(ButtonData, tag="read"):
    reading: Reading


class LogPageButton(ButtonData, tag="log"):
    page: _Count


class VotesPageButton(ButtonData, tag="votes"):
    day: _Count
    page: _Count


def opening(room: ReadOnlyRoom, *readings: Reading) -> list[Button]:
    return [room.button(room.say(f"button-read-{one}"), ReadButton(one)) for one in readings]
