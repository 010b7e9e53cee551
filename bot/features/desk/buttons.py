"""The buttons that move about the desk, or ask for a text. Others are beside their handlers."""

from typing import Literal, TypeAlias

from bot.core.desk_buttons import DeskButton, DeskPage, Place, SeatNumber
from bot.core.read_only_room import ReadOnlyRoom
from bot.store.mail import Button

Changeable: TypeAlias = Literal["ballot", "role", "camp", "uses", "marks", "cards"]
Writable: TypeAlias = Literal["post", "will", "write"]


class TableButton(DeskPage, tag="desk:table"):
    after_end = True


class PreviewButton(DeskPage, tag="desk:preview"):
    pass


class ApproveButton(DeskPage, tag="close"):
    """Closes this phase at once, with no further question."""

    turn: int


class ChoicesButton(DeskPage, tag="desk:choices"):
    seat: SeatNumber
    what: Changeable


class UndoListButton(DeskPage, tag="desk:undo"):
    after_end = True
    skipped: Place = 0


class InboxButton(DeskPage, tag="desk:inbox"):
    after_end = True


class DismissButton(DeskPage, tag="desk:dismiss"):
    after_end = True
    question: Place


class DiariesButton(DeskPage, tag="desk:diaries"):
    after_end = True


class DiaryButton(DeskPage, tag="desk:diary"):
    after_end = True
    seat: SeatNumber
    skipped: Place


class AnnounceButton(DeskPage, tag="type:announce"):
    after_end = True


class WriteForButton(DeskPage, tag="type:for"):
    seat: SeatNumber
    what: Writable


def back(room: ReadOnlyRoom, to: DeskPage | None = None) -> list[Button]:
    """The last row of a page."""
    return [room.button(room.say("button-back"), to or DeskButton())]
