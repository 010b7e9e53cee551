"""Games that have come back from a backup or a cut-off log: paused as they stood, and told so."""

from functools import partial

from bot.hosting import chats, faults, play, silence
from bot.hosting.table import Table
from bot.hosting.work import Host, Work
from bot.screens import boards
from bot.store import keys
from bot.store.trouble import is_passing
from phases.clock import deadlines
from phases.commands import Pause


async def pause_if_cut_off(host: Host) -> None:
    """Nobody can tell which moves went with the end of Redis's log, so the players must check."""
    redis = host.store.redis
    if (last_heard := await host.store.raw(keys.CUT_OFF)) is None:
        return
    async with redis.pipeline() as together:
        for match_id in await redis.zrange(keys.MATCHES, 0, -1):
            together.hset(keys.RESTORED, b"game:" + match_id, last_heard)
        await together.delete(keys.CUT_OFF).execute()
    await pause_restored(host)


async def stop_as_of(table: Table, moment: float) -> None:
    """The window keeps the time that it had left then, and waits for its director."""
    match, now = table.match, table.now
    match.timers = {name: at + max(0, now - moment) for name, at in match.timers.items()}
    match.paused_by_bot = False
    if table.running and not table.game.paused:
        table.now = max(moment, deadlines.of(table.scene).opened)
        await play.play(table, Pause())
        table.now = now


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
    match, say = table.match, table.say
    work.write.redis("HSET", keys.boards(match.id), "heard", match.notes)
    if table.in_lobby:
        table.post(say("restored-lobby", at=say.time(made)))
        await stop_as_of(table, made)
        table.redraw(boards.LOBBY)
    elif table.running:
        table.post(say("restored", at=say.time(made)))
        table.tell_directors(say("restored-for-director", at=say.time(made)), secret=False)
        await stop_as_of(table, made)
        play.redraw_boards(table)
        if match.rights.pin:
            await chats.pin_boards(table)
        silence.look_again_at_muted(table)
