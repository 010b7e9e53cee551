"""Commands that only tell: `/start`, `/help`, `/me`, `/status`, `/rules`, and `/language`."""

from bot.hosting import lobby, ordering, play, settings
from bot.hosting.table import Table
from bot.incoming import menus, registry
from bot.incoming.ask import Ask
from bot.incoming.dispatch import table_here
from bot.incoming.registry import Where, command, game_command, loose_press, press, start_link
from bot.incoming.which_game import table_with_id
from bot.screens import boards, panel, rules
from bot.screens.lobby import lobby as lobby_screen
from bot.screens.seat import dossier
from bot.screens.settings import house_rules
from bot.screens.view import grid, lines, paragraphs
from bot.store.mail import Button, Screen
from bot.store.records import Settings
from bot.words.markup import bold
from bot.words.names import Glossary
from bot.words.shelf import FIRST_RULESET
from bot.words.voice import Voice
from locales import LANGUAGES, language_of
from phases import Refusal, Window


@command("start", Where.BOTH)
async def start(ask: Ask) -> None:
    purpose, _, rest = ask.text.partition("_")
    if ask.private and purpose in registry.START_LINKS:
        await registry.START_LINKS[purpose](ask, await table_with_id(ask, rest))
    elif ask.private and purpose == "role":
        ask.args = rest.split("_")
        await rules_by_button(ask)
    else:
        await show_help(ask)


@command("help", Where.BOTH)
async def show_help(ask: Ask) -> None:
    say = ask.say

    def listed(names: tuple[str, ...]) -> list[str]:
        return [f"/{name} — {say(f'command-{name}')}" for name in names]

    if ask.private:
        directors = lines(bold(say("help-directors")), listed(menus.FOR_DIRECTORS))
        ask.reply(paragraphs(say("help-private"), lines(listed(menus.IN_PRIVATE)), directors))
    else:
        directors = lines(bold(say("help-directors")), listed(menus.FOR_DIRECTORS_IN_GROUP))
        ask.reply(paragraphs(say("help-group"), lines(listed(menus.IN_GROUP)), directors))


@command("me", Where.PRIVATE)
async def me(ask: Ask) -> None:
    person = await ask.work.person(ask.user.id)
    tables = await ask.work.tables_of(person)
    own = [
        table
        for table in tables
        if table.number_of(ask.user.id) and (table.match.game or table.in_lobby)
    ]
    if not own:
        await ask.work.require_readable(person)
        raise Refusal("no-game-of-yours")
    for table in [one for one in own if one.running or one.in_lobby] or own[-1:]:
        ask.table = table
        await show_seat(ask, table)


@start_link("me")
@press("me", Where.PRIVATE)
async def show_seat(ask: Ask, table: Table) -> None:
    if table.in_lobby:
        ask.reply(table.say("me-in-lobby"))
        return
    seat = table.seat_of(ask.user.id)
    ask.reply(dossier(table, seat), protected=True)
    if table.running:
        ask.reply(panel.panel(table, seat), protected=True)


@game_command("status", Where.BOTH)
async def status(ask: Ask, table: Table) -> None:
    if table.in_lobby:
        screen = lobby_screen(table)
        ask.reply(Screen(screen.text, [] if ask.private else screen.rows[:1]))
    elif table.match.game is None:
        raise Refusal("no-game-here")
    else:
        text = boards.status(table).text
        if table.running and table.game.window is Window.DAY:
            board = boards.day_board(table)
            ask.reply(Screen(paragraphs(text, board.text), board.rows))
        else:
            ask.reply(text)


@command("rules", Where.BOTH)
async def show_rules(ask: Ask) -> None:
    shelf = ask.work.host.shelf
    if ask.private:
        tables = await ask.work.tables_of(await ask.work.person(ask.user.id))
        current = [table for table in tables if table.running or table.in_lobby]
        ask.table = current[-1] if current else None
    table, language = ask.table, ask.say.language
    names = sorted(shelf.books, key=lambda name: not table or name != table.book.name)
    if not ask.text and table:
        await show_game_rules(ask, table)
    elif not ask.text:
        titles = {name: shelf.catalog(language, name).say("ruleset", {}) for name in names}
        buttons = [Button(title, f"rules::{name}::{language}") for name, title in titles.items()]
        ask.reply(Screen(ask.say("rules-which"), grid(buttons, 2)))
    elif name := settings.ruleset_named(shelf, ask.text):
        ask.table = None
        ask.reply(rules.overview(_voice(ask, language, name), shelf.books[name], None))
    else:
        for name in names:
            book = shelf.books[name]
            if role := Glossary(shelf, name, "role", book.roles).find(ask.text):
                ask.table = table if table and table.book is book else None
                ask.reply(rules.role_page(_voice(ask, language, name), book, role))
                return
        raise Refusal("unknown-role", typed=ask.text)


@start_link("rules")
async def show_game_rules(ask: Ask, table: Table) -> None:
    ask.reply(rules.overview(table.say, table.book, table))


@start_link("house")
async def show_house_rules(ask: Ask, table: Table) -> None:
    ask.reply(house_rules(table))


@loose_press("rules", Where.BOTH)
async def rules_by_button(ask: Ask) -> None:
    book, role = ask.work.host.shelf.books.get(ask.word(0)), ask.word(1)
    if book is None or (role and role not in book.roles) or ask.word(2) not in LANGUAGES:
        raise Refusal("stale")
    say = _voice(ask, ask.word(2), book.name)
    if not role:
        ask.show(rules.overview(say, book, None))
    elif ask.private:
        ask.reply(rules.role_page(say, book, role))
    else:
        # A reply in the group would show everyone which role he was curious about.
        ask.toast.url = (
            f"https://t.me/{ask.work.host.bot_name}?start=role_{book.name}_{role}_{say.language}"
        )


@command("language", Where.BOTH)
async def choose_language(ask: Ask) -> None:
    shelf = ask.work.host.shelf
    if not ask.text:
        names = {one: shelf.catalog(one).say("language", {}) for one in LANGUAGES}
        buttons = [Button(name, f"language::{one}") for one, name in names.items()]
        ask.reply(Screen(ask.say("language-which"), [buttons]))
    elif language := language_of(ask.text):
        await _set_language(ask, language)
    else:
        raise Refusal("bad-setting", typed=ask.text, literal=", ".join(LANGUAGES))


@loose_press("language", Where.BOTH)
async def language_by_button(ask: Ask) -> None:
    if ask.word(0) not in LANGUAGES:
        raise Refusal("stale")
    if not ask.private:
        await table_here(ask)
    await _set_language(ask, ask.word(0))


async def _set_language(ask: Ask, language: str) -> None:
    table, chat = ask.table, ask.said.place.chat
    in_a_game = False
    if ask.private:
        person = await ask.work.person(ask.user.id)
        person.language_chosen = ordering.supersede(ask.work, person.language_chosen)
        person.language = language
        tables = await ask.work.tables_of(person)
        in_a_game = any(one.running and one.say.language != language for one in tables)
    else:
        playing = table is not None and (table.running or table.in_lobby)
        if table and playing and not table.directs(ask.user.id) and not await ask.is_admin(chat):
            raise Refusal("director-only")
        if table:
            ordering.claim(table, "language")
        group = await ask.work.group(chat)
        group.settings = group.settings or Settings(FIRST_RULESET, language)
        group.settings.language = language
        if table:
            table.match.settings.language = language
            table.reword()
        if table and playing:
            (lobby.touch if table.in_lobby else play.redraw_boards)(table)
    ask.language = language
    ask.answer(lines(ask.say("language-set"), ask.say("language-of-games") * in_a_game))


def _voice(ask: Ask, language: str, ruleset: str) -> Voice:
    shelf = ask.work.host.shelf
    return Voice(shelf.catalog(language, ruleset), shelf.books[ruleset])
