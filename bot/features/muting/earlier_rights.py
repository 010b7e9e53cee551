"""What a muted member is owed when the game lets him talk again (C14)."""

import msgspec
from telegram import ChatMember, ChatPermissions

from bot.core import chat_hooks
from bot.core.members import Member
from bot.core.transaction import Transaction
from bot.core.updates import Moderation
from bot.features.muting import feature
from bot.store import documents, keys


class EarlierRights(msgspec.Struct):
    """A moderator's restriction, if the member had one."""

    permissions: dict[str, bool] | None = None
    until: float = 0
    match: str = ""
    """The game that muted him, on whose timer a refused unmute is tried again."""
    name: str = ""
    refusals: int = 0


def read_rights(recorded: bytes) -> EarlierRights:
    """A damaged record gives him every right, which is better than silence for ever."""
    return documents.decode_line(recorded, EarlierRights) or EarlierRights()


def rights_of(member: Member, match_id: str) -> EarlierRights:
    rights = EarlierRights(match=match_id, name=member.name)
    if member.status == ChatMember.RESTRICTED:
        names = ChatPermissions.all_permissions().to_dict()
        rights.permissions = {name: member.has(name) for name in names}
        rights.until = member.until
    return rights


def is_our_mute(member: Member) -> bool:
    """Telegram does not say who made a restriction; ours is silence with no end."""
    restricted = member.status == ChatMember.RESTRICTED
    return restricted and not member.has("can_send_messages") and not member.until


@feature.on(chat_hooks.ON_MODERATION)
async def follow_moderator(tx: Transaction, change: Moderation) -> None:
    """What he sets in place of our mute is what the member is owed, even if it looks like ours."""
    was, now = change.was, change.now
    if is_our_mute(was) and is_our_mute(now):
        return
    key = keys.rights_before(change.chat)
    if recorded := await tx.services.store.field(key, now.id):
        match_id = read_rights(recorded).match
        tx.write.put_field(key, now.id, msgspec.json.encode(rights_of(now, match_id)))
