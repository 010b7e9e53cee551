"""Commands that only tell: `/start`, `/help` and `/rules`; and `/language`."""

from bot.core import boards, ordering, settings
from bot.core.access import Where
from bot.core.declarations import Menu
from bot.core.dispatch import room_here
from bot.core.request import Request
from bot.core.room import Room
from bot.core.settings_text import house_rules
from bot.core.which_game import room_with_id
from bot.features.guidance import feature, rules
from bot.features.lobby import signup
from bot.store.mail import Button, Screen
from bot.store.records import Settings
from bot.text.layout import grid, lines, paragraphs
from bot.text.library import FIRST_RULESET
from bot.text.markup import bold
from bot.text.names import Glossary
from bot.text.translator import Translator
from locales import LANGUAGES, language_of
from phases import Refusal


@feature.general_command("start", Where.BOTH)
async def start(request: Request) -> None:
    purpose, _, rest = request.text.partition("_")
    if request.private and purpose in request.features.start_links:
        await request.features.start_links[purpose](request, await room_with_id(request, rest))
    elif request.private and purpose == "role":
        request.args = rest.split("_")
        await rules_by_button(request)
    else:
        await show_help(request)


@feature.general_command("help", Where.BOTH, menu=Menu.GROUP | Menu.PRIVATE, anonymous=True)
async def show_help(request: Request) -> None:
    say = request.say

    def listed(names: list[str]) -> list[str]:
        return [f"/{name} — {say(f'command-{name}')}" for name in names]

    if request.private:
        directors = lines(
            bold(say("help-directors")), listed(request.features.menu(Menu.DIRECTORS_IN_PRIVATE))
        )
        request.reply(
            paragraphs(
                say("help-private"), lines(listed(request.features.menu(Menu.PRIVATE))), directors
            )
        )
    else:
        directors = lines(
            bold(say("help-directors")), listed(request.features.menu(Menu.DIRECTORS_IN_GROUP))
        )
        request.reply(
            paragraphs(
                say("help-group"), lines(listed(request.features.menu(Menu.GROUP))), directors
            )
        )


@feature.general_command("rules", Where.BOTH, menu=Menu.GROUP | Menu.PRIVATE, anonymous=True)
async def show_rules(request: Request) -> None:
    library = request.tx.services.library
    if request.private:
        rooms = await request.tx.rooms_of(await request.tx.person(request.user.id))
        current = [room for room in rooms if room.running or room.in_lobby]
        request.room = current[-1] if current else None
    room, language = request.room, request.say.language
    names = sorted(library.books, key=lambda name: not room or name != room.book.name)
    if not request.text and room:
        await show_game_rules(request, room)
    elif not request.text:
        titles = {name: library.catalog(language, name).say("ruleset", {}) for name in names}
        buttons = [Button(title, f"rules::{name}::{language}") for name, title in titles.items()]
        request.reply(Screen(request.say("rules-which"), grid(buttons, 2)))
    elif name := settings.ruleset_named(library, request.text):
        request.room = None
        request.reply(
            rules.overview(_translator(request, language, name), library.books[name], None)
        )
    else:
        for name in names:
            book = library.books[name]
            if role := Glossary(library, name, "role", book.roles).find(request.text):
                request.room = room if room and room.book is book else None
                request.reply(rules.role_page(_translator(request, language, name), book, role))
                return
        raise Refusal("unknown-role", typed=request.text)


@feature.start_link("rules")
async def show_game_rules(request: Request, room: Room) -> None:
    request.reply(rules.overview(room.say, room.book, room))


@feature.start_link("house")
async def show_house_rules(request: Request, room: Room) -> None:
    request.reply(house_rules(room))


@feature.untyped_general_button("rules", Where.BOTH)
async def rules_by_button(request: Request) -> None:
    book, role = request.tx.services.library.books.get(request.word(0)), request.word(1)
    if book is None or (role and role not in book.roles) or request.word(2) not in LANGUAGES:
        raise Refusal("stale")
    say = _translator(request, request.word(2), book.name)
    if not role:
        request.show(rules.overview(say, book, None))
    elif request.private:
        request.reply(rules.role_page(say, book, role))
    else:
        # A reply in the group would show everyone which role he was curious about.
        request.toast.url = f"https://t.me/{request.tx.services.bot_name}?start=role_{book.name}_{role}_{say.language}"


@feature.general_command("language", Where.BOTH, menu=Menu.GROUP | Menu.PRIVATE)
async def choose_language(request: Request) -> None:
    library = request.tx.services.library
    if not request.text:
        names = {one: library.catalog(one).say("language", {}) for one in LANGUAGES}
        buttons = [Button(name, f"language::{one}") for one, name in names.items()]
        request.reply(Screen(request.say("language-which"), [buttons]))
    elif language := language_of(request.text):
        await _set_language(request, language)
    else:
        raise Refusal("bad-setting", typed=request.text, literal=", ".join(LANGUAGES))


@feature.untyped_general_button("language", Where.BOTH)
async def language_by_button(request: Request) -> None:
    if request.word(0) not in LANGUAGES:
        raise Refusal("stale")
    if not request.private:
        await room_here(request)
    await _set_language(request, request.word(0))


async def _set_language(request: Request, language: str) -> None:
    room, chat = request.room, request.update.place.chat
    in_a_game = False
    if request.private:
        person = await request.tx.person(request.user.id)
        person.language_chosen = ordering.supersede(request.tx, person.language_chosen)
        person.language = language
        rooms = await request.tx.rooms_of(person)
        in_a_game = any(one.running and one.say.language != language for one in rooms)
    else:
        playing = room is not None and (room.running or room.in_lobby)
        if (
            room
            and playing
            and not room.directs(request.user.id)
            and not await request.is_admin(chat)
        ):
            raise Refusal("director-only")
        if room:
            ordering.claim(room, "language")
        group = await request.tx.group(chat)
        group.settings = group.settings or Settings(FIRST_RULESET, language)
        group.settings.language = language
        if room:
            room.match.settings.language = language
            room.reword()
        if room and playing:
            (signup.touch if room.in_lobby else boards.redraw_boards)(room)
    request.language = language
    request.answer(lines(request.say("language-set"), request.say("language-of-games") * in_a_game))


def _translator(request: Request, language: str, ruleset: str) -> Translator:
    library = request.tx.services.library
    return Translator(library.catalog(language, ruleset), library.books[ruleset])
