"""What the page is shown. Text goes with Telegram's entities, and never as HTML."""

from importlib.resources import files

from fluent.syntax import ast

from bot.core.read_only_room import ReadOnlyRoom
from bot.text.library import RuleLibrary
from bot.text.markup import to_plain
from bot.tools.botapi import Chat, Message, Person
from bot.tools.botapi.wire import Json, present
from bot.tools.rehearse.stage import Stage
from bot.tools.rehearse.timekeeper import deadline
from locales import LANGUAGES, parse

_PAGE = "rehearse-page"
_QUOTED = 80


def words(library: RuleLibrary, language: str, on_offer: dict[str, str]) -> Json:
    (page,) = (
        entry
        for entry in parse(files("locales") / language / "rehearse.ftl").body
        if isinstance(entry, ast.Message) and entry.id.name == _PAGE
    )
    catalog, names = library.catalog(language), [one.id.name for one in page.attributes]
    return {
        "page": {name: catalog.say(f"{_PAGE}.{name}", {}) for name in names},
        "languages": [[one, library.catalog(one).say("language", {})] for one in LANGUAGES],
        "rulesets": list(on_offer.items()),
    }


async def scene(stage: Stage, person: Person) -> Json:
    services, match = stage.services, await stage.time.match()
    room = match and ReadOnlyRoom(
        match, services.library, services.features, services.bot_name, services.clock.now()
    )
    return {
        "stage": stage.id,
        "language": stage.language,
        "fresh": stage.is_fresh,
        "bot": stage.server.bot.username,
        "phase": to_plain(room.phase()) if room and room.running else "",
        "deadline": deadline(match),
        "me": person.id,
        "people": [
            {"id": one.id, "name": one.first_name, "heard": _heard(one.chat)}
            for one in stage.people
        ],
        "group": _chat(stage, stage.group, person) | {"title": stage.group.title},
        "private": _chat(stage, person.chat, person) | {"title": stage.server.bot.first_name},
    }


def _heard(chat: Chat) -> int:
    return sum(one.sender.is_bot and not one.service for one in chat.history)


def _chat(stage: Stage, chat: Chat, person: Person) -> Json:
    scope = "all_private_chats" if chat is person.chat else "all_group_chats"
    menus = stage.server.world.menus
    return {
        "id": chat.id,
        "heard": _heard(chat),
        "muted": not chat.member(person).may("can_send_messages"),
        "menu": menus.get((scope, None, None, person.language[:2]))
        or menus.get((scope, None, None, ""), []),
        "messages": [_message(one, person) for one in chat.messages],
    }


def _message(message: Message, viewer: Person) -> Json:
    quoted, file = message.reply_to, message.file
    return {
        "id": message.id,
        "from": message.sender.first_name,
        "date": message.date,
        "text": message.text,
        "entities": message.entities,
        "rows": [[button.to_json() for button in row] for row in message.keyboard],
    } | present(
        own=message.sender is viewer,
        pinned=message.pinned,
        edited=message.edits > 0,
        document=message.document and message.document.name,
        media=file and not message.document and {"kind": file.kind, "emoji": file.emoji},
        quoted=quoted
        and {"id": quoted.id, "from": quoted.sender.first_name, "text": quoted.text[:_QUOTED]},
    )
