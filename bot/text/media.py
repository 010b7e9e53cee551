"""Words for a photo, a sticker and the like, where only text can be shown."""

from bot.store.people import Media
from bot.text.translator import Translator


def described(say: Translator, media: Media | None, caption: str = "") -> str:
    """Such as `[photo] Look at this`. Without media it is the caption alone."""
    if media is None:
        return caption
    return " ".join(filter(None, (say(f"media-{media.kind}"), media.emoji, caption)))
