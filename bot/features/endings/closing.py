"""After the last ruling: the reveal, closing for good, and at last forgetting."""

from bot.core import hooks, override_text
from bot.core.desk_buttons import DeskButton
from bot.core.room import Room
from bot.features.endings import feature
from bot.features.endings.reveal import reveal
from bot.store.mail import Screen

DAY = 24 * 3600
OPEN_AFTER_END = DAY
OPEN_AFTER_LIVE_END = 15 * 60
KEPT_AFTER_CLOSING = 30 * DAY


@feature.on(hooks.AFTER_COMMAND)
async def end(room: Room, change: hooks.Change) -> None:
    if room.running:
        return
    say, match = room.say, room.match
    match.timers.clear()
    match.consent = None
    snapshots = await room.tx.services.store.snapshots(match.id)
    room.post(reveal(room, dealt=snapshots[0].game if snapshots else room.view().everything.game))
    match.revealed, match.waiting = True, []
    if overrides := override_text.overrides(room, await room.entries()):
        room.post(overrides)
    if room.seeing_directors:
        at = match.timers["close"] = room.now + (
            OPEN_AFTER_LIVE_END if room.live else OPEN_AFTER_END
        )
        desk = [[room.button(say("button-desk"), DeskButton())]]
        room.tell_directors(Screen(say("ended-for-director", at=say.time(at)), desk), secret=True)
    else:
        match.closed = True
    await hooks.ON_END(room)
    if match.closed:
        await close(room)


@feature.timer("close")
async def close(room: Room) -> None:
    room.match.closed = True
    room.match.timers = {"forget": room.now + KEPT_AFTER_CLOSING}
    await hooks.ON_CLOSE(room)


@feature.timer("forget")
async def forget(room: Room) -> None:
    match = room.match
    group = await room.tx.group(match.chat)
    group.matches = {topic: one for topic, one in group.matches.items() if one != match.id}
    room.tx.erase(room)
