"""A Bot API server on loopback, with the people's side of Telegram as a Python API.

async with BotApiServer(clock) as server:
    alice = server.user("Alice")
    village = server.group("Village", alice)
    alice.say("/newgame", village)
    lobby = await server.until(lambda: village.last)
    press = alice.press(lobby, "Join")
    await server.until(lambda: press.answered)
"""

from bot.tools.botapi.calls import Call
from bot.tools.botapi.chats import Chat
from bot.tools.botapi.errors import NotPossible
from bot.tools.botapi.groups import Group
from bot.tools.botapi.keyboards import Button
from bot.tools.botapi.messages import Message
from bot.tools.botapi.params import Upload
from bot.tools.botapi.people import Person
from bot.tools.botapi.presses import Press
from bot.tools.botapi.server import BotApiServer

__all__ = [
    "BotApiServer",
    "Button",
    "Call",
    "Chat",
    "Group",
    "Message",
    "NotPossible",
    "Person",
    "Press",
    "Upload",
]
