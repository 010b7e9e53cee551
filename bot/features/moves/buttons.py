"""The buttons of a seat's panel. A move's button holds all that has been picked so far."""

from typing import Annotated, Literal

from msgspec import Meta

from bot.core.buttons import ButtonData
from bot.core.desk_buttons import SeatNumber
from bot.core.read_only_room import ReadOnlyRoom
from phases import Refusal


class RoleButton(ButtonData, tag="me"):
    """Sends the presser his role card and his panel."""


class PanelButton(ButtonData, tag="panel"):
    seat: SeatNumber
    where: Literal["new"] | None = None
    """In a new message, and not in place of the one pressed."""


class MoveButton(ButtonData):
    """Good from a day until the night after it ends, since a draft and its move are one thing."""

    night: int
    seat: SeatNumber
    move: str
    """Its code in the rulebook."""

    def pack(self, match_id: str = "") -> str:
        # Telegram takes 64 bytes.
        return super().pack(match_id).rstrip(":")

    def check(self, room: ReadOnlyRoom) -> None:
        view = room.view()
        if view.over:
            raise Refusal("game-over")
        if self.night != view.tonight:
            raise Refusal("stale")


class WithdrawButton(MoveButton, tag="undo-move"):
    pass


class PickingButton(MoveButton):
    lead: SeatNumber
    chosen: str | None = None
    """Seats and coded words, with commas between."""
    ranked: Annotated[str, Meta(pattern="^>")] | None = None
    """For a draft that ranks seats: `>`, and then those so far."""


class PickButton(PickingButton, tag="pick"):
    """Leads on to the next choice, if there is one."""


class LeadButton(PickingButton, tag="lead"):
    """Hands a team's move to another lead."""


class SendButton(PickingButton, tag="send"):
    """No more seats are to be picked."""

    confirmed_in: int | None = None
    """The turn in which a move that is done at once was shown for confirmation."""

    def check(self, room: ReadOnlyRoom) -> None:
        super().check(room)
        if self.confirmed_in not in (None, room.view().turn):
            raise Refusal("stale")
