"""Which handler a message or a press is for, and which game it means."""

import re
from functools import partial

from bot.core import hooks, mentions, readers, renames, unreadable
from bot.core.access import PLAYER, Where
from bot.core.button_words import button_named, refuse_closed_move
from bot.core.command_words import command_like, is_addressed_to, read_command, readings
from bot.core.declarations import Command
from bot.core.desk_buttons import WaitButton
from bot.core.presses import press
from bot.core.reachability import set_reachable
from bot.core.request import Request
from bot.core.room import Room
from bot.core.typed_names import move_names, passing_words
from bot.core.which_game import pick_game, run_at
from bot.store.documents import Unreadable
from bot.store.mail import Button, Screen
from bot.text.names import Glossary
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


async def room_here(request: Request) -> Room | None:
    """The latest game of this group or topic. Answers take its language from here on."""
    place = request.update.place
    group = await request.tx.group(place.chat)
    if group.settings:
        request.language = group.settings.language
    match_id = group.matches.get(place.topic or 0)
    request.room = await request.tx.room(match_id) if match_id else None
    if request.room and request.room.match.forum != place.forum:
        request.room.match.forum = place.forum
        await hooks.ON_FORUM_CHANGE(request.room)
    if request.room and not request.is_press:
        renames.learn_from_message(request, request.room)
    return request.room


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
    rooms = [one for one in await _tables(request) if one.number_of(request.user.id)]
    if len(rooms) > 1:
        rooms = [one for one in rooms if one.running and hooks.IS_OWN_EDIT(one, request)]
    if name and request.features.commands[name].editable and len(rooms) == 1:
        await run_at(request, rooms[0], name, text)
    else:
        request.room = rooms[0] if len(rooms) == 1 else None
        await request.decline(request.say("edit-ignored"))


async def _command(request: Request) -> None:
    name, text = await _read_command(request)
    if await _press_by_its_words(request, name, text):
        return
    if not name:
        await _unknown_command(request)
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
    if room and _is_hushed(request, room, handler):
        return
    personal = handler.personal or handler.who is PLAYER
    if not _is_in_place(request, handler) or (room and room.masked and personal):
        _send_elsewhere(request, room, joining=name == "join")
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
        request.tx.services, mentions.tagged(request.update), partial(_move_names, request)
    )
    names_seats = name and request.features.commands[name].names_seats
    return name, text if names_seats else mentions.untagged(text)


async def _tables(request: Request) -> list[Room]:
    """The games that what is typed here could be about."""
    if request.private:
        rooms = await request.tx.rooms_of(await request.tx.person(request.user.id))
    else:
        rooms = [here] if (here := await room_here(request)) else []
    return [room for room in rooms if not room.match.closed]


async def _move_names(request: Request) -> list[Glossary]:
    """In a group, not the sender's own secret ones: the bot's answer would prove that he has it."""
    return [
        names(room, room.number_of(request.user.id) if request.private else None)
        for room in await _tables(request)
        if room.running
        for names in (move_names, passing_words)
    ]


async def _press_by_its_words(request: Request, name: str, text: str) -> bool:
    update, found = (
        request.update,
        next(readings(request.update.text, request.tx.services.bot_name), None),
    )
    if update.forwarded or update.anonymous or not (found or request.private):
        return False
    # A label can begin with a command's word, as "Next game" does.
    may_be_a_label = bool(found and found[1]) and name != "vote" and not re.search(r"\d", text)
    if name and not may_be_a_label and (name != "act" or request.private):
        return False
    try:
        rooms = [one for one in await _tables(request) if one.running or one.in_lobby]
    except Unreadable:
        return False
    if len(rooms) != 1:
        return False
    room = rooms[0]
    if not request.private and (room.masked or hooks.IS_SILENCED(room, request.user.id)):
        return False
    # "/3 Cy" can be a page of the desk. From a player it is too little for a ballot or a move.
    if found is None and not room.sees_secrets(request.user.id):
        return False
    button = button_named(request, room, f"{found[0]} {found[1]}" if found else update.text)
    if button and update.is_edit:
        await request.decline(request.say("edit-ignored"))
    elif button and button.url:
        request.reply(Screen(button.label, [[button]]))
    elif button:
        await press(request, button.data)
    elif name == "act" and not request.private:
        refuse_closed_move(room, text)
    return button is not None


async def _unknown_command(request: Request) -> None:
    """In a group it is most likely another bot's, unless it names us or is nearly one of ours."""
    update, services = request.update, request.tx.services
    if request.private and update.forwarded:
        raise Refusal("forwarded")
    rooms = [one for one in await _tables(request) if one.running or one.in_lobby]
    like, is_move = command_like(services, update.text, await _move_names(request))
    is_ours = (
        request.private or is_addressed_to(services.bot_name, update.text) or bool(like and rooms)
    )
    here = None if request.private else request.room
    if here and not like and _may_be_a_secret_move(request, here):
        request.delete_from(here)
        _send_elsewhere(request, here, joining=False)
        return
    if update.forwarded or not is_ours or (here and hooks.IS_SILENCED(here, request.user.id)):
        await _chatter(request)
        return
    # A slip of the finger must not leave a secret in the group.
    if here and like and (is_move or _is_secret(here, like)):
        request.delete_from(here)
    if like:
        await request.decline(request.say("did-you-mean-command", command=like))
    else:
        raise Refusal("unknown-command")


def _may_be_a_secret_move(request: Request, room: Room) -> bool:
    """Any word of a player's might be, and all must be treated alike."""
    update, bot_name = request.update, request.tx.services.bot_name
    is_for_us = not update.forwarded and any(readings(update.text, bot_name))
    return is_for_us and room.has_secret_setup and room.is_playing(request.user.id)


def _is_secret(room: Room, command: str) -> bool:
    is_private_only = Where.GROUP not in room.features.commands[command].where
    return is_private_only or hooks.IS_SECRET_COMMAND(room, command)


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


def _is_hushed(request: Request, room: Room, handler: Command) -> bool:
    """An answer in the group could quote a silenced player, or say something of his seat."""
    says_more = request.text or request.update.is_edit or not request.update.is_text
    if not (hooks.IS_SILENCED(room, request.user.id) and (room.masked or says_more)):
        return False
    request.delete_from(room)
    if handler.answers_in_private and not request.update.is_edit:
        return False
    if handler.is_ballot and not room.masked and _may_vote(request, room):
        request.is_secret = True
        return False
    if room.directs(request.user.id) and handler.while_silenced and not says_more:
        return False
    why = room.say("private-only") if room.masked else hooks.WHY_SILENCED(room, request.user.id)
    room.write(request.user.id, why or room.say("hushed"))
    return True


def _may_vote(request: Request, room: Room) -> bool:
    vote = room.view().vote
    return vote is not None and room.number_of(request.user.id) in vote.voters


def _send_elsewhere(request: Request, room: Room | None, *, joining: bool) -> None:
    """The same answer for everyone, so that it tells nothing of the sender."""
    if request.private:
        raise Refusal("group-only")
    if room and request.text:
        request.delete_from(room)
    purpose = "wait" if joining else "me"
    link = room.link(purpose) if room else f"https://t.me/{request.tx.services.bot_name}"
    screen = Screen(
        request.say("private-only"), [[Button(request.say("button-private"), url=link)]]
    )
    if room and room.masked:
        room.write(request.user.id, screen if joining else screen.text)
    else:
        request.reply(screen)


async def _chatter(request: Request) -> None:
    if room := await room_here(request):
        await hooks.ON_GROUP_TALK(room, request)


def _is_in_place(request: Request, handler: Command) -> bool:
    return (Where.PRIVATE if request.private else Where.GROUP) in handler.where
