"""Opening a game: `/newgame`, and Rematch."""

from msgspec.structs import replace

from bot.core import boards
from bot.core.access import Where
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.core.room import Room
from bot.core.rooms_here import room_here
from bot.features.lobby import changing, feature, joining, languages, signup
from bot.features.lobby.buttons import OpenButton, RematchButton
from bot.features.lobby.setting_up import set_by_typing
from bot.features.lobby.settings import LANGUAGE
from bot.features.lobby.settings.rules import is_secret, setup_of
from bot.store.mail import Button, Screen
from bot.store.matches import Match, Settings
from bot.text import markup
from bot.text.library import FIRST_RULESET
from phases import Refusal
from roles.setups.format import to_text


@feature.general_command(
    "newgame", Where.GROUP, menu=Menu.GROUP, despite_damage=True, anonymous=True
)
async def new_game(request: Request) -> None:
    room = request.room
    if request.update.anonymous:
        (await request.tx.group(request.update.place.chat)).asked_for = request.text
        button = Button(request.say("button-open-game"), OpenButton().pack())
        request.reply(Screen(request.say("anonymous"), [[button]]))
    elif room and room.in_lobby and room.directs(request.user.id) and request.text:
        await set_by_typing(request, room)
    else:
        await _open(request, request.text)


@feature.general_button(OpenButton, Where.GROUP)
async def open_for_anonymous(request: Request, button: OpenButton) -> None:
    await room_here(request)
    room = await _open(request, (await request.tx.group(request.update.place.chat)).asked_for)
    request.show(Screen(room.say("lobby-director", name=markup.name(request.user.name))))


@feature.button(RematchButton, Where.GROUP)
async def rematch(request: Request, last: Room, button: RematchButton) -> None:
    """The same settings, aliases and computer players; people join anew, the presser first."""
    user = request.user.id
    if not last.has_begun or last.running or last.match.chat != request.update.place.chat:
        raise Refusal("stale")
    here = await room_here(request)
    if here and here.in_lobby:
        # A second tap must not seat a director, which would make him a mere host.
        if here.directs(user) and not last.number_of(user):
            raise Refusal("lobby-open")
        await joining.join(request, here)
        return
    room = await _open(request, "", like=_as_it_is_known_now(last.match.settings))
    room.match.aliases = last.match.aliases
    for _ in range(sum(player.computer for player in last.match.players)):
        signup.add_computer(room)
    if last.number_of(user) and not signup.is_needed_at_the_desk(room, user):
        await joining.join(request, room)


def _as_it_is_known_now(last: Settings) -> Settings:
    """Everyone can read a secret set-up once its game is over, so it is played again openly."""
    settings = signup.for_another_game(last)
    if is_secret(settings):
        settings.setup, settings.setup_id = to_text(replace(setup_of(last), secret=False)), ""
    return settings


async def _open(request: Request, typed: str, like: Settings | None = None) -> Room:
    tx, place, user = request.tx, request.update.place, request.user
    if not tx.services.serves(place.chat):
        raise Refusal("group-not-allowed", chat=place.chat)
    if request.room and (request.room.running or request.room.in_lobby):
        raise Refusal("game-running" if request.room.running else "lobby-open")
    group = await tx.group(place.chat)
    usual = like or (group.settings and group.settings.copy())
    language = usual.language if usual else await languages.of_sender(request)
    if usual is None or usual.ruleset not in tx.services.library.bases:
        usual = Settings(FIRST_RULESET, language or request.language)
    before = usual.copy()
    match = Match(await tx.unused_id(), place.chat, place.title, usual, [user], tx.now)
    request.room = Room(tx, match)
    if LANGUAGE.name not in await changing.read(request.room, user.id, typed) and not language:
        match.lobby_page = LANGUAGE.name
    match.topic, match.forum, match.rights = place.topic, place.forum, await request.bot_rights()
    room = request.room = tx.add(match)
    group.matches[place.topic or 0], group.asked_for = match.id, ""
    await signup.enrol(room, user.id)
    room.put_up(boards.LOBBY)
    await changing.changed(room, user.id, before)
    signup.tell_the_interested(room, group)
    return room
