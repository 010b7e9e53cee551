"""The buttons of the day's board."""

from typing import Annotated

from msgspec import Meta

from bot.core.buttons import ButtonData
from bot.core.read_only_room import ReadOnlyRoom
from phases import Refusal, Timing, Window
from phases.state import Motion


class _OfOneDay(ButtonData):
    day: int

    def check(self, room: ReadOnlyRoom) -> None:
        game = room.game
        if game.over:
            raise Refusal("game-over")
        if game.window is not Window.DAY or self.day != game.day:
            raise Refusal("day-is-over")


class VoteButton(_OfOneDay, tag="vote"):
    target: Annotated[int, Meta(ge=0, le=99)]
    """0 to abstain."""


class UnvoteButton(_OfOneDay, tag="unvote"):
    """Withdraws the presser's ballot."""


class OwnBallotButton(_OfOneDay, tag="my-ballot"):
    """Tells the presser how he has voted."""


class MotionButton(_OfOneDay, tag="motion"):
    motion: Motion | None
    """None to withdraw a request."""


class SpotButton(_OfOneDay, tag="spot"):
    """A move that is done on the spot, such as standing for election."""

    move: str

    def check(self, room: ReadOnlyRoom) -> None:
        super().check(room)
        if {move.timing for move in room.book.moves_named(self.move)} != {Timing.ON_THE_SPOT}:
            raise Refusal("stale")


class BallotButton(ButtonData, tag="ballot"):
    """Brings the ballot into the private chat."""
