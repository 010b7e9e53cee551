"""Games that have come back from a backup: paused as they stood, and told so."""

from functools import partial

from bot.hosting import chats, faults, play, silence
from bot.hosting.work import Host, Work
from bot.screens import boards
from bot.store import keys
from bot.store.trouble import is_passing
from phases.commands import Pause


async def pause_restored(host: Host) -> None:
    for field, made in (await host.store.redis.hgetall(keys.RESTORED)).items():
        kind, _, which = field.decode().partition(":")
        try:
            await host.run(partial(_take_up, kind, which, float(made)))
        except Exception as error:
            if is_passing(error):
                raise
            await faults.halt(host, which, error)
            await host.store.redis.hdel(keys.RESTORED, field)


async def _take_up(kind: str, which: str, made: float, work: Work) -> None:
    field = f"{kind}:{which}"
    table = await work.table(which) if kind == "game" else None
    # Asked after the game is read, so that of two workers one finds it done or meets a conflict.
    if not await work.host.store.redis.hexists(keys.RESTORED, field):
        return
    work.write.redis("HDEL", keys.RESTORED, field)
    if kind == "chat":
        await silence.look_again_at_all(work, int(which))
    if table is None:
        return
    match, say, now = table.match, table.say, table.now
    work.write.redis("HSET", keys.boards(match.id), "heard", match.notes)
    if table.in_lobby or table.running:
        match.timers = {name: at + max(0, now - made) for name, at in match.timers.items()}
    if table.in_lobby:
        table.post(say("restored-lobby", at=say.time(made)))
        table.redraw(boards.LOBBY)
    elif table.running:
        table.post(say("restored", at=say.time(made)))
        table.tell_directors(say("restored-for-director", at=say.time(made)), secret=False)
        match.paused_by_bot = False
        if not table.game.paused:
            # As of the backup, so that the window keeps the time that it had left.
            table.now = made
            await play.play(table, Pause())
            table.now = now
        play.redraw_boards(table)
        if match.rights.pin:
            await chats.pin_boards(table)
        silence.look_again_at_muted(table)
