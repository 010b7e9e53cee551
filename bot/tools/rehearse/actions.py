"""What the page can ask for."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from bot.tools.botapi import Chat, Person
from bot.tools.botapi.content import MAX_CAPTION, MAX_TEXT
from bot.tools.botapi.wire import Json
from bot.tools.rehearse.stage import Stage

Pane: TypeAlias = Literal["group", "private"]
LARGEST_FILE = 2**20
_WEEK = 7 * 24 * 3600


class _Action(Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    pass


class Say(_Action):
    person: int
    pane: Pane
    text: Annotated[str, Meta(max_length=MAX_TEXT, pattern=r"\S")]
    reply_to: int | None = None


class Attach(_Action):
    """A stand-in for a photo, a sticker or a voice, with what is typed as its caption."""

    person: int
    pane: Pane
    kind: Literal["photo", "sticker", "voice"]
    caption: Annotated[str, Meta(max_length=MAX_CAPTION)] = ""
    reply_to: int | None = None


class SendFile(_Action):
    person: int
    pane: Pane
    name: Annotated[str, Meta(min_length=1, max_length=255)]
    content: Annotated[bytes, Meta(max_length=LARGEST_FILE)]


class Press(_Action):
    person: int
    pane: Pane
    message: int
    data: Annotated[str, Meta(min_length=1, max_length=64)]


class Follow(_Action):
    person: int
    url: str


class Add(_Action):
    name: Annotated[str, Meta(max_length=64, pattern=r"\S")]


class Skip(_Action):
    seconds: Annotated[int, Meta(gt=0, le=_WEEK)] | None = None
    """None is to the next deadline."""


class Language(_Action):
    language: Literal["zh-Hans", "zh-Hant", "en"]


class Clear(_Action):
    pass


class Start(_Action):
    ruleset: str
    plays: bool
    zone: str = ""
    solo: bool = False


OnStage: TypeAlias = Say | Attach | SendFile | Press | Follow | Add | Skip | Language
Action: TypeAlias = OnStage | Clear | Start


async def perform(stage: Stage, action: OnStage) -> Json:
    """Gives what the page should do next: show a `toast`, or turn to a `person` or a `pane`."""
    match action:
        case Say() | Attach():
            person = stage.person(action.person)
            chat = chat_of(stage, person, action.pane)
            reply_to = stage.message(chat, action.reply_to) if action.reply_to else None
            if isinstance(action, Say):
                await stage.type(person, action.text, chat, reply_to)
            else:
                await stage.attach(person, action.kind, action.caption, chat, reply_to)
        case SendFile():
            person = stage.person(action.person)
            chat = chat_of(stage, person, action.pane)
            await stage.send_file(person, action.name, action.content, chat)
        case Press():
            person = stage.person(action.person)
            message = stage.message(chat_of(stage, person, action.pane), action.message)
            press = await stage.press(person, message, action.data)
            if press.url:
                return await perform(stage, Follow(person.id, press.url))
            return {"toast": press.toast, "alert": press.alert}
        case Follow():
            await stage.follow(stage.person(action.person), action.url)
            return {"pane": "private"}
        case Add():
            return {"person": stage.add_person(action.name.strip()).id}
        case Skip(seconds=int(seconds)):
            await stage.time.skip(seconds)
        case Skip():
            await stage.time.skip_to_deadline()
        case Language():
            stage.set_language(action.language)
    return {}


def chat_of(stage: Stage, person: Person, pane: str) -> Chat:
    return stage.group if pane == "group" else person.chat
