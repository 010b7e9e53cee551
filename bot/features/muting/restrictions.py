"""Muting a member and giving his rights back (C14).

Mail only names the member. What is wanted is read when it is sent, so that any number of
retries, in any order, end in the right state.
"""

from datetime import UTC, datetime

import msgspec
from telegram import Bot, ChatMember, ChatPermissions
from telegram.error import BadRequest

from bot.core import chat_hooks
from bot.core.declarations import Delivery
from bot.core.members import look_up
from bot.core.room import Room
from bot.core.transaction import Services, Transaction
from bot.features.muting import feature, silence
from bot.features.muting.earlier_rights import EarlierRights, is_our_mute, read_rights, rights_of
from bot.store import keys
from bot.store.groups import Group
from bot.store.mail import Mail, Muting
from bot.store.matches import Match
from bot.text import markup

# Telegram takes a restriction that ends sooner than 30 s from now to be for ever.
_SHORTEST_RESTRICTION = 60
_FIRST_RETRY, _LONGEST_RETRY = 60, 6 * 3600
_MUTE_RETRY = 600


@feature.mail(Muting)
async def reconcile(delivery: Delivery, mail: Muting) -> None:
    services, bot, chat, user = delivery.services, delivery.bot, delivery.claim.chat, mail.user
    key = keys.rights_before(chat)
    match = await _game_that_mutes(services, chat, user)
    recorded = await services.store.field(key, user)
    if match:
        await _mute(services, bot, match, user, recorded=recorded is not None)
    elif recorded:
        earlier = read_rights(recorded)
        try:
            await _give_back(services, bot, chat, user, earlier)
        except BadRequest:
            await services.run(lambda tx: put_off(tx, chat, mail))
        else:
            delivery.write.delete_field(key, user)


@feature.on(chat_hooks.ON_MAIL_FAILING)
async def put_off(tx: Transaction, chat: int, mail: Mail) -> bool | None:
    """To a game's timer: in the outbox it would hold up all else that the group is sent."""
    if not isinstance(mail, Muting):
        return None
    if match := await _game_that_mutes(tx.services, chat, mail.user):
        await _set_timer(tx, match.id, _MUTE_RETRY)
    elif recorded := await tx.services.store.field(keys.rights_before(chat), mail.user):
        await _give_back_later(tx, chat, mail.user, read_rights(recorded))
    return True


async def _game_that_mutes(services: Services, chat: int, user: int) -> Match | None:
    (group,) = await services.store.peek([keys.group(chat)], Group)
    match = (
        await _playable(services, group.matches.get(0, "")) if isinstance(group, Group) else None
    )
    return match if match and user in match.muted else None


async def _playable(services: Services, match_id: str) -> Match | None:
    match = await services.store.match(match_id)
    return match if match and match.settings.ruleset in services.library.bases else None


async def _mute(services: Services, bot: Bot, match: Match, user: int, *, recorded: bool) -> None:
    key = keys.rights_before(match.chat)
    try:
        member = await look_up(bot, match.chat, user)
        if member.status == ChatMember.BANNED:
            return
        if not (recorded and is_our_mute(member)):
            # Stored before the mute, so that no crash leaves him muted and forgotten.
            async with services.store.writing() as write:
                write.put_field(key, user, msgspec.json.encode(rights_of(member, match.id)))
        await _restrict(bot, match.chat, user, ChatPermissions.no_permissions())
    except BadRequest:
        if not recorded:
            async with services.store.writing() as write:
                write.delete_field(key, user)
        await services.run(lambda tx: _report(tx, match.id, user))


async def _give_back(
    services: Services, bot: Bot, chat: int, user: int, earlier: EarlierRights
) -> None:
    now = services.clock.now()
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


async def _give_back_later(tx: Transaction, chat: int, user: int, earlier: EarlierRights) -> None:
    refused = msgspec.structs.replace(earlier, refusals=earlier.refusals + 1)
    tx.write.put_field(keys.rights_before(chat), user, msgspec.json.encode(refused))
    wait = min(_LONGEST_RETRY, _FIRST_RETRY * 2 ** min(earlier.refusals, 10))
    # Without its game, they stay on record for `/free` or for a change in the bot's rights.
    if (room := await _set_timer(tx, earlier.match, wait)) and not earlier.refusals:
        told = room.say("cannot-unmute", name=markup.name(earlier.name))
        room.tell_directors(told, secret=False)


async def _set_timer(tx: Transaction, match_id: str, wait: float) -> Room | None:
    if await _playable(tx.services, match_id) and (room := await tx.room(match_id)):
        room.match.timers[silence.GIVE_BACK] = tx.now + wait
        return room
    return None


async def _report(tx: Transaction, match_id: str, user: int) -> None:
    room = await tx.room(match_id)
    number = room.number_of(user) if room else None
    if room and number and user not in room.match.unmutable:
        room.match.unmutable.append(user)
        silence.tell_why(room, user)
        room.tell_directors(room.say("cannot-mute", seat=room.label(number)), secret=False)
