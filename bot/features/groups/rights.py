"""Telling a group which rights the bot lacks."""

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.groups import feature
from bot.store.records import Rights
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
