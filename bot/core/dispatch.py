"""Which handler a message or a press is for."""

from functools import partial

from bot.core import hooks, mentions, readers, unreadable
from bot.core.access import PLAYER, Where
from bot.core.button_words import press_by_its_words
from bot.core.command_words import read_command
from bot.core.declarations import Command
from bot.core.desk_buttons import WaitButton
from bot.core.group_secrecy import is_hushed, send_elsewhere
from bot.core.presses import press
from bot.core.reachability import set_reachable
from bot.core.request import Request
from bot.core.room import Room
from bot.core.rooms_here import move_names_here, room_here, rooms_here
from bot.core.unknown_commands import answer_unknown_command
from bot.core.which_game import pick_game, run_at
from bot.store.documents import Unreadable
from bot.store.mail import Button, Screen
from phases import Refusal


async def dispatch(request: Request) -> None:
    if request.private:
        await set_reachable(request.tx, request.user.id, reachable=True)
        person = await request.tx.person(request.user.id)
        request.language = person.language or request.language
    if request.update.is_edit:
        await (_private_edit(request) if request.private else _group_edit(request))
        return
    if request.private and (request.is_press or request.update.is_command):
        await hooks.ON_PRIVATE_COMMAND(request)
    if request.is_press:
        await press(request, request.update.text)
    elif request.update.is_command:
        await _command(request)
    elif request.private:
        if not await hooks.TAKES_PRIVATE_TEXT(request):
            await hooks.ON_PRIVATE_TEXT(request)
    else:
        await _chatter(request)


async def _group_edit(request: Request) -> None:
    room = await room_here(request)
    # Telegram may send an old edit again, as when someone reacts to the message.
    is_old = room and room.running and room.is_before_this_phase(request.update.sent)
    if room and is_old and hooks.IS_SILENCED(room, request.user.id):
        return
    await (_command(request) if request.update.is_command else _chatter(request))


async def _private_edit(request: Request) -> None:
    """It is never passed on: what it was first written for may no longer be where text goes."""
    # A live location edits itself.
    if not request.update.text:
        return
    name, text = await _read_command(request)
    rooms = [one for one in await rooms_here(request) if one.number_of(request.user.id)]
    if len(rooms) > 1:
        rooms = [one for one in rooms if one.running and hooks.IS_OWN_EDIT(one, request)]
    if name and request.features.commands[name].editable and len(rooms) == 1:
        await run_at(request, rooms[0], name, text)
    else:
        request.room = rooms[0] if len(rooms) == 1 else None
        await request.decline(request.say("edit-ignored"))


async def _command(request: Request) -> None:
    name, text = await _read_command(request)
    if await press_by_its_words(request, name, text):
        return
    if not name:
        if not await answer_unknown_command(request):
            await _chatter(request)
        return
    handler, request.text = request.features.commands[name], text
    try:
        room = None if request.private else await room_here(request)
    except Unreadable as error:
        # A game that cannot be read must not keep its players muted, or its group from another.
        if not handler.despite_damage:
            raise
        if name == "newgame":
            await unreadable.make_way(request.tx, request.update.place.chat, error)
        room = None
    if room:
        request.is_secret = hooks.IS_SECRET_COMMAND(room, name)
        await hooks.ON_GROUP_COMMAND(room, request)
    if room and is_hushed(request, room, handler):
        return
    personal = handler.personal or handler.who is PLAYER
    if not _is_in_place(request, handler) or (room and room.masked and personal):
        send_elsewhere(request, room, joining=name == "join")
    elif request.update.anonymous and not handler.anonymous:
        _ask_who(request, room, name)
    elif request.update.is_edit and not handler.editable:
        await request.decline(request.say("edit-ignored"))
    elif not request.update.is_text and handler.passes_on_text:
        raise Refusal("text-only")
    elif handler.general:
        await handler.general(request)
    elif request.private:
        await pick_game(request, name, handler)
    elif room and handler.answers_in_private:
        await readers.answer_in_private(request, room, name)
    elif room and handler.in_game:
        await handler.in_game(request, room)
    else:
        raise Refusal("no-game-here")


async def _read_command(request: Request) -> tuple[str, str]:
    """The command's name, if it is one of ours, and what follows it."""
    # A ballot that is forwarded as evidence is not the sender's own.
    if request.update.forwarded:
        return "", ""
    name, text = await read_command(
        request.tx.services, mentions.tagged(request.update), partial(move_names_here, request)
    )
    names_seats = name and request.features.commands[name].names_seats
    return name, text if names_seats else mentions.untagged(text)


def _ask_who(request: Request, room: Room | None, name: str) -> None:
    """A press carries the real account behind an anonymous message."""
    command = request.features.commands[name]
    data = command.button_for_anonymous
    if data is None or (room is None and not command.general):
        raise Refusal("anonymous")
    if name == "join" and room and room.running:
        data = WaitButton()
    label = request.say("button-join") if name == "join" else f"/{name}"
    button = Button(label, data.pack(room.match.id if room and not command.general else ""))
    request.reply(Screen(request.say("anonymous"), [[button]]))


async def _chatter(request: Request) -> None:
    if room := await room_here(request):
        await hooks.ON_GROUP_TALK(room, request)


def _is_in_place(request: Request, handler: Command) -> bool:
    return (Where.PRIVATE if request.private else Where.GROUP) in handler.where
