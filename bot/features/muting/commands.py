"""`/free`: an admin lifts the bot's mutes by hand."""

import contextlib

from bot.core import play
from bot.core.access import Where
from bot.core.buttons import ButtonData
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.core.rooms_here import room_here
from bot.features.muting import feature, silence
from bot.store.documents import Unreadable
from phases import Refusal


class FreeButton(ButtonData, tag="free"):
    """For an anonymous admin, since a press names his account."""


@feature.general_command(
    "free",
    Where.GROUP,
    menu=Menu.DIRECTORS_IN_GROUP,
    while_silenced=True,
    despite_damage=True,
    button_for_anonymous=FreeButton(),
)
async def free(request: Request) -> None:
    """Needs no game: the mutes of one that is lost or unreadable can be lifted too."""
    chat, room = request.update.place.chat, request.room
    if not (room and room.directs(request.user.id)) and not await request.is_admin(chat):
        raise Refusal("admins-only")
    if room and room.running:
        room.match.freed = True
        await play.changed(room)
    request.answer(request.say("freed", count=await silence.look_again_at_all(request.tx, chat)))


@feature.general_button(FreeButton, Where.GROUP)
async def free_by_button(request: Request, button: FreeButton) -> None:
    with contextlib.suppress(Unreadable):
        await room_here(request)
    await free(request)
