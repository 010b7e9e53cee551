"""Muting a member and giving his rights back (C14).

Mail only names the member. What is wanted is read when it is sent, so that any number of
retries, in any order, end in the right state.
"""

import contextlib
from datetime import UTC, datetime

import msgspec
from telegram import Bot, ChatMember, ChatMemberRestricted, ChatPermissions
from telegram.error import BadRequest

from bot.hosting.work import Host, Work
from bot.store import keys
from bot.store.records import Group, Match

# Telegram takes a restriction that ends sooner than 30 s from now to be for ever.
_SHORTEST_RESTRICTION = 60


class EarlierRights(msgspec.Struct):
    """A moderator's restriction, if the member had one."""

    permissions: dict[str, bool] | None = None
    until: float = 0


async def reconcile(host: Host, bot: Bot, chat: int, user: int) -> None:
    redis, key = host.store.redis, keys.rights_before(chat)
    (group,) = await host.store.peek([keys.group(chat)], Group)
    match = await host.store.match(group.matches.get(0, "")) if isinstance(group, Group) else None
    recorded = await redis.hget(key, user)
    if match and user in match.muted:
        await _mute(host, bot, match, user, recorded=recorded is not None)
    elif recorded:
        earlier = msgspec.json.decode(recorded, type=EarlierRights)
        # If the bot has lost the right to, they stay on record until it is given that again.
        with contextlib.suppress(BadRequest):
            await _give_back(host, bot, chat, user, earlier)
            await redis.hdel(key, user)


async def _mute(host: Host, bot: Bot, match: Match, user: int, *, recorded: bool) -> None:
    redis, key = host.store.redis, keys.rights_before(match.chat)
    try:
        member = await bot.get_chat_member(match.chat, user)
        if member.status == ChatMember.BANNED:
            return
        if not recorded:
            await redis.hset(key, user, msgspec.json.encode(_rights_of(member)))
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
    # Lifting a restriction would also lift a ban that a moderator has made since.
    if (await bot.get_chat_member(chat, user)).status == ChatMember.RESTRICTED:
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


def _rights_of(member: ChatMember) -> EarlierRights:
    if not isinstance(member, ChatMemberRestricted):
        return EarlierRights()
    names = ChatPermissions.all_permissions().to_dict()
    permissions = {name: bool(getattr(member, name, False)) for name in names}
    return EarlierRights(permissions, max(0.0, member.until_date.timestamp()))


async def _report(work: Work, match_id: str, user: int) -> None:
    table = await work.table(match_id)
    number = table.number_of(user) if table else None
    if table and number and user not in table.match.unmutable:
        table.match.unmutable.append(user)
        table.tell_directors(table.say("cannot-mute", seat=table.label(number)), secret=False)
