"""The commands and the buttons' verbs. `/help` and the menus are drawn from this too."""

import importlib
import pkgutil
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Flag, auto
from typing import TypeAlias, TypeVar

from bot.core.access import involved
from bot.core.request import Request
from bot.core.room import Room

Loose: TypeAlias = Callable[[Request], Awaitable[None]]
AtTable: TypeAlias = Callable[[Request, Room], Awaitable[None]]
Whose: TypeAlias = Callable[[Room, int], bool]
_L = TypeVar("_L", bound=Loose)
_A = TypeVar("_A", bound=AtTable)


class Where(Flag):
    GROUP = auto()
    PRIVATE = auto()
    BOTH = GROUP | PRIVATE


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
    """What `Room.link(purpose)` does when it is followed."""

    def register(run: _A) -> _A:
        START_LINKS[purpose] = run
        return run

    return register


def load() -> None:
    """Import every feature, so that each registers its handlers and hooks."""
    package = importlib.import_module("bot.features")
    for module in pkgutil.walk_packages(package.__path__, "bot.features."):
        importlib.import_module(module.name)
