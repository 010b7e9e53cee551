"""A game whose rules have raised is paused, and harms no other."""

import logging
import traceback
from collections.abc import Iterable
from types import FrameType

from bot.core import boards, unreadable
from bot.core.transaction import Services, Transaction
from bot.runtime.logs import frames_before_the_rules
from bot.store import keys
from bot.store.documents import Unreadable
from bot.store.record import Entry
from bot.store.transient import is_transient
from phases.clock import deadlines
from phases.commands import Pause

log = logging.getLogger(__name__)


def raised_in_rules(error: BaseException) -> bool:
    """Roles are only ever called by the engine, so its frames mark a fault of theirs."""
    frames = traceback.walk_tb(error.__traceback__)
    return any(frame.f_globals.get("__name__", "").startswith("phases.") for frame, _ in frames)


def describe(error: BaseException) -> str:
    """For the log: without its message, which may quote a secret or a player, or its role."""
    how = "in the rules, called from" if raised_in_rules(error) else "at"
    return f"{type(error).__name__} {how} {_places(frames_before_the_rules(error))}"


def locate(error: BaseException) -> str:
    """For the store and the director, who hold the secrets already."""
    return f"{type(error).__name__} at {_places(traceback.walk_tb(error.__traceback__))}"


def _places(frames: Iterable[tuple[FrameType, int]]) -> str:
    places = [f"{frame.f_globals.get('__name__')}:{line}" for frame, line in frames]
    return " < ".join(reversed(places[-4:]))


async def halt(services: Services, match_id: str, error: Exception) -> None:
    if isinstance(error, Unreadable) and error.key == keys.match(match_id):
        await unreadable.put_aside(services, match_id, error)
        return
    log.error("Game %s is paused: %s", match_id, describe(error), extra={"game": match_id})
    await services.store.set_aside(keys.match(match_id), locate(error))

    async def pause(tx: Transaction) -> None:
        room = await tx.room(match_id)
        if room is None:
            return
        say = room.say
        room.match.timers = {name: at for name, at in room.match.timers.items() if at > tx.now}
        if not room.running or room.game.paused:
            return
        # Not through `engine.apply`, which would ask the faulty role again.
        scene = room.scene
        deadlines.pause(scene)
        room.record(Entry(tx.now, Pause(), scene.run.events))
        room.post(say("fault-paused"))
        room.redraw(boards.STATUS)
        # The place of the fault names the role, which is a secret from a host.
        cause = f"{locate(error)}: {error}"[:500]
        for director in room.match.directors:
            told = say("fault-cause", cause=cause) if room.sees_secrets(director.id) else ""
            room.write(director.id, f"{say('fault-for-director')}\n{told}".strip())

    try:
        await services.run(pause)
    except Exception as second:
        if is_transient(second):
            raise
        log.error("Game %s cannot even be paused: %s", match_id, describe(second))
