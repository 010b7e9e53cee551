"""A command that is none of ours: a slip, a secret move, or meant for another bot."""

from bot.core import hooks
from bot.core.access import Where
from bot.core.command_words import command_like, is_addressed_to, readings
from bot.core.group_secrecy import send_elsewhere
from bot.core.request import Request
from bot.core.room import Room
from bot.core.rooms_here import move_names_here, rooms_here
from phases import Refusal


async def answer_unknown_command(request: Request) -> bool:
    """False if it is only talk.

    In a group it is most likely another bot's, unless it names us or is nearly one of ours.
    """
    update, services = request.update, request.tx.services
    if request.private and update.forwarded:
        raise Refusal("forwarded")
    rooms = [one for one in await rooms_here(request) if one.running or one.in_lobby]
    like, is_move = command_like(services, update.text, await move_names_here(request))
    is_ours = (
        request.private or is_addressed_to(services.bot_name, update.text) or bool(like and rooms)
    )
    here = None if request.private else request.room
    if here and not like and _may_be_a_secret_move(request, here):
        request.delete_from(here)
        send_elsewhere(request, here, joining=False)
        return True
    if update.forwarded or not is_ours or (here and hooks.IS_SILENCED(here, request.user.id)):
        return False
    # A slip of the finger must not leave a secret in the group.
    if here and like and (is_move or _is_secret(here, like)):
        request.delete_from(here)
    if not like:
        raise Refusal("unknown-command")
    await request.decline(request.say("did-you-mean-command", command=like))
    return True


def _may_be_a_secret_move(request: Request, room: Room) -> bool:
    """Any word of a player's might be, and all must be treated alike."""
    update, bot_name = request.update, request.tx.services.bot_name
    is_for_us = not update.forwarded and any(readings(update.text, bot_name))
    return is_for_us and room.has_secret_setup and room.is_playing(request.user.id)


def _is_secret(room: Room, command: str) -> bool:
    is_private_only = Where.GROUP not in room.features.commands[command].where
    return is_private_only or hooks.IS_SECRET_COMMAND(room, command)
