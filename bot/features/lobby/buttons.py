"""The buttons of a sign-up, and of the director's look at a line-up."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from bot.core.buttons import ButtonData
from bot.core.read_only_room import ReadOnlyRoom
from phases import Refusal

Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]


class OpenButton(ButtonData, tag="open"):
    """Opens the game that an anonymous admin has asked for."""


class RematchButton(ButtonData, tag="rematch"):
    pass


class NextGameButton(ButtonData, tag="next-game"):
    pass


class SignUpButton(ButtonData):
    def check(self, room: ReadOnlyRoom) -> None:
        if not room.in_lobby:
            raise Refusal("sign-up-over")


class JoinButton(SignUpButton, tag="join"):
    pass


class LeaveButton(SignUpButton, tag="leave"):
    pass


class PageButton(SignUpButton, tag="page"):
    page: str | None = None


class SetButton(SignUpButton, tag="set"):
    """It names the new value and not a step, so that a second tap changes nothing."""

    setting: str
    value: str | None


class OwnSetupButton(SignUpButton, tag="own-setup"):
    setup_id: Annotated[str, Meta(max_length=16)]


class RoleButton(SignUpButton, tag="role"):
    role: str
    """As `Rulebook.code` gives it."""
    count: Count


class ComputerButton(SignUpButton, tag="computer"):
    change: Annotated[int, Meta(ge=-1, le=1)]


class CountdownButton(SignUpButton, tag="countdown"):
    pass


class BeginButton(SignUpButton, tag="begin"):
    pass


class UnlistButton(SignUpButton, tag="unlist"):
    user: int


class DealButton(SignUpButton, tag="lineup:deal"):
    fingerprint: str
    """Of the line-up that stands above it."""


class DrawAgainButton(SignUpButton, tag="lineup:draw"):
    pass


class EditLineUpButton(SignUpButton, tag="lineup:edit"):
    pass


class LineUpRoleButton(SignUpButton, tag="lineup:role"):
    role: str
    count: Count
