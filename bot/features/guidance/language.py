"""`/language`: a person's own in private, and the game's in a group."""

from bot.core import boards, ordering
from bot.core.access import Where
from bot.core.buttons import ButtonData
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.core.rooms_here import room_here
from bot.core.settings_kinds import Form
from bot.features.guidance import feature
from bot.features.lobby import signup
from bot.features.lobby.settings import LANGUAGE
from bot.store.mail import Button, Screen
from bot.store.matches import Settings
from bot.text.layout import lines
from bot.text.library import FIRST_RULESET
from bot.text.names import fold
from locales import LANGUAGES
from phases import Refusal


class LanguageButton(ButtonData, tag="language"):
    language: str


@feature.general_command("language", Where.BOTH, menu=Menu.GROUP | Menu.PRIVATE)
async def choose_language(request: Request) -> None:
    settings = Settings(FIRST_RULESET, request.say.language)
    form = Form(settings, request.tx.services.library, request.features)
    if request.text:
        await _set_language(request, LANGUAGE.parse(form, fold(request.text)))
    else:
        buttons = [
            Button(LANGUAGE.words(form, one), LanguageButton(one).pack()) for one in LANGUAGES
        ]
        request.reply(Screen(request.say("language-which"), [buttons]))


@feature.general_button(LanguageButton, Where.BOTH)
async def language_by_button(request: Request, button: LanguageButton) -> None:
    if button.language not in LANGUAGES:
        raise Refusal("stale")
    if not request.private:
        await room_here(request)
    await _set_language(request, button.language)


async def _set_language(request: Request, language: str) -> None:
    differs = False
    if request.private:
        person = await request.tx.person(request.user.id)
        person.language_chosen = ordering.supersede(request.tx, person.language_chosen)
        person.language = language
        rooms = await request.tx.rooms_of(person)
        differs = any(one.running and one.say.language != language for one in rooms)
    else:
        await _set_for_group(request, language)
    request.language = language
    request.answer(lines(request.say("language-set"), request.say("language-of-games") * differs))


async def _set_for_group(request: Request, language: str) -> None:
    room, chat = request.room, request.update.place.chat
    playing = room is not None and (room.running or room.in_lobby)
    if room and playing and not (room.directs(request.user.id) or await request.is_admin(chat)):
        raise Refusal("director-only")
    group = await request.tx.group(chat)
    group.settings = group.settings or Settings(FIRST_RULESET, language)
    group.settings.language = language
    if room:
        ordering.claim(room, "language")
        room.match.settings.language = language
        room.reword()
    if room and playing:
        (signup.touch if room.in_lobby else boards.redraw_boards)(room)
