"""An award is named by its place in the game's list."""

from typing import Annotated, Literal

from msgspec import Meta

from bot.core.buttons import ButtonData
from bot.core.desk_buttons import DeskPage, Place, SeatNumber
from bot.features.desk.confirming import Confirmable


class _AfterTheGame(DeskPage):
    after_end = True


class AwardsButton(_AfterTheGame, tag="desk:awards"):
    pass


class AwardButton(_AfterTheGame, tag="desk:award"):
    award: Place


class CardsButton(_AfterTheGame, tag="desk:carded"):
    seat: SeatNumber


class NameAwardButton(_AfterTheGame, tag="type:award"):
    """Its fields are the words that `/award` takes before the name."""

    how: Literal["honorary", "rename"] | None = None
    number: Place | None = None


class GiveButton(_AfterTheGame, tag="award"):
    award: Place
    seat: Annotated[int, Meta(ge=0)]
    """0 to put the award to a vote."""
    give: bool = True


class DeleteButton(Confirmable, tag="ask:unaward"):
    after_end = True
    award: Place


class EndVoteButton(DeleteButton, tag="ask:endvote"):
    pass


class NominateButton(ButtonData, tag="nominate"):
    award: Place
    seat: SeatNumber
