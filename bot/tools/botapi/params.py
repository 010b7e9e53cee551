"""A call's parameters, read from any of the encodings that Telegram accepts."""

import json
from dataclasses import dataclass
from typing import TypeVar

from aiohttp import web

from bot.tools.botapi.errors import BadRequest
from bot.tools.botapi.wire import Json

T = TypeVar("T")

# A form carries strings only. These stay strings even if they read as JSON, like the text "3".
_TEXTUAL = {
    "action",
    "business_connection_id",
    "callback_query_id",
    "caption",
    "document",
    "emoji",
    "file_id",
    "inline_message_id",
    "language_code",
    "message_effect_id",
    "parse_mode",
    "photo",
    "secret_token",
    "sticker",
    "text",
    "url",
    "voice",
}


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes
    mime_type: str


class Params:
    """Typed access to a JSON object; a missing or ill-typed field is a 400."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise BadRequest("expected a JSON object")
        self.values: Json = values

    def get(self, name: str, kind: type[T]) -> T | None:
        value = self.values.get(name)
        if value is not None and type(value) is not kind:
            raise BadRequest(f'can\'t parse field "{name}"')
        return value

    def require(self, name: str, kind: type[T]) -> T:
        value = self.get(name, kind)
        if value is None:
            raise BadRequest(f"{name} is empty")
        return value

    def text(self, name: str) -> str:
        return self.get(name, str) or ""

    def flag(self, name: str) -> bool:
        return bool(self.get(name, bool))

    def nested(self, name: str) -> "Params":
        return Params(self.get(name, dict) or {})


async def read_params(request: web.Request) -> Json:
    fields: Json = dict(request.query)
    try:
        if request.content_type == "application/json":
            fields |= Params(json.loads(await request.read() or b"{}")).values
        else:
            fields |= await request.post()
    except ValueError as error:
        raise BadRequest("can't parse the request body") from error
    values = {name: _decode(name, value) for name, value in fields.items() if value is not None}
    for name in "document", "photo", "sticker", "voice":
        file = values.get(name)
        if isinstance(file, str) and file.startswith("attach://"):
            values[name] = values.pop(file.removeprefix("attach://"), None)
    return values


def _decode(name: str, value: object) -> object:
    if isinstance(value, web.FileField):
        with value.file as file:
            return Upload(value.filename, file.read(), value.content_type)
    if not isinstance(value, str) or name in _TEXTUAL:
        return value
    if value.lower() in ("true", "false"):
        return value.lower() == "true"
    try:
        return json.loads(value)
    except ValueError:
        return value
