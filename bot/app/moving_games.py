"""Handing every game to a new bot, which has sent no message and has met nobody."""

import re
from functools import partial

import msgspec

from bot.app import restored_games
from bot.core import faults
from bot.core.transaction import Services, Transaction
from bot.features.groups import chats
from bot.store import keys
from bot.store.mail import (
    Button,
    Edit,
    Lane,
    Mail,
    MessageAction,
    Rank,
    RightsCheck,
    Screen,
    TextMessage,
)
from bot.store.matches import Match
from bot.store.outbox import Outbox
from bot.store.people import Person
from bot.store.transient import is_transient

_LETTERS_WAIT_SECONDS = 7 * 24 * 3600
# Only in a supergroup does a message have the same id for every bot.
_SUPERGROUPS_BELOW = -(10**12)


async def hand_over(services: Services, stopped_at: float) -> None:
    """`services` are the new bot's. Safe to run again if it is cut short."""
    store, outbox = services.store, Outbox(services.store)
    async with store.writing() as write:
        write.delete(keys.TAKEN, keys.POSTPONED)
    for chat in await outbox.chats():
        await outbox.rewrite(chat, _without_message_ids)
    for key in await store.keys_under(f"{keys.PREFIX}person:"):
        await services.run(partial(_forget_private_chat, int(key.rpartition(":")[2])))
    for match_id in await store.match_ids():
        shown = await _take_boards(services, match_id)
        if not isinstance(await store.match(match_id), Match):
            continue
        try:
            await services.run(partial(_move_game, match_id, shown, stopped_at))
        except Exception as error:
            if is_transient(error):
                raise
            await faults.halt(services, match_id, error)
    # A letter would bounce and be lost until its reader has opened a chat with the new bot.
    for chat in await outbox.chats():
        if chat > 0:
            await outbox.hold(chat, services.clock.now() + _LETTERS_WAIT_SECONDS)


def _without_message_ids(mail: Mail) -> Mail | None:
    """For the new bot, each would name another message or none."""
    if isinstance(mail, TextMessage):
        mail.reply_to = None
    return None if isinstance(mail, Edit | MessageAction) else mail


async def _forget_private_chat(user: int, tx: Transaction) -> None:
    """All else that is known of a person is about his chat with the former bot."""
    person = await tx.person(user)
    anew = Person(language=person.language, matches=person.matches)
    for name, value in msgspec.structs.asdict(anew).items():
        setattr(person, name, value)
    tx.write.delete(keys.jobs(str(user)))


async def _take_boards(services: Services, match_id: str) -> list[tuple[int, int]]:
    """Forget a game's messages, even if it cannot be read. Gives its boards' chats and ids."""
    store, key = services.store, keys.boards(match_id)
    shown = {name: at for name, at in (await store.fields(key)).items() if name != "heard"}
    async with store.writing() as write:
        for name in shown:
            write.delete_field(key, name)
    in_groups = filter(None, (re.match(rb"(-\d+):(\d+):", at) for at in shown.values()))
    return [(int(found[1]), int(found[2])) for found in in_groups]


async def _move_game(
    match_id: str, shown: list[tuple[int, int]], stopped_at: float, tx: Transaction
) -> None:
    room = await tx.room(match_id)
    if room is None or not (room.in_lobby or room.running):
        return
    match, say = room.match, room.say
    # Each bot numbers its updates apart, so the old order says nothing of new ones.
    match.latest, match.settings_asked = {}, []
    if room.is_solo:
        return
    for player in match.players:
        player.unreachable = not player.computer
    for chat, message in shown:
        if chat == match.chat < _SUPERGROUPS_BELOW and room.running:
            tx.mail(chat, MessageAction("unpin", message), Lane.REPLY, Rank.COSMETIC)
    button = Button(say("button-private"), url=room.link("me"))
    room.post(Screen(say("moved") if room.running else say("moved-lobby"), [[button]]))
    tx.mail(match.chat, RightsCheck(), Lane.ANNOUNCEMENT, Rank.GROUP, merge="rights")
    await restored_games.stop_as_of(room, stopped_at)
    await chats.put_boards_up(room)
