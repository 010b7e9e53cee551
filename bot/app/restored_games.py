"""Games that have come back from a backup or a cut-off log: paused as they stood, and told so."""

from functools import partial

from bot.core import boards, faults, play
from bot.core.room import Room
from bot.core.transaction import Services, Transaction
from bot.features.groups import chats
from bot.features.muting import silence
from bot.features.posts import unsent
from bot.store import keys
from bot.store.transient import is_transient
from phases.clock import deadlines
from phases.commands import Pause


async def pause_if_cut_off(services: Services) -> None:
    """Nobody can tell which moves went with the end of Redis's log, so the players must check."""
    store = services.store
    if (last_heard := await store.raw(keys.CUT_OFF)) is None:
        return
    async with store.writing() as write:
        for match_id in await store.match_ids():
            write.put_field(keys.RESTORED, f"game:{match_id}", last_heard)
        write.delete(keys.CUT_OFF)
    await pause_restored(services)


async def stop_as_of(room: Room, moment: float) -> None:
    """The window keeps the time that it had left then, and waits for its director."""
    match, now = room.match, room.now
    match.timers = {name: at + max(0, now - moment) for name, at in match.timers.items()}
    match.paused_by_bot = False
    if room.running and not room.game.paused:
        room.now = max(moment, deadlines.of(room.scene).opened)
        await play.play(room, Pause())
        room.now = now


async def pause_restored(services: Services) -> None:
    for field, made in (await services.store.fields(keys.RESTORED)).items():
        kind, _, which = field.partition(":")
        try:
            await services.run(partial(_take_up, kind, which, float(made)))
        except Exception as error:
            if is_transient(error):
                raise
            await faults.halt(services, which, error)
            async with services.store.writing() as write:
                write.delete_field(keys.RESTORED, field)


async def _take_up(kind: str, which: str, made: float, tx: Transaction) -> None:
    field = f"{kind}:{which}"
    room = await tx.room(which) if kind == "game" else None
    # Asked after the game is read, so that of two workers one finds it done or meets a conflict.
    if await tx.services.store.field(keys.RESTORED, field) is None:
        return
    tx.write.delete_field(keys.RESTORED, field)
    if kind == "chat":
        await silence.look_again_at_all(tx, int(which))
    # A solo game has no clock to stop, and nobody who could start it again.
    if room is None or room.is_solo:
        return
    match, say = room.match, room.say
    await unsent.forget(tx, match)
    if room.in_lobby:
        room.post(say("restored-lobby", at=say.time(made)))
        await stop_as_of(room, made)
        room.redraw(boards.LOBBY)
    elif room.running:
        room.post(say("restored", at=say.time(made)))
        room.tell_directors(say("restored-for-director", at=say.time(made)), secret=False)
        await _forget_destinations(room)
        await stop_as_of(room, made)
        boards.redraw_boards(room)
        if match.rights.pin:
            await chats.pin_boards(room)
        silence.look_again_at_muted(room)


async def _forget_destinations(room: Room) -> None:
    """Anyone may have picked another since, and his next text would reach the wrong readers."""
    people = [player.account for player in room.match.players if not player.computer]
    for account in *people, *room.match.directors:
        person = await room.tx.person(account.id)
        person.prompt = person.writes_to = None
        person.in_doubt = bool(person.speaks_at)
