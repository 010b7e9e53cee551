"""Who may read a game back: its own people, and anyone else in its group."""

from bot.core.access import Who
from bot.core.request import Request
from bot.core.room import Room
from bot.store.mail import Button, Screen
from phases import Refusal

READER = Who(lambda room, user: room.match.game is not None, without_game="no-game-to-read")
"""The handler calls `admit` too, since that has to ask Telegram."""


async def admit(request: Request, room: Room) -> None:
    """A link to the game can be passed on to someone who is not in its group."""
    user = request.user.id
    if room.match.game is None:
        raise Refusal("not-begun")
    if room.directs(user) or room.number_of(user):
        return
    is_elsewhere = request.update.place.chat != room.match.chat
    if is_elsewhere and await request.is_outsider(room.match.chat):
        raise Refusal("reader-outside")
    (await request.tx.person(user)).reads = room.match.id


async def answer_in_private(request: Request, room: Room, name: str) -> None:
    """For a command typed in the group, which learns nothing of the sender's part in the game."""
    handler = request.features.commands[name].in_game
    assert handler
    if not (room.masked or (await request.tx.person(request.user.id)).reachable):
        link = room.link(name if name in request.features.start_links else "me")
        button = Button(room.say("button-private"), url=link)
        request.reply(Screen(room.say("reader-unreachable"), [[button]]))
        return
    request.answers_aside = True
    try:
        await handler(request, room)
    except Refusal as refusal:
        request.reply(room.say.refusal(refusal))
