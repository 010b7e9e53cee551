"""The buttons of a vote's board. Each is good for one phase."""

from typing import Annotated

from msgspec import Meta

from bot.core.buttons import ButtonData
from bot.core.read_only_room import ReadOnlyRoom
from phases import Refusal
from phases.state import Motion


class _OfOneVote(ButtonData):
    turn: int

    def check(self, room: ReadOnlyRoom) -> None:
        view = room.view()
        if view.over:
            raise Refusal("game-over")
        if view.at_night or self.turn != view.turn:
            raise Refusal("vote-is-over")


class VoteButton(_OfOneVote, tag="vote:for"):
    target: Annotated[int, Meta(ge=0, le=99)]
    """0 to abstain."""


class UnvoteButton(_OfOneVote, tag="vote:back"):
    """Withdraws the presser's ballot."""


class OwnBallotButton(_OfOneVote, tag="vote:own"):
    """Tells the presser how he has voted."""


class MotionButton(_OfOneVote, tag="vote:pace"):
    motion: Motion | None
    """None to withdraw a request."""


class OpenMoveButton(_OfOneVote, tag="vote:move"):
    """A move that is open to all, such as standing for election."""

    code: str

    def check(self, room: ReadOnlyRoom) -> None:
        super().check(room)
        vote = room.view().vote
        if not (vote and room.book.name_of(self.code) in vote.open_moves):
            raise Refusal("stale")


class BallotButton(ButtonData, tag="ballot"):
    """Brings the ballot into the private chat."""
