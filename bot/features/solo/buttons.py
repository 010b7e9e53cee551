"""The buttons that choose a solo game, and those that move it on."""

from typing import Literal

from bot.core.buttons import ButtonData
from bot.core.read_only_room import ReadOnlyRoom
from phases import Refusal


class MenuButton(ButtonData, tag="solo:menu"):
    page: Literal["new", "front", "rules", "boards", "roles"]
    """`new` is the front page in a message of its own."""
    rules: str | None = None
    """A name as `/solo` takes it, or `=ID` for one of his own set-ups. None for the usual game."""


class DealButton(ButtonData, tag="solo:deal"):
    rules: str | None = None
    role: str | None = None
    """A role's code."""


class AgainButton(ButtonData, tag="solo:again"):
    """The settings of his last solo game, dealt anew."""


class StepButton(ButtonData, tag="solo:step"):
    turn: int
    step: Literal["close", "listen", "skip"]

    def check(self, room: ReadOnlyRoom) -> None:
        view = room.view()
        if view.over:
            raise Refusal("game-over")
        if self.turn != view.turn:
            raise Refusal("solo-moved-on")


class ResumeButton(ButtonData, tag="solo:resume"):
    pass


class GiveUpButton(ButtonData, tag="solo:quit"):
    pass
