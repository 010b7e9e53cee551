"""A feature: the one place where a package says what it does."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, Unpack

from msgspec import Struct

from bot.core.access import ANYONE, Where, Who
from bot.core.buttons import ButtonData
from bot.core.declarations import (
    Command,
    Delivery,
    DrawBoard,
    General,
    InGame,
    Press,
    Timer,
    Traits,
)
from bot.core.hooks import Hook
from bot.core.settings_kinds import Setting
from bot.store.mail import Mail
from phases.state import Value

if TYPE_CHECKING:
    from bot.core.request import Request
    from bot.core.room import Room
    from bot.core.transaction import Transaction

_F = TypeVar("_F")
_B = TypeVar("_B", bound=ButtonData)
_J = TypeVar("_J", bound=Struct)
_S = TypeVar("_S", bound=Setting)
_M = TypeVar("_M", bound=Mail)
Decorator: TypeAlias = Callable[[_F], _F]
Kind: TypeAlias = Literal[
    "command", "button", "link", "general link", "setting", "timer", "board", "mail", "job", "hook"
]


@dataclass(frozen=True)
class Declaration:
    kind: Kind
    key: Any
    value: Any
    position: tuple[str, int]
    """Its module and line, which order it within its feature whatever is imported first."""


class Feature:
    """Each package of `bot.features` has one, named `feature`.

    `uses` names the other features that it may import, which `lint-imports` checks.
    `game_keys` give the Redis keys that it keeps for a game, which are erased with that game.
    """

    def __init__(
        self, *, uses: Sequence[str] = (), game_keys: Sequence[Callable[[str], str]] = ()
    ) -> None:
        self.uses = uses
        self.game_keys = game_keys
        self.declarations: list[Declaration] = []

    def command(
        self, name: str, where: Where, who: Who = ANYONE, **traits: Unpack[Traits]
    ) -> Decorator[InGame]:
        """A command for the group's game, or in private for one of the sender's."""
        return self._declare(
            "command", name, lambda run: Command(where, who, _guarded(run, who), **traits)
        )

    def general_command(
        self, name: str, where: Where, **traits: Unpack[Traits]
    ) -> Decorator[General]:
        """A command that needs no game."""
        return self._declare("command", name, lambda run: Command(where, general=run, **traits))

    def button(
        self, data: type[_B], where: Where, who: Who = ANYONE
    ) -> Decorator[Callable[[Request, Room, _B], Awaitable[None]]]:
        return self._declare("button", data.verb(), lambda run: Press(where, run, data, who))

    def general_button(
        self, data: type[_B], where: Where
    ) -> Decorator[Callable[[Request, _B], Awaitable[None]]]:
        """A button that belongs to no game."""
        return self._declare("button", data.verb(), lambda run: Press(where, run, data, None))

    def start_link(self, purpose: str, who: Who = ANYONE) -> Decorator[InGame]:
        """What following `room.link(purpose)` does."""
        return self._declare("link", purpose, lambda run: _guarded(run, who))

    def general_start_link(
        self, purpose: str
    ) -> Decorator[Callable[[Request, str], Awaitable[None]]]:
        """A link `start=PURPOSE_REST` that belongs to no game. The handler is given the rest."""
        return self._declare("general link", purpose)

    def setting(self, name: str, values: tuple[Value, ...] = (False, True)) -> Setting:
        """Typed as `NAME=VALUE`, and stepped on the lobby's page of house rules."""
        return self.add_setting(Setting(name, values))

    def add_setting(self, setting: _S) -> _S:
        """One of a class of its own, which says how it is typed, shown and stepped."""
        position = "", len(self.declarations)
        self.declarations.append(Declaration("setting", setting.name, setting, position))
        return setting

    def timer(self, name: str) -> Decorator[Timer]:
        """Runs when the time in `match.timers[name]` has come."""
        return self._declare("timer", name)

    def board(self, kind: str) -> Decorator[DrawBoard]:
        """Draws the board `KIND` or `KIND-ANYTHING` as it is sent; None if its time is past."""
        return self._declare("board", kind)

    def mail(self, kind: type[_M]) -> Decorator[Callable[[Delivery, _M], Awaitable[None]]]:
        """Sends a kind of mail when its turn comes in the outbox."""
        return self._declare("mail", kind)

    def job(
        self, name: str, kind: type[_J]
    ) -> Decorator[Callable[[Transaction, _J], Awaitable[None]]]:
        """Heavy work, queued by `jobs.submit`. `name` is stored with it, and must not change."""
        return self._declare("job", name, lambda run: (kind, run))

    def on(self, hook: Hook[_F]) -> Decorator[_F]:
        return self._declare("hook", hook)

    def _declare(
        self, kind: Kind, key: object, value: Callable[[Any], object] = lambda run: run
    ) -> Decorator[Any]:
        def declare(run: Any) -> Any:
            position = run.__module__, run.__code__.co_firstlineno
            self.declarations.append(Declaration(kind, key, value(run), position))
            return run

        return declare


def _guarded(run: InGame, who: Who) -> InGame:
    async def guarded(request: Request, room: Room) -> None:
        who.require(request, room)
        await run(request, room)

    return guarded
