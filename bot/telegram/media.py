"""The call that sends a photo, an album, a sticker or a voice."""

from pathlib import PurePosixPath

from telegram import Bot, InputFile, InputMediaPhoto
from telegram.error import BadRequest, TelegramError

from bot.store.people import Media
from bot.text import markup


async def call_for(bot: Bot, media: Media, caption: str) -> tuple[str, dict[str, object]]:
    """The method, and those of its parameters that `sendMessage` does not share."""
    if media.kind != "sticker":
        method = "sendPhoto" if media.kind == "photo" else "sendVoice"
        words = {"caption": markup.to_html(caption), "parse_mode": "HTML"} if caption else {}
        return method, {media.kind: media.file, **words}
    if not media.in_set:
        return "sendSticker", {"sticker": media.file}
    return "sendSticker", {"sticker": await _copy_of(bot, media), "emoji": media.emoji or None}


def album_of(photos: list[Media], caption: str) -> list[InputMediaPhoto]:
    """Telegram shows a caption under the whole album if only one photo has any."""
    first = InputMediaPhoto(photos[0].file, markup.to_html(caption) or None, "HTML")
    return [first, *(InputMediaPhoto(one.file) for one in photos[1:])]


async def _copy_of(bot: Bot, sticker: Media) -> InputFile:
    """Sent by its id, a sticker leads to its set. Uploaded anew, it has none."""
    try:
        file = await bot.get_file(sticker.file)
        content = await file.download_as_bytearray()
    except TelegramError as error:
        # As if it were refused: words go in its place, and the chat's other mail does not wait.
        raise BadRequest("The sticker cannot be downloaded") from error
    suffix = PurePosixPath(file.file_path or "").suffix or ".webp"
    return InputFile(bytes(content), filename=f"sticker{suffix}")
