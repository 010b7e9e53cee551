"""Buttons that lead to the director's features, and that other features put on their screens."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta

from bot.core.buttons import ButtonData
from bot.core.read_only_room import ReadOnlyRoom
from phases import Refusal

SeatNumber: TypeAlias = Annotated[int, Meta(ge=1)]
Place: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]
"""In one of a game's lists: its record, its notes or its awards."""


class DeskPage(ButtonData):
    """A button of the desk."""

    after_end: ClassVar[bool] = False
    """It needs no game under way, and works until the game is closed for good."""

    def check(self, room: ReadOnlyRoom) -> None:
        require_not_closed(room)
        if not self.after_end and room.game.over:
            raise Refusal("game-over")


class DeskButton(ButtonData, tag="desk"):
    """The desk's front page."""


class SeatPageButton(DeskPage, tag="desk:seat"):
    seat: SeatNumber


class ReplacementsButton(DeskPage, tag="desk:replace"):
    """Lists those who could take a seat over."""

    seat: SeatNumber


class AnswerButton(DeskPage, tag="type:answer"):
    after_end = True
    question: Place
    how: Literal["private", "public"]


class CancelButton(ButtonData, tag="cancel"):
    """Asks whether to call off the sign-up, or to abort the game."""


class WaitButton(ButtonData, tag="wait"):
    """Puts the presser on the substitutes' waiting list."""


def require_not_closed(room: ReadOnlyRoom) -> None:
    if room.match.closed:
        raise Refusal("closed-for-good")
