"""Asking a person for his next step: to type a text, or to open the private chat."""

from bot.core import hooks
from bot.core.request import Request, Toast
from bot.core.room import Room
from bot.store.mail import Button, Screen
from bot.store.people import Destination


async def sent_to_private(request: Request, room: Room, purpose: str) -> bool:
    """A bot cannot open a private chat, so a newcomer is sent to open it himself."""
    if (await request.tx.person(request.user.id)).reachable:
        return False
    if request.is_press:
        request.toast = Toast(url=room.link(purpose))
    else:
        button = Button(room.say("button-private"), url=room.link(purpose))
        request.reply(Screen(room.say("start-me-first"), [[button]]))
    return True


async def prompt(request: Request, room: Room, command: str, prefix: str, invitation: str) -> None:
    """The person's next plain message becomes the text of this command."""
    to = Destination(room.match.id, command, prefix.strip())
    await hooks.ON_PROMPT(room, request, to, invitation)
