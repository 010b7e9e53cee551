"""`/rules`: of this game, of a rule set, of a role, or one clause."""

import re
from collections.abc import Iterator

from bot.core.access import Where
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.core.room import Room
from bot.core.settings_kinds import squeezed
from bot.core.settings_text import house_rules
from bot.core.which_game import room_with_id
from bot.features.guidance import clauses, feature, rule_pages
from bot.features.guidance.rule_pages import CardButton, RulesButton, card_code
from bot.features.lobby.settings.rules import (
    Rules,
    is_secret,
    public_name,
    public_spellings,
    shipped,
    whole_games,
)
from bot.store.mail import Button, Screen
from bot.text.layout import packed, paragraphs
from bot.text.names import Glossary, fold
from bot.text.translator import Translator
from locales import LANGUAGES
from phases import Refusal
from phases.rulebook import Rulebook

_LONGEST_QUESTION = 100


@feature.general_command("rules", Where.BOTH, menu=Menu.GROUP | Menu.PRIVATE, anonymous=True)
async def show_rules(request: Request) -> None:
    if request.private:
        rooms = await request.tx.rooms_of(await request.tx.person(request.user.id))
        current = [room for room in rooms if room.running or room.in_lobby]
        request.room = current[-1] if current else None
    room, typed = request.room, fold(request.text)[:_LONGEST_QUESTION]
    if room and not typed:
        await show_game_rules(request, room)
    elif not typed:
        request.reply(_which_rules(request))
    elif room and (role := _role_of_game(request, room, typed)):
        request.reply(rule_pages.role_page(room.say, room.book, role))
    else:
        # Nothing that follows depends on the game, and so it tells nothing of a secret set-up.
        request.language, request.room = request.say.language, None
        request.reply(_look_up(request, typed))


def _which_rules(request: Request) -> Screen:
    library, language = request.tx.services.library, request.say.language
    buttons = [
        Button(rules.title(library, language), RulesButton(name, None, language).pack())
        for name, rules in whole_games(library).items()
    ]
    return Screen(
        paragraphs(request.say("rules-which"), request.say("rules-usage")), packed(buttons)
    )


def _may_read(request: Request, room: Room) -> bool:
    if not is_secret(room.match.settings) or room.match.revealed:
        return True
    return request.private and room.sees_secrets(request.user.id)


def _role_of_game(request: Request, room: Room, typed: str) -> str | None:
    """A game that is over has only its set-up's roles left to explain."""
    if not (room.running or room.in_lobby or room.book.setup):
        return None
    known = list(room.book.roles) if _may_read(request, room) else []
    if not known and request.private and room.is_playing(request.user.id):
        known = [room.view(room.seat_of(request.user.id)).own.role]
    return Glossary(room.library, room.book, "role", known).find(typed)


def _look_up(request: Request, typed: str) -> Screen | str:
    library = request.tx.services.library
    named = public_spellings(library).get(squeezed(typed))
    # A board may be called after a role, and then the role is the likelier question.
    if named and named in whole_games(library).values():
        return _overview(request, named, request.language)
    if pages := list(_role_pages(request, typed, list(whole_games(library).values()))):
        return paragraphs(*pages)
    if named:
        return _overview(request, named, request.language)
    if number := re.fullmatch(r"(?:(.+) )?([a-z]) ?0?([0-9]{1,2})", typed):
        if text := clauses.clause(f"{number[2].upper()}{number[3]}", request.language):
            return text
        raise Refusal("no-such-clause", typed=request.text)
    for rules, role in _rules_and_role(request, typed):
        if page := next(_role_pages(request, role, [rules]), None):
            return page
        if f" {role} " in f" {typed} ":
            raise _no_such_role(request, role, [rules])
    raise _no_such_role(request, typed, list(whole_games(library).values()))


def _rules_and_role(request: Request, typed: str) -> Iterator[tuple[Rules, str]]:
    """Either may come first, and Chinese has no space between them."""
    spellings = public_spellings(request.tx.services.library)
    for length in range(len(typed) - 1, 0, -1):
        for name, role in (typed[:length], typed[length:]), (typed[-length:], typed[:-length]):
            if rules := spellings.get(squeezed(name)):
                yield rules, role.strip(" 的")


def _role_pages(request: Request, typed: str, among: list[Rules]) -> Iterator[str]:
    for book, glossary in _glossaries(request, among):
        if role := glossary.find(typed):
            yield rule_pages.role_page(_translator(request, request.language, book), book, role)


def _no_such_role(request: Request, typed: str, among: list[Rules]) -> Refusal:
    for book, glossary in _glossaries(request, among):
        if close := glossary.suggest(typed, 0.65):
            meant = _translator(request, request.language, book).role(close)
            return Refusal("no-such-role-try", typed=typed, literal=meant)
    return Refusal("nothing-to-explain", typed=typed)


def _glossaries(request: Request, among: list[Rules]) -> Iterator[tuple[Rulebook, Glossary]]:
    library = request.tx.services.library
    for book in (rules.book(library) for rules in among):
        yield book, Glossary(library, book, "role", book.roles)


def _overview(request: Request, rules: Rules, language: str) -> Screen:
    library = request.tx.services.library
    book, name = rules.book(library), public_name(library, rules)
    assert name
    return rule_pages.overview(_translator(request, language, book), book, name)


def _translator(request: Request, language: str, book: Rulebook) -> Translator:
    return Translator(request.tx.services.library.catalog(language, book), book)


# Buttons and links. A card shown in the group would tell everyone who was curious about it.


@feature.start_link("rules")
async def show_game_rules(request: Request, room: Room) -> None:
    screen = rule_pages.game_rules(room, may_read=_may_read(request, room))
    request.reply(screen, protected=request.private and is_secret(room.match.settings))


@feature.start_link("house")
async def show_house_rules(request: Request, room: Room) -> None:
    request.reply(house_rules(room))


@feature.general_button(RulesButton, Where.BOTH)
async def rules_by_button(request: Request, button: RulesButton) -> None:
    library = request.tx.services.library
    rules = (
        Rules(button.rules) if button.rules in library.books else shipped(library).get(button.rules)
    )
    if rules is None or button.language not in LANGUAGES:
        raise Refusal("stale")
    book = rules.book(library)
    if button.role is None:
        request.show(_overview(request, rules, button.language))
    elif button.role not in book.roles:
        raise Refusal("stale")
    elif request.private:
        say = _translator(request, button.language, book)
        request.reply(rule_pages.role_page(say, book, button.role))
    else:
        request.toast.url = _link(request, "role", button.rules, button.role, button.language)


@feature.general_start_link("role")
async def role_by_link(request: Request, rest: str) -> None:
    await rules_by_button(request, RulesButton.unpack(rest.split("_")))


@feature.button(CardButton, Where.BOTH)
async def show_card(request: Request, room: Room, button: CardButton) -> None:
    known = room.book.roles if _may_read(request, room) else {}
    role = next((name for name in known if card_code(name) == button.role), None)
    if role is None:
        raise Refusal("stale")
    if request.private:
        request.reply(rule_pages.role_page(room.say, room.book, role))
    else:
        request.toast.url = _link(request, "rolecard", room.match.id, button.role)


@feature.general_start_link("rolecard")
async def card_by_link(request: Request, rest: str) -> None:
    match_id, _, code = rest.partition("_")
    await show_card(request, await room_with_id(request, match_id), CardButton(code))


def _link(request: Request, *parts: str) -> str:
    return f"https://t.me/{request.tx.services.bot_name}?start={'_'.join(parts)}"
