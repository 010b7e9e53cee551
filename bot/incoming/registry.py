"""The commands and the buttons' verbs. `/help` and the menus are drawn from this too."""

import importlib
import pkgutil
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Flag, auto
from typing import TypeAlias, TypeVar

from bot import hosting
from bot.hosting.table import Table
from bot.incoming import handlers
from bot.incoming.ask import Ask

Loose: TypeAlias = Callable[[Ask], Awaitable[None]]
AtTable: TypeAlias = Callable[[Ask, Table], Awaitable[None]]
Whose: TypeAlias = Callable[[Table, int], bool]
_L = TypeVar("_L", bound=Loose)
_A = TypeVar("_A", bound=AtTable)


class Where(Flag):
    GROUP = auto()
    PRIVATE = auto()
    BOTH = GROUP | PRIVATE


def seated(table: Table, user: int) -> bool:
    return table.is_playing(user)


def directing(table: Table, user: int) -> bool:
    return table.directs(user) and not table.match.closed


def involved(table: Table, user: int) -> bool:
    return not table.match.closed and (table.directs(user) or table.number_of(user) is not None)


@dataclass(frozen=True)
class Handler:
    where: Where
    loose: Loose | None = None
    at_table: AtTable | None = None
    whose: Whose = involved
    """Which of a person's games a private command can mean."""


COMMANDS: dict[str, Handler] = {}
PRESSES: dict[str, Handler] = {}
START_LINKS: dict[str, AtTable] = {}


def command(name: str, where: Where) -> Callable[[_L], _L]:
    """A command that needs no game. Its help is the message `command-NAME`."""

    def register(run: _L) -> _L:
        COMMANDS[name] = Handler(where, loose=run)
        return run

    return register


def game_command(name: str, where: Where, whose: Whose = involved) -> Callable[[_A], _A]:
    """A command for the group's game, or in private for one of the sender's."""

    def register(run: _A) -> _A:
        COMMANDS[name] = Handler(where, at_table=run, whose=whose)
        return run

    return register


def press(verb: str, where: Where) -> Callable[[_A], _A]:
    """A button whose data is `VERB:GAME:ARGUMENTS`. The handler checks the presser's authority."""

    def register(run: _A) -> _A:
        PRESSES[verb] = Handler(where, at_table=run)
        return run

    return register


def loose_press(verb: str, where: Where) -> Callable[[_L], _L]:
    """A button whose data is `VERB::ARGUMENTS`."""

    def register(run: _L) -> _L:
        PRESSES[verb] = Handler(where, loose=run)
        return run

    return register


def start_link(purpose: str) -> Callable[[_A], _A]:
    """What `View.link(purpose)` does when it is followed."""

    def register(run: _A) -> _A:
        START_LINKS[purpose] = run
        return run

    return register


def load() -> None:
    """Import every handler, and every part of hosting that registers an extension."""
    for package in hosting, handlers:
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
