"""Pins, deletions and mutes that Telegram has told to wait, kept out of the way of the posts."""

import msgspec

from bot.store import keys
from bot.store.mail import Claim, Lane, MessageAction, Muting, Rank
from bot.store.store import Store
from bot.store.write import Write


class _Postponed(msgspec.Struct):
    chat: int
    key: str
    mail: MessageAction | Muting
    until: float


def postpone(write: Write, claim: Claim, mail: MessageAction | Muting, until: float) -> None:
    kept = _Postponed(claim.chat, claim.key, mail, until)
    write.put_field(keys.POSTPONED, _field(claim), msgspec.json.encode(kept))


def supersede(write: Write, claim: Claim) -> None:
    """A pin that still waits must not follow the unpinning of its message."""
    write.delete_field(keys.POSTPONED, _field(claim))


async def queue_due(store: Store, now: float) -> None:
    write = Write()
    for field, stored in (await store.fields(keys.POSTPONED)).items():
        kept = msgspec.json.decode(stored, type=_Postponed)
        if kept.until <= now:
            write.post(kept.chat, kept.mail, Lane.REPLY, Rank.GROUP, merge=kept.key)
            write.delete_field(keys.POSTPONED, field)
    if write.steps:
        await store.commit(write)


def _field(claim: Claim) -> str:
    return f"{claim.chat}:{claim.key}"
