"""Handing every game to a new bot, which has sent no message and has met nobody."""

import re
from functools import partial

import msgspec

from bot.hosting import chats, faults, restoring
from bot.hosting.work import Host, Work
from bot.store import keys
from bot.store.mail import Button, Chore, Claim, Edit, Lane, Letter, Rank, RightsCheck, Screen
from bot.store.outbox import Outbox
from bot.store.records import Match, Person
from bot.store.trouble import is_passing
from bot.store.write import Write

_LETTERS_WAIT_SECONDS = 7 * 24 * 3600
# Only in a supergroup does a message have the same id for every bot.
_SUPERGROUPS_BELOW = -(10**12)


async def hand_over(host: Host, stopped_at: float) -> None:
    """`host` is the new bot's. Safe to run again if it is cut short."""
    store, outbox = host.store, Outbox(host.store)
    await store.redis.delete(keys.TAKEN, keys.POSTPONED)
    for chat in await outbox.chats():
        await _drop_message_ids(host, chat)
    async for key in store.redis.scan_iter(f"{keys.PREFIX}person:*", 1000):
        await host.run(partial(_forget_private_chat, int(key.rpartition(b":")[2])))
    for match_id in [one.decode() for one in await store.redis.zrange(keys.MATCHES, 0, -1)]:
        shown = await _take_boards(host, match_id)
        if not isinstance(await store.match(match_id), Match):
            continue
        try:
            await host.run(partial(_move_game, match_id, shown, stopped_at))
        except Exception as error:
            if is_passing(error):
                raise
            await faults.halt(host, match_id, error)
    # A letter would bounce and be lost until its reader has opened a chat with the new bot.
    for chat in await outbox.chats():
        if chat > 0:
            await outbox.hold(chat, host.clock.now() + _LETTERS_WAIT_SECONDS)


async def _drop_message_ids(host: Host, chat: int) -> None:
    """For the new bot, each would name another message or none."""
    write = Write()
    for key, stored in (await host.store.redis.hgetall(keys.mail(chat))).items():
        stamp, _, body = stored.partition(b"|")
        try:
            mail = Claim(chat, "", "", "", body, 0).mail
        except msgspec.DecodeError:
            continue
        if isinstance(mail, Edit | Chore):
            write.redis("HDEL", keys.mail(chat), key)
            write.redis("ZREM", keys.queue(chat), key)
        elif isinstance(mail, Letter):
            mail.reply_to = None
            write.redis("HSET", keys.mail(chat), key, stamp + b"|" + msgspec.json.encode(mail))
    write.reopen(chat)
    await host.store.commit(write)


async def _forget_private_chat(user: int, work: Work) -> None:
    """All else that is known of a person is about his chat with the former bot."""
    person = await work.person(user)
    anew = Person(language=person.language, matches=person.matches)
    for name, value in msgspec.structs.asdict(anew).items():
        setattr(person, name, value)
    work.write.redis("DEL", keys.jobs(str(user)))


async def _take_boards(host: Host, match_id: str) -> list[tuple[int, int]]:
    """Forget a game's messages, even if it cannot be read. Gives its boards' chats and ids."""
    redis, key = host.store.redis, keys.boards(match_id)
    shown = {name: at for name, at in (await redis.hgetall(key)).items() if name != b"heard"}
    if shown:
        await redis.hdel(key, *shown)
    in_groups = filter(None, (re.match(rb"(-\d+):(\d+):", at) for at in shown.values()))
    return [(int(found[1]), int(found[2])) for found in in_groups]


async def _move_game(
    match_id: str, shown: list[tuple[int, int]], stopped_at: float, work: Work
) -> None:
    table = await work.table(match_id)
    if table is None or not (table.in_lobby or table.running):
        return
    match, say = table.match, table.say
    # Each bot numbers its updates apart, so the old order says nothing of new ones.
    match.latest, match.settings_asked = {}, []
    for player in match.players:
        player.unreachable = not player.computer
    for chat, message in shown:
        if chat == match.chat < _SUPERGROUPS_BELOW and table.running:
            work.mail(chat, Chore("unpin", message), Lane.REPLY, Rank.COSMETIC)
    button = Button(say("button-private"), url=table.link("me"))
    table.post(Screen(say("moved") if table.running else say("moved-lobby"), [[button]]))
    work.mail(match.chat, RightsCheck(), Lane.ANNOUNCEMENT, Rank.GROUP, merge="rights")
    await restoring.stop_as_of(table, stopped_at)
    await chats.put_boards_up(table)
