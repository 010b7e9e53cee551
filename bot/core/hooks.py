"""Where the parts of hosting that stand on their own join in: after a change, and on a timer."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.core.room import Room

Task: TypeAlias = Callable[[Room], Awaitable[None]]

BEFORE_CLOSE: list[Task] = []
AFTER_CHANGE: list[Task] = []
ON_HOLD: list[Task] = []
ON_END: list[Task] = []
ON_CLOSE: list[Task] = []
TIMERS: dict[str, Task] = {}


def before_close(task: Task) -> Task:
    """Run when a window is about to be closed ahead of its deadline."""
    BEFORE_CLOSE.append(task)
    return task


def after_change(task: Task) -> Task:
    """Run whenever the game, or who sits at it, has changed."""
    AFTER_CHANGE.append(task)
    return task


def on_hold(task: Task) -> Task:
    """Run when a result begins to wait for the director's approval."""
    ON_HOLD.append(task)
    return task


def on_end(task: Task) -> Task:
    """Run when the game ends, after the reveal. An undo may lead here again."""
    ON_END.append(task)
    return task


def on_close(task: Task) -> Task:
    """Run once, when an ended game is closed for good."""
    ON_CLOSE.append(task)
    return task


def timer(name: str) -> Callable[[Task], Task]:
    """Run when `match.timers[name]` has come."""

    def register(task: Task) -> Task:
        TIMERS[name] = task
        return task

    return register
