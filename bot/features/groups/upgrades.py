"""What Telegram must be asked when a group becomes a supergroup.

The bot is told that it has joined the supergroup, in the same words as for an invitation, and
possibly before it is told of the upgrade.
"""

from functools import partial

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden

from bot.core.declarations import Delivery
from bot.core.members import look_up
from bot.core.transaction import Services
from bot.core.updates import Place, rights_of
from bot.features.groups import chats, feature
from bot.store import keys
from bot.store.groups import Group
from bot.store.mail import RightsCheck
from bot.store.matches import Match, Rights

_SUPERGROUP_IDS_BELOW = -(10**12)
_MOST_ASKED = 10


async def is_upgrade(services: Services, bot: Bot, chat: int, title: str) -> bool:
    """Is this chat one of our groups under a new id? Its games then move at once."""
    if _is_basic(chat):
        return False
    (group,) = await services.store.peek([keys.group(chat)], Group)
    if isinstance(group, Group) and group.upgraded:
        return True
    for old in await _likely_origins(services, title):
        try:
            await bot.do_api_request("getChatAdministrators", {"chat_id": old})
        except ChatMigrated as moved:
            await services.run(partial(chats.migrate, old=old, new=moved.new_chat_id))
            if moved.new_chat_id == chat:
                return True
        except (BadRequest, Forbidden):
            continue
    return False


@feature.mail(RightsCheck)
async def check_rights(delivery: Delivery, mail: RightsCheck) -> None:
    services, chat = delivery.services, delivery.claim.chat
    rights = await read_rights(services, delivery.bot, chat)
    await services.run(partial(chats.bot_present, chat=chat, rights=rights))


async def read_rights(services: Services, bot: Bot, chat: int) -> Rights:
    member = await look_up(bot, chat, services.bot_id)
    place = Place(chat, supergroup=not _is_basic(chat))
    return rights_of(member, place, reads_all=services.reads_all)


async def _likely_origins(services: Services, title: str) -> list[int]:
    """Basic groups of that title come first; then, in case it was renamed, the lately active."""
    store, prefix = services.store, keys.group(0).removesuffix("0")
    known = {int(key.removeprefix(prefix)) for key in await store.keys_under(prefix)}
    basic = sorted(filter(_is_basic, known | services.allowed_groups))
    groups = await store.peek(list(map(keys.group, basic)), Group)
    ranked = []
    for chat, found in zip(basic, groups, strict=True):
        group = found if isinstance(found, Group) else Group()
        if group.moved_to:
            continue
        latest = await store.peek(list(map(keys.match, group.matches.values())), Match)
        games = [one for one in latest if isinstance(one, Match)]
        is_named = title in (group.title, *(one.title for one in games))
        active = max((one.created for one in games), default=0)
        ranked.append((is_named, chat in services.allowed_groups, active, chat))
    return [chat for *_, chat in sorted(ranked, reverse=True)[:_MOST_ASKED]]


def _is_basic(chat: int) -> bool:
    return _SUPERGROUP_IDS_BELOW < chat < 0
