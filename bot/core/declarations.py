"""What a feature can declare, as the rest of the core reads it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Flag, auto
from typing import TYPE_CHECKING, Protocol, TypeAlias, TypedDict

from telegram import Bot

from bot.core.access import ANYONE, Where, Who
from bot.core.buttons import ButtonData
from bot.store.mail import Claim, Screen, TextMessage
from bot.store.write import Write

if TYPE_CHECKING:
    from bot.core.read_only_room import ReadOnlyRoom
    from bot.core.request import Request
    from bot.core.room import Room
    from bot.core.transaction import Services

InGame: TypeAlias = "Callable[[Request, Room], Awaitable[None]]"
General: TypeAlias = "Callable[[Request], Awaitable[None]]"
Timer: TypeAlias = "Callable[[Room], Awaitable[None]]"
DrawBoard: TypeAlias = "Callable[[ReadOnlyRoom, str], Screen | None]"


class Menu(Flag):
    """The lists of `/help`, from which Telegram's command menus are made too."""

    NONE = 0
    GROUP = auto()
    PRIVATE = auto()
    DIRECTORS_IN_GROUP = auto()
    DIRECTORS_IN_PRIVATE = auto()


class Traits(TypedDict, total=False):
    """The keywords of a command's declaration. `Command` says what each means."""

    menu: Menu
    personal: bool
    answers_in_private: bool
    one_window: bool
    after_end: bool
    run_together: bool
    names_seats: bool
    passes_on_text: bool
    editable: bool
    while_silenced: bool
    is_ballot: bool
    despite_damage: bool
    anonymous: bool
    button_for_anonymous: ButtonData


@dataclass(frozen=True)
class Command:
    where: Where
    who: Who = ANYONE
    in_game: InGame | None = None
    general: General | None = None
    menu: Menu = Menu.NONE
    """Where it is listed, with the message `command-NAME`."""
    personal: bool = False
    """An answer in the group would show who plays, so behind masks it is taken in private only.
    That holds for every command of a `PLAYER`."""
    answers_in_private: bool = False
    """Typed in the group, by anyone, it is answered in the sender's private chat."""
    one_window: bool = False
    """While it waits for its sender to pick a game, it is good only for the open window."""
    after_end: bool = False
    """In private, games that are over are offered beside those under way."""
    run_together: bool = False
    """Its text may follow without a space, as Chinese is typed."""
    names_seats: bool = False
    """Its text keeps the account behind each mention, for `seat_meant`."""
    passes_on_text: bool = False
    """It is refused as a caption, since the picture would be lost."""
    editable: bool = False
    """Editing the message sends it again. The handler decides whether that is too late."""
    while_silenced: bool = False
    """A host who may not talk in the group can still send it there, with no text."""
    is_ballot: bool = False
    """A living seat that may not talk still votes, so it is taken and then deleted."""
    despite_damage: bool = False
    """It works in a group whose game cannot be read."""
    anonymous: bool = False
    """It is taken from an anonymous admin or a channel."""
    button_for_anonymous: ButtonData | None = None
    """The button that such a sender is offered, since a press names his account."""


@dataclass(frozen=True)
class Press:
    where: Where
    run: Callable[..., Awaitable[None]]
    data: type[ButtonData]
    who: Who | None
    """None for a button that belongs to no game."""


class Delivery(Protocol):
    """One piece of mail on its way to Telegram, as the feature that sends it sees it."""

    services: Services
    bot: Bot
    claim: Claim
    write: Write
    """Committed when the delivery ends."""
    sent_ids: list[int]
    """Of what it has last posted. An album has one for each photo."""

    async def room(self, match_id: str) -> ReadOnlyRoom | None: ...

    async def post(self, message: TextMessage, /) -> int | None:
        """Gives the message's id; None if it could not be posted, and will not be."""

    async def edit(self, message: int, screen: Screen, /) -> bool:
        """False if the message is gone, or cannot be changed."""
