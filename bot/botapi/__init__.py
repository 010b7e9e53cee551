"""A Bot API server on loopback, with the people's side of Telegram as a Python API.

async with BotApiServer(clock) as server:
    alice = server.user("Alice")
    village = server.group("Village", alice)
    alice.say("/newgame", village)
    lobby = await server.until(lambda: village.last)
    press = alice.press(lobby, "Join")
    await server.until(lambda: press.answered)
"""

from bot.botapi.calls import Call
from bot.botapi.chats import Chat
from bot.botapi.errors import NotPossible
from bot.botapi.faults import Fault
from bot.botapi.groups import Group
from bot.botapi.keyboards import Button
from bot.botapi.messages import Message
from bot.botapi.params import Upload
from bot.botapi.people import Person
from bot.botapi.presses import Press
from bot.botapi.server import BotApiServer

__all__ = [
    "BotApiServer",
    "Button",
    "Call",
    "Chat",
    "Fault",
    "Group",
    "Message",
    "NotPossible",
    "Person",
    "Press",
    "Upload",
]
