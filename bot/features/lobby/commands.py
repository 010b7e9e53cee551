"""Opening a game, and signing up for it, for a substitute's seat or for the next one."""

from bot.core import boards, settings
from bot.core.access import Where
from bot.core.declarations import Menu
from bot.core.dispatch import room_here
from bot.core.prompts import sent_to_private
from bot.core.request import Request
from bot.core.room import Room
from bot.features.lobby import feature, signup
from bot.features.lobby.setting_up import set_by_typing
from bot.features.substitutes import waiting_list
from bot.store.mail import Button, Screen
from bot.store.records import Match, Settings
from bot.text import markup
from bot.text.library import FIRST_RULESET
from phases import Refusal


@feature.general_command(
    "newgame", Where.GROUP, menu=Menu.GROUP, despite_damage=True, anonymous=True
)
async def new_game(request: Request) -> None:
    if request.update.anonymous:
        (await request.tx.group(request.update.place.chat)).asked_for = request.text
        request.reply(
            Screen(request.say("anonymous"), [[Button(request.say("button-open-game"), "open:")]])
        )
    elif (
        request.room
        and request.room.in_lobby
        and request.room.directs(request.user.id)
        and request.text
    ):
        await set_by_typing(request, request.room)
    else:
        await _open(request, request.text)


@feature.untyped_general_button("open", Where.GROUP)
async def open_for_anonymous(request: Request) -> None:
    await room_here(request)
    room = await _open(request, (await request.tx.group(request.update.place.chat)).asked_for)
    request.show(Screen(room.say("lobby-director", name=markup.name(request.user.name))))


@feature.untyped_button("rematch", Where.GROUP)
async def rematch(request: Request, last: Room) -> None:
    """The same settings and computer players; people join anew, the presser first."""
    if last.running or last.match.chat != request.update.place.chat:
        raise Refusal("stale")
    here = await room_here(request)
    if here and here.in_lobby:
        # A second tap must not seat a director, which would make him a mere host.
        if here.directs(request.user.id) and not last.number_of(request.user.id):
            raise Refusal("lobby-open")
        await join(request, here)
        return
    room = await _open(request, "", like=last.match.settings.copy())
    for _ in range(sum(player.computer for player in last.match.players)):
        signup.add_computer(room)
    if last.number_of(request.user.id):
        await join(request, room)


async def _open(request: Request, typed: str, like: Settings | None = None) -> Room:
    tx, place, library = request.tx, request.update.place, request.tx.services.library
    if not tx.services.serves(place.chat):
        raise Refusal("group-not-allowed", chat=place.chat)
    if request.room and (request.room.running or request.room.in_lobby):
        raise Refusal("game-running" if request.room.running else "lobby-open")
    group = await tx.group(place.chat)
    chosen = like or (group.settings and group.settings.copy())
    if chosen is None or chosen.ruleset not in library.books:
        chosen = Settings(FIRST_RULESET, request.language)
    match = Match(await tx.unused_id(), place.chat, place.title, chosen, [request.user], tx.now)
    # A refusal of the settings may need the words of the rule set that they name.
    request.room = Room(tx, match)
    settings.read(chosen, library, request.features, typed)
    match.topic, match.forum, match.rights = place.topic, place.forum, await request.bot_rights()
    room = request.room = tx.add(match)
    group.matches[place.topic or 0], group.asked_for = match.id, ""
    await signup.enrol(room, request.user.id)
    signup.remember_settings(room, group)
    signup.tell_the_interested(room, group)
    room.put_up(boards.LOBBY)
    signup.touch(room)
    return room


@feature.start_link("join")
@feature.untyped_button("join", Where.GROUP)
@feature.command("join", Where.GROUP, menu=Menu.GROUP, personal=True, button_for_anonymous="join")
async def join(request: Request, room: Room) -> None:
    say = room.say
    if room.running and not request.is_press:
        await wait_for_a_seat(request, room)
        return
    await _require_member(request, room)
    signup.require_open(room)
    if await sent_to_private(request, room, "join"):
        return
    number = await signup.join(room, request.user)
    joined = (
        say("joined-as-host") if room.directs(request.user.id) else say("joined", number=number)
    )
    if request.is_press or request.private:
        request.answer(joined)
    else:
        room.write(request.user.id, joined)


@feature.start_link("wait")
@feature.untyped_button("wait", Where.GROUP)
async def wait_for_a_seat(request: Request, room: Room) -> None:
    await _require_member(request, room)
    if not await sent_to_private(request, room, "wait"):
        waiting_list.enlist(room, request.user)
        request.answer(room.say("waiting-listed"))


async def _require_member(request: Request, room: Room) -> None:
    """A start link can be passed on to anyone."""
    if request.private and await request.is_outsider(room.match.chat):
        raise Refusal("not-in-group")


@feature.untyped_button("leave", Where.GROUP)
@feature.command("leave", Where.BOTH, menu=Menu.GROUP, personal=True)
async def leave(request: Request, room: Room) -> None:
    if request.is_press or not room.running:
        signup.leave(room, request.user.id)
        request.answer(room.say("left"))
    else:
        waiting_list.ask_to_leave(room, request.user.id)


@feature.start_link("next")
@feature.untyped_button("next-game", Where.GROUP)
async def tell_me_of_the_next(request: Request, room: Room) -> None:
    await _require_member(request, room)
    if not await sent_to_private(request, room, "next"):
        group = await request.tx.group(room.match.chat)
        if request.user.id not in group.interested:
            group.interested.append(request.user.id)
        request.answer(room.say("next-game-noted"))
