"""With `bystanders=off`, only players, directors and admins post in a running game's chat.

Their messages are deleted. A mute would outlast a bot that is lost, and Telegram lists no members.
"""

from collections.abc import Iterator

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.muting import BYSTANDERS, feature
from phases import Refusal

# Telegram gives this sender to whatever a member posts in the name of his channel.
_AS_A_CHANNEL = 136817688


def _keeps_them_out(room: ReadOnlyRoom) -> bool:
    return not BYSTANDERS.of(room.match.settings) and not room.match.freed


@feature.on(hooks.ON_GROUP_TALK)
async def delete_talk(room: Room, request: Request) -> None:
    if not (room.running and _keeps_them_out(room) and room.match.rights.delete):
        return
    update, user = request.update, request.user.id
    # Telegram may send an old edit again, as when someone reacts to the message.
    if update.is_edit and room.is_before_this_phase(update.sent):
        return
    if not await _is_bystander(room, request):
        return
    request.delete_from(room)
    if user not in room.match.unmutable and (await request.tx.person(user)).reachable:
        room.match.unmutable.append(user)
        room.write(user, room.say("hushed-bystander"))


@feature.on(hooks.ON_GROUP_COMMAND)
async def delete_talk_in_a_command(room: Room, request: Request) -> None:
    """The command is still carried out."""
    if request.text or request.update.media:
        await delete_talk(room, request)


async def _is_bystander(room: Room, request: Request) -> bool:
    user = request.user.id
    if request.update.anonymous:
        return user == _AS_A_CHANNEL
    if room.number_of(user) or room.directs(user) or hooks.IS_SILENCED(room, user):
        return False
    try:
        return not await request.is_admin(room.match.chat)
    except Refusal:
        # Telegram cannot say, and a moderator's word must not be lost.
        return False


@feature.on(hooks.LOBBY_LINES)
def _on_the_lobby(room: ReadOnlyRoom) -> Iterator[str]:
    if _keeps_them_out(room) and not room.match.rights.delete:
        yield room.say("bystanders-need-delete")


@feature.on(hooks.STATUS_LINES)
def _on_the_status_board(room: ReadOnlyRoom) -> Iterator[str]:
    if room.running and _keeps_them_out(room) and room.match.rights.delete:
        yield room.say("bystanders-keep-quiet")
