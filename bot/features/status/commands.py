"""`/status`."""

from bot.core.access import Where
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.core.room import Room
from bot.features.lobby.screens import lobby as lobby_screen
from bot.features.status import board as status_board
from bot.features.status import feature
from bot.features.voting.board import day_board
from bot.store.mail import Screen
from bot.text.layout import paragraphs
from phases import Refusal


@feature.command("status", Where.BOTH, menu=Menu.GROUP, anonymous=True)
async def status(request: Request, room: Room) -> None:
    if room.in_lobby:
        screen = lobby_screen(room)
        request.reply(Screen(screen.text, [] if request.private else screen.rows[:1]))
    elif not room.has_begun:
        raise Refusal("no-game-here")
    else:
        text = status_board.status(room).text
        if room.view().vote:
            board = day_board(room)
            request.reply(Screen(paragraphs(text, board.text), board.rows))
        else:
            request.reply(text)
