"""The buttons that change a seat. Each stands for one command of the engine's."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from bot.core.access import SEEING_DIRECTOR, Where
from bot.core.desk_buttons import SeatNumber
from bot.core.request import Request
from bot.core.room import Room
from bot.features.desk import feature
from bot.features.desk.confirming import Action, Confirmable, action_of, asks_first
from phases import Refusal
from phases import commands as do
from phases.rulebook import Rulebook
from phases.state import Colour


class _Override(Confirmable):
    seat: SeatNumber

    def command(self, book: Rulebook) -> do.Command:
        raise NotImplementedError


class VoteForButton(_Override, tag="ask:vote"):
    target: Annotated[int, Meta(ge=0)]
    """0 to abstain."""

    def command(self, book: Rulebook) -> do.Command:
        return do.Cast(self.seat, self.target or None, proxy=True)


class ClearBallotButton(_Override, tag="ask:unvote"):
    def command(self, book: Rulebook) -> do.Command:
        return do.ClearBallot(self.seat)


class SpareButton(_Override, tag="ask:spare"):
    def command(self, book: Rulebook) -> do.Command:
        return do.Spare(self.seat)


class PutOutButton(_Override, tag="ask:out"):
    quiet: bool

    def command(self, book: Rulebook) -> do.Command:
        return do.PutOut(self.seat, self.quiet)


class BringBackButton(_Override, tag="ask:back"):
    def command(self, book: Rulebook) -> do.Command:
        return do.BringBack(self.seat)


class RoleButton(_Override, tag="ask:role"):
    role: str

    def command(self, book: Rulebook) -> do.Command:
        return do.SetRole(self.seat, decoded(self.role, book.roles))


class CampButton(_Override, tag="ask:camp"):
    camp: str

    def command(self, book: Rulebook) -> do.Command:
        return do.SetCamp(self.seat, decoded(self.camp, book.ruleset.camps))


class UsesButton(_Override, tag="ask:uses"):
    move: str
    left: int

    def command(self, book: Rulebook) -> do.Command:
        return do.SetUses(self.seat, book.name_of(self.move), self.left)


class MarkButton(_Override, tag="ask:mark"):
    mark: str
    on: bool

    def command(self, book: Rulebook) -> do.Command:
        return do.SetMark(self.seat, decoded(self.mark, book.marks), int(self.on))


class CardButton(_Override, tag="ask:card"):
    colour: Colour

    def command(self, book: Rulebook) -> do.Command:
        return do.GiveCard(self.seat, self.colour)


class WaitingRedButton(_Override, tag="ask:red"):
    give: bool

    def command(self, book: Rulebook) -> do.Command:
        return do.RuleOnCard(self.seat, self.give)


class RejectWillButton(_Override, tag="ask:nowill"):
    def command(self, book: Rulebook) -> do.Command:
        return do.Will(self.seat, "", proxy=True)


@asks_first
async def override(request: Request, room: Room, button: _Override) -> Action:
    return await action_of(request, room, button.command(room.book))


for _kind in _Override.__subclasses__():
    feature.button(_kind, Where.PRIVATE, SEEING_DIRECTOR)(override)


def decoded(code: str, names: Iterable[str]) -> str:
    """The name that `Rulebook.code` has put into a button."""
    for name in names:
        if Rulebook.code(name) == code:
            return name
    raise Refusal("stale")
