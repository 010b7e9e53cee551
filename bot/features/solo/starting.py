"""`/solo`: who may have a game, and dealing it."""

from telegram.error import BadRequest, Forbidden, TelegramError

from bot.core import hooks, settings_text
from bot.core.access import Where
from bot.core.declarations import Menu
from bot.core.members import look_up
from bot.core.request import Request
from bot.core.room import Room
from bot.features.lobby import dealing, signup
from bot.features.lobby.settings.rules import setup_of
from bot.features.solo import choosing, feature, menu
from bot.features.solo.buttons import AgainButton, DealButton
from bot.features.solo.choosing import Choice
from bot.features.solo.playing import go_on_or_give_up
from bot.store.matches import Match, Player, Rights
from bot.text.layout import lines
from bot.text.markup import bold
from phases import Refusal
from phases.state import Pace

_LOOKUP_SECONDS = 3
# A secret line-up may lack the role that he has asked for.
_MOST_DRAWS = 200


@feature.general_command("solo", Where.PRIVATE, menu=Menu.PRIVATE)
async def solo(request: Request) -> None:
    if request.text:
        await start(request, await choosing.of_text(request, request.text))
    elif not await _is_under_way(request):
        await _require_welcome(request)
        request.reply(menu.front_page(await choosing.of_button(request, None), None))


@feature.general_button(DealButton, Where.PRIVATE)
async def deal_by_button(request: Request, button: DealButton) -> None:
    choice = await choosing.of_button(request, button.rules)
    if button.role:
        choice.role = choice.room.book.name_of(button.role)
        if choice.role not in choice.room.book.roles:
            raise Refusal("stale")
    await start(request, choice)


@feature.general_button(AgainButton, Where.PRIVATE)
async def play_again(request: Request, button: AgainButton) -> None:
    if last := await _own_game(request):
        room = choosing.blank_room(request, last.match.settings.copy())
        await start(request, Choice(room, len(last.match.players)))
    else:
        await start(request, await choosing.of_button(request, None))


async def start(request: Request, choice: Choice) -> None:
    if await _is_under_way(request):
        return
    await _require_welcome(request)
    if setup_of(choice.room.match.settings).needs_director:
        raise Refusal("solo-needs-director")
    if last := await _own_game(request):
        request.tx.erase(last)
    await hooks.ON_TEXT_ELSEWHERE(request)
    room = await _seat_everyone(request, choice)
    roles = _table_with(room, choice.role)
    room.post(_introduction(room, roles))
    await dealing.deal(room, roles, wanted=choice.role)


async def _own_game(request: Request) -> Room | None:
    """He has one at most, under way or over."""
    rooms = await request.tx.rooms_of(await request.tx.person(request.user.id))
    return next((one for one in rooms if one.is_solo), None)


async def _is_under_way(request: Request) -> bool:
    """If it is, he is asked what is to become of it."""
    room = await _own_game(request)
    if room and room.running:
        request.room = room
        request.reply(go_on_or_give_up(room, "solo-under-way"))
    return bool(room and room.running)


async def _require_welcome(request: Request) -> None:
    """A bot that is kept for some groups is kept for their members."""
    services, unsure = request.tx.services, False
    if not services.allowed_groups:
        return
    assert services.bot
    for chat in sorted(services.allowed_groups):
        try:
            if (await look_up(services.bot, chat, request.user.id, seconds=_LOOKUP_SECONDS)).is_in:
                return
        except (BadRequest, Forbidden):
            continue
        except TelegramError:
            unsure = True
    raise Refusal("telegram-unsure" if unsure else "solo-members-only")


async def _seat_everyone(request: Request, choice: Choice) -> Room:
    tx, user, settings = request.tx, request.user, choice.room.match.settings
    # Whatever a set-up says of clocks and of the group has no place here.
    settings.pace = Pace("live", settings.pace.zone, untimed=True)
    settings.options["lurking"] = settings.masked = settings.mute = settings.quiet_nights = False
    match = Match(
        await tx.unused_id(), user.id, choice.room.say("solo-title"), settings, [], tx.now
    )
    match.rights, match.players = Rights(read=True), [Player(user)]
    room = tx.add(match)
    await signup.enrol(room, user.id)
    while len(match.players) < choice.seats:
        signup.add_computer(room)
    return room


def _table_with(room: Room, role: str) -> list[str]:
    for _ in range(_MOST_DRAWS):
        roles = room.match.settings.table or dealing.draw(room)
        if not role or role in roles:
            return roles
    raise Refusal("solo-role-not-dealt", typed=room.say.role(role))


def _introduction(room: Room, roles: list[str]) -> str:
    say = room.say
    is_open = room.match.settings.table or not room.book.ruleset.secret_line_up
    shown = settings_text.roles_by_camp(say, room.book, roles) if is_open else []
    return lines(bold(say("ruleset")), shown, say("solo-how"))
