"""Muting a member and giving his rights back (C14).

Mail only names the member. What is wanted is read when it is sent, so that any number of
retries, in any order, end in the right state.
"""

from datetime import UTC, datetime

import msgspec
from telegram import Bot, ChatMember, ChatPermissions
from telegram.error import BadRequest

from bot.hosting import silence
from bot.hosting.earlier_rights import EarlierRights, is_our_mute, read_rights, rights_of
from bot.hosting.table import Table
from bot.hosting.work import Host, Work
from bot.store import keys
from bot.store.records import Group, Match
from bot.telegram_api.members import look_up
from bot.words import markup

# Telegram takes a restriction that ends sooner than 30 s from now to be for ever.
_SHORTEST_RESTRICTION = 60
_FIRST_RETRY, _LONGEST_RETRY = 60, 6 * 3600
_MUTE_RETRY = 600


async def reconcile(host: Host, bot: Bot, chat: int, user: int) -> None:
    redis, key = host.store.redis, keys.rights_before(chat)
    match, recorded = await _game_that_mutes(host, chat, user), await redis.hget(key, user)
    if match:
        await _mute(host, bot, match, user, recorded=recorded is not None)
    elif recorded:
        earlier = read_rights(recorded)
        try:
            await _give_back(host, bot, chat, user, earlier)
        except BadRequest:
            await put_off(host, chat, user)
        else:
            await redis.hdel(key, user)


async def put_off(host: Host, chat: int, user: int) -> None:
    """To a game's timer: in the outbox it would hold up all else that the group is sent."""
    match = await _game_that_mutes(host, chat, user)
    recorded = await host.store.redis.hget(keys.rights_before(chat), user)
    if match:
        await host.run(lambda work: _set_timer(work, match.id, _MUTE_RETRY))
    elif recorded:
        await host.run(lambda work: _give_back_later(work, chat, user, read_rights(recorded)))


async def _game_that_mutes(host: Host, chat: int, user: int) -> Match | None:
    (group,) = await host.store.peek([keys.group(chat)], Group)
    match = await _playable(host, group.matches.get(0, "")) if isinstance(group, Group) else None
    return match if match and user in match.muted else None


async def _playable(host: Host, match_id: str) -> Match | None:
    match = await host.store.match(match_id)
    return match if match and match.settings.ruleset in host.shelf.books else None


async def _mute(host: Host, bot: Bot, match: Match, user: int, *, recorded: bool) -> None:
    redis, key = host.store.redis, keys.rights_before(match.chat)
    try:
        member = await look_up(bot, match.chat, user)
        if member.status == ChatMember.BANNED:
            return
        if not (recorded and is_our_mute(member)):
            await redis.hset(key, user, msgspec.json.encode(rights_of(member, match.id)))
        await _restrict(bot, match.chat, user, ChatPermissions.no_permissions())
    except BadRequest:
        if not recorded:
            await redis.hdel(key, user)
        await host.run(lambda work: _report(work, match.id, user))


async def _give_back(host: Host, bot: Bot, chat: int, user: int, earlier: EarlierRights) -> None:
    now = host.clock.now()
    permissions, until = ChatPermissions.all_permissions(), 0.0
    if earlier.permissions is not None and not 0 < earlier.until <= now:
        permissions = ChatPermissions(**earlier.permissions, api_kwargs=None)
        until = earlier.until and max(earlier.until, now + _SHORTEST_RESTRICTION)
    # A ban or a restriction that a moderator has made since is his to lift.
    if is_our_mute(await look_up(bot, chat, user)):
        await _restrict(bot, chat, user, permissions, until)


async def _restrict(
    bot: Bot, chat: int, user: int, permissions: ChatPermissions, until: float = 0
) -> None:
    await bot.restrict_chat_member(
        chat,
        user,
        permissions,
        until_date=datetime.fromtimestamp(until, UTC) if until else None,
        use_independent_chat_permissions=True,
    )


async def _give_back_later(work: Work, chat: int, user: int, earlier: EarlierRights) -> None:
    refused = msgspec.structs.replace(earlier, refusals=earlier.refusals + 1)
    work.write.redis("HSET", keys.rights_before(chat), user, msgspec.json.encode(refused))
    wait = min(_LONGEST_RETRY, _FIRST_RETRY * 2 ** min(earlier.refusals, 10))
    # Without its game, they stay on record for `/free` or for a change in the bot's rights.
    if (table := await _set_timer(work, earlier.match, wait)) and not earlier.refusals:
        told = table.say("cannot-unmute", name=markup.name(earlier.name))
        table.tell_directors(told, secret=False)


async def _set_timer(work: Work, match_id: str, wait: float) -> Table | None:
    if await _playable(work.host, match_id) and (table := await work.table(match_id)):
        table.match.timers[silence.GIVE_BACK] = work.now + wait
        return table
    return None


async def _report(work: Work, match_id: str, user: int) -> None:
    table = await work.table(match_id)
    number = table.number_of(user) if table else None
    if table and number and user not in table.match.unmutable:
        table.match.unmutable.append(user)
        table.write(user, table.say("hushed"))
        table.tell_directors(table.say("cannot-mute", seat=table.label(number)), secret=False)
