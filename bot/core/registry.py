"""All that the features declare, gathered for the core to look things up in."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from bot.core.declarations import Command, Delivery, DrawBoard, InGame, Menu, Press, Timer
from bot.core.feature import Feature, Kind
from bot.core.hooks import Hook
from bot.core.settings_kinds import Setting

if TYPE_CHECKING:
    from bot.core.read_only_room import ReadOnlyRoom
    from bot.store.mail import Screen

_A = TypeVar("_A")


class Features:
    def __init__(self, features: Sequence[Feature]) -> None:
        self._declared = [
            one
            for feature in features
            for one in sorted(feature.declarations, key=lambda one: one.position)
        ]
        self.commands: dict[str, Command] = self._index("command")
        self.buttons: dict[str, Press] = self._index("button")
        self.start_links: dict[str, InGame] = self._index("link")
        self.general_start_links: dict[str, Callable[..., Awaitable[None]]] = self._index(
            "general link"
        )
        self.settings: dict[str, Setting] = self._index("setting")
        self.timers: dict[str, Timer] = self._index("timer")
        self.mail: dict[type, Callable[[Delivery, Any], Awaitable[None]]] = self._index("mail")
        self.jobs: dict[str, tuple[type, Callable[..., Awaitable[None]]]] = self._index("job")
        self.job_names = {kind: name for name, (kind, _) in self.jobs.items()}
        self.game_keys = [key for feature in features for key in feature.game_keys]
        self._boards: dict[str, DrawBoard] = self._index("board")
        self._answers: dict[Hook[Any], list[Any]] = {}
        for one in self._declared:
            if one.kind == "hook":
                self._answers.setdefault(one.key, []).append(one.value)

    def answers(self, hook: Hook[_A]) -> Sequence[_A]:
        return self._answers.get(hook, ())

    def menu(self, which: Menu) -> list[str]:
        return [name for name, command in self.commands.items() if which in command.menu]

    def draw(self, room: ReadOnlyRoom, board: str) -> Screen | None:
        """None for a board whose time is past."""
        return self._boards[board.partition("-")[0]](room, board)

    def _index(self, kind: Kind) -> dict[Any, Any]:
        index = {}
        for one in self._declared:
            if one.kind == kind:
                if one.key in index:
                    raise ValueError(f"The {kind} {one.key} is declared twice.")
                index[one.key] = one.value
        return index


def feature_in(package_name: str) -> Feature:
    """A package's feature, with the declarations of every module in it."""
    package = importlib.import_module(package_name)
    for module in pkgutil.walk_packages(package.__path__, f"{package_name}."):
        importlib.import_module(module.name)
    feature: Feature = package.feature
    return feature
