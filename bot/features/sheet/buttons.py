"""The sheet's buttons. `move` is the code of the move that the director is dealing with, if any."""

from typing import Literal, TypeAlias

from bot.core.desk_buttons import DeskPage, SeatNumber
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.sheet.tonight import takes_rulings
from phases import Refusal

Answer: TypeAlias = Literal["yes", "no", "worked", "failed", "camp", "role"]


class OpenSheetButton(DeskPage, tag="sheet"):
    """Whichever night's it is."""


class _OfOneNight(DeskPage):
    night: int
    move: str | None

    def check(self, room: ReadOnlyRoom) -> None:
        super().check(room)
        if not takes_rulings(room) or self.night != room.view().day:
            raise Refusal("sheet-closed")


class MoveButton(_OfOneNight, tag="sheet:move"):
    pass


class AnswerButton(_OfOneNight, tag="sheet:answer"):
    """Tells the move's owner one of the usual things."""

    answer: Answer


class NoEffectButton(_OfOneNight, tag="sheet:pass"):
    pass


class ClearButton(_OfOneNight, tag="sheet:clear"):
    """Takes back all that was ruled on the move."""


class SeatsButton(_OfOneNight, tag="sheet:seats"):
    """Asks which seat to rule on."""


class SeatButton(_OfOneNight, tag="sheet:seat"):
    seat: SeatNumber
    choosing: Literal["camp", "role"] | None = None


class RuleButton(_OfOneNight, tag="sheet:rule"):
    seat: SeatNumber
    kind: Literal["strike", "spare", "camp", "role", "label"]
    name: str | None = None
    """The code of a camp or a role. A label has none, and is taken off."""


class TypeButton(_OfOneNight, tag="sheet:type"):
    kind: Literal["answer", "tell", "label", "announce"]
    seat: SeatNumber | None = None


class TakeBackButton(_OfOneNight, tag="sheet:drop"):
    ruling: str
