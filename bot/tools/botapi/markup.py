"""Telegram's HTML parse mode: a few tags, strictly nested, and four named character references."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from bot.tools.botapi.errors import BadRequest
from bot.tools.botapi.users import User
from bot.tools.botapi.wire import Json, present, utf16_length

_STYLES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "code": "code",
    "pre": "pre",
}
_TAGS = {*_STYLES, "a", "blockquote", "span", "tg-emoji", "tg-time"}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([A-Za-z0-9.-]+)))?""")
_TAG_NAME = re.compile(r"<([^\s>]*)")
_START_TAG_REST = re.compile(rf"((?:\s+{_ATTRIBUTE.pattern})*)\s*>")
_END_TAG = re.compile(r"</([^\s>]*)\s*>")
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)|#([0-9]{1,7})|#x([0-9A-Fa-f]{1,6}));")
_MENTION = re.compile(r"tg://user\?id=([0-9]+)")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")


@dataclass(frozen=True)
class _OpenTag:
    name: str
    attributes: dict[str, str]
    offset: int


def parse_html(source: str, users: Mapping[int, User]) -> tuple[str, list[Json]]:
    """The plain text and its entities. Only the given users can be mentioned by id."""
    return _Parser(source, users).parse()


class _Parser:
    def __init__(self, source: str, users: Mapping[int, User]) -> None:
        self._source = source
        self._users = users
        self._position = 0
        self._pieces: list[str] = []
        self._length = 0
        self._open: list[_OpenTag] = []
        self._entities: list[Json] = []

    def parse(self) -> tuple[str, list[Json]]:
        while self._position < len(self._source):
            if self._source.startswith("</", self._position):
                self._read_end_tag()
            elif name := _TAG_NAME.match(self._source, self._position):
                self._read_start_tag(name)
            else:
                self._read_text()
        if self._open:
            name_left = self._open[-1].name
            raise self._error(f'Can\'t find end tag corresponding to start tag "{name_left}"')
        self._entities.sort(key=lambda entity: (entity["offset"], -entity["length"]))
        return "".join(self._pieces), self._entities

    def _read_text(self) -> None:
        end = self._source.find("<", self._position)
        end = len(self._source) if end < 0 else end
        piece = _unescape(self._source[self._position : end])
        self._pieces.append(piece)
        self._length += utf16_length(piece)
        self._position = end

    def _read_start_tag(self, opening: re.Match[str]) -> None:
        name = opening[1].lower()
        if name not in _TAGS:
            raise self._error(f'Unsupported start tag "{name}"')
        rest = _START_TAG_REST.match(self._source, opening.end())
        if not rest:
            raise self._error("Unclosed start tag")
        attributes = {
            key.lower(): _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(rest[1])
        }
        self._open.append(_OpenTag(name, attributes, self._length))
        self._position = rest.end()

    def _read_end_tag(self) -> None:
        closing = _END_TAG.match(self._source, self._position)
        if not closing:
            raise self._error("Unclosed end tag")
        if not self._open:
            raise self._error("Unexpected end tag")
        tag = self._open.pop()
        if closing[1].lower() not in (tag.name, ""):
            raise self._error(f'Unmatched end tag "{closing[0]}", expected "</{tag.name}>"')
        entity = self._entity(tag)
        if entity and self._length > tag.offset:
            self._entities.append(
                entity | {"offset": tag.offset, "length": self._length - tag.offset}
            )
        self._position = closing.end()

    def _entity(self, tag: _OpenTag) -> Json | None:
        attributes = tag.attributes
        match tag.name:
            case "a":
                return self._link(attributes.get("href", ""))
            case "blockquote":
                expandable = "expandable" in attributes
                return {"type": "expandable_blockquote" if expandable else "blockquote"}
            case "span":
                if attributes.get("class") != "tg-spoiler":
                    raise self._error('Tag "span" must have class "tg-spoiler"')
                return {"type": "spoiler"}
            case "tg-emoji":
                if not attributes.get("emoji-id", "").isdecimal():
                    raise self._error("Invalid custom emoji identifier specified")
                return {"type": "custom_emoji", "custom_emoji_id": attributes["emoji-id"]}
            case "tg-time":
                return self._time(attributes.get("unix", ""), attributes.get("format", ""))
            case "code" if self._open and self._open[-1].name == "pre":
                # This pair of tags is one block, and the inner one only names its language.
                language = attributes.get("class", "").removeprefix("language-")
                self._open[-1].attributes["language"] = language
                return None
            case "pre":
                return {"type": "pre"} | present(language=attributes.get("language"))
            case _:
                return {"type": _STYLES[tag.name]}

    def _link(self, href: str) -> Json | None:
        if mention := _MENTION.fullmatch(href):
            user = self._users.get(int(mention[1]))
            return {"type": "text_mention", "user": user.to_json()} if user else None
        return {"type": "text_link", "url": href} if href else None

    def _time(self, unix: str, time_format: str) -> Json:
        if not unix.isdecimal() or not _TIME_FORMAT.fullmatch(time_format):
            raise self._error("Invalid date or date format specified")
        return {"type": "date_time", "unix_time": int(unix)} | present(date_time_format=time_format)

    def _error(self, reason: str) -> BadRequest:
        offset = len(self._source[: self._position].encode(errors="replace"))
        return BadRequest(f"can't parse entities: {reason} at byte offset {offset}")


def _unescape(text: str) -> str:
    def character(reference: re.Match[str]) -> str:
        name, decimal, hexadecimal = reference.groups()
        if name:
            return _NAMED[name]
        code = int(decimal) if decimal else int(hexadecimal, 16)
        return chr(code) if 0 < code <= 0x10FFFF else reference[0]

    return _REFERENCE.sub(character, text)
