"""The words of a message, with their formatting and within Telegram's limits."""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.tools.botapi.errors import BadRequest, NotPossible
from bot.tools.botapi.markup import parse_html
from bot.tools.botapi.params import Params
from bot.tools.botapi.users import User
from bot.tools.botapi.wire import Json, utf16_length

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_ENTITIES = 100

COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@([A-Za-z0-9_]{3,32}))?(?![\w/<>])")
_USERNAME = re.compile(r"(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w)")


@dataclass(frozen=True)
class Content:
    text: str = ""
    entities: list[Json] = field(default_factory=list)
    # Two spellings of the same formatting are the same message to Telegram.
    html: str = field(default="", compare=False)


def typed(
    text: str, mentions: Mapping[str, User] | None = None, *, is_caption: bool = False
) -> Content:
    """What a person typed, with its commands and usernames. `mentions` link words to accounts."""
    text = text.strip()
    least, most = (0, MAX_CAPTION) if is_caption else (1, MAX_TEXT)
    if not least <= len(text) <= most:
        raise NotPossible(f"this message has {least} to {most} characters")
    entities: list[Json] = [
        {"type": kind, "offset": utf16_length(text[: found.start()]), "length": len(found[0])}
        for kind, pattern in (("bot_command", COMMAND), ("mention", _USERNAME))
        for found in pattern.finditer(text)
    ]
    for words, user in (mentions or {}).items():
        span = {"offset": utf16_length(text[: text.index(words)]), "length": utf16_length(words)}
        entities.append({"type": "text_mention", **span, "user": user.to_json()})
    entities.sort(key=lambda entity: entity["offset"])
    return Content(text, entities, html.escape(text, quote=False))


def read_text(params: Params, users: Mapping[int, User]) -> Content:
    content = _read(params, "text", "entities", users)
    if not content.text:
        raise BadRequest("message text is empty")
    if len(content.text) > MAX_TEXT:
        raise BadRequest("message is too long")
    return content


def read_caption(params: Params, users: Mapping[int, User]) -> Content:
    content = _read(params, "caption", "caption_entities", users)
    if len(content.text) > MAX_CAPTION:
        raise BadRequest("message caption is too long")
    return content


def _read(params: Params, text_name: str, entities_name: str, users: Mapping[int, User]) -> Content:
    source = params.text(text_name)
    match params.text("parse_mode").lower():
        case "html":
            text, entities = parse_html(source, users)
        case "":
            text, source = source, html.escape(source, quote=False)
            entities = [_given(Params(each)) for each in params.get(entities_name, list) or []]
        case _:
            raise BadRequest("unsupported parse_mode")
    if len(entities) > MAX_ENTITIES:
        raise BadRequest("ENTITIES_TOO_LONG")
    return Content(text.strip(), _after_stripping(text, entities), source)


def _given(entity: Params) -> Json:
    entity.require("type", str)
    entity.require("offset", int)
    entity.require("length", int)
    return entity.values


def _after_stripping(text: str, entities: list[Json]) -> list[Json]:
    margin = utf16_length(text) - utf16_length(text.lstrip())
    length = utf16_length(text.strip())
    kept = []
    for entity in entities:
        start = max(0, entity["offset"] - margin)
        end = min(length, entity["offset"] + entity["length"] - margin)
        if start < end:
            kept.append(entity | {"offset": start, "length": end - start})
    return kept
