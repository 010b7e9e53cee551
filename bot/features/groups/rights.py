"""Telling a group which rights the bot lacks, and tidying it where the bot may."""

from bot.core import chat_hooks, hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.transaction import Transaction
from bot.core.updates import OwnPin
from bot.features.groups import feature
from bot.store.mail import Lane, MessageAction, Rank
from bot.store.matches import Rights
from bot.text.translator import Translator


def missing_rights(say: Translator, rights: Rights) -> list[str]:
    missing = [
        "• " + say(f"right-{right}")
        for right in ("pin", "delete", "restrict", "read")
        if not getattr(rights, right)
    ]
    return [say("rights-missing"), *missing] if missing else []


@feature.on(hooks.LOBBY_LINES)
def on_the_lobby(room: ReadOnlyRoom) -> list[str]:
    return missing_rights(room.say, room.match.rights)


@feature.on(chat_hooks.ON_OWN_PIN)
async def clear_the_note(tx: Transaction, pin: OwnPin) -> None:
    """Unlike the bot's own posts, Telegram's note of a pin takes the right to delete."""
    if any(room.match.rights.delete for room in await tx.rooms_in(pin.chat)):
        action = MessageAction("delete", pin.note)
        tx.mail(pin.chat, action, Lane.REPLY, Rank.COSMETIC, merge=f"delete:{pin.note}")
