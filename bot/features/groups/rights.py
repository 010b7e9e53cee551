"""Telling a group which rights the bot lacks."""

from bot.store.records import Rights
from bot.text.translator import Translator


def missing_rights(say: Translator, rights: Rights) -> list[str]:
    missing = [
        "• " + say(f"right-{right}")
        for right in ("pin", "delete", "restrict", "read")
        if not getattr(rights, right)
    ]
    return [say("rights-missing"), *missing] if missing else []
