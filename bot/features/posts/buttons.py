"""The buttons of `/posts`."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from bot.core.buttons import ButtonData
from bot.core.read_only_room import ReadOnlyRoom
from phases import Refusal

_Number: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]


class PostsButton(ButtonData, tag="posts"):
    """The seats to choose from, in a new message: the one that it is on must stay."""


class SeatsButton(ButtonData, tag="posts:seats"):
    """Back to the seats."""


class PageButton(ButtonData, tag="posts:page"):
    seat: _Number
    day: _Number | None = None
    """None for all days."""
    start: _Number = 0
    backwards: bool = False
    """The page ends before `start`, since how many posts fit one depends on their length."""

    def check(self, room: ReadOnlyRoom) -> None:
        if not 1 <= self.seat <= len(room.match.players):
            raise Refusal("stale")


class CountsButton(ButtonData, tag="posts:counts"):
    day: _Number | None = None
    """None for the latest."""
