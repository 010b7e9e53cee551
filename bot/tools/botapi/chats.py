"""A chat: who is in it and what has been said."""

from typing import Literal

from bot.runtime.clock import Clock
from bot.tools.botapi.members import Member
from bot.tools.botapi.messages import Message
from bot.tools.botapi.users import User
from bot.tools.botapi.wire import Json

ChatType = Literal["private", "group", "supergroup"]


class Chat:
    def __init__(self, chat_id: int, chat_type: ChatType, clock: Clock) -> None:
        self.id = chat_id
        self.type = chat_type
        self.history: list[Message] = []
        """Everything ever posted, deleted and service messages included."""
        self.members: dict[User, Member] = {}
        self.topics: dict[int, str] = {}
        self.closed_topics: set[int | None] = set()
        """Those that the bot cannot post in; None is the main one."""
        self.migrated_to: Chat | None = None
        self.deleted = False
        self.write_error = ""
        """While it is set, the bot's sends, edits and pins fail with a 400 in these words."""
        self._clock = clock

    @property
    def messages(self) -> list[Message]:
        """What people and the bot have said, oldest first."""
        return [each for each in self.history if not each.deleted and not each.service]

    @property
    def bot_messages(self) -> list[Message]:
        return [
            each for each in self.messages if each.sender.is_bot and not each.sender.is_other_bot
        ]

    @property
    def last(self) -> Message | None:
        """The bot's latest message."""
        return next(reversed(self.bot_messages), None)

    @property
    def pinned(self) -> list[Message]:
        return [each for each in self.messages if each.pinned]

    def find(self, message_id: int) -> Message | None:
        if not 0 < message_id <= len(self.history):
            return None
        message = self.history[message_id - 1]
        return None if message.deleted else message

    def member(self, user: User) -> Member:
        return self.members.get(user, Member()).at(self._clock.now())

    def append(self, message: Message) -> Message:
        self.history.append(message)
        message.id = len(self.history)
        message.date = int(self._clock.now())
        return message

    def to_json(self) -> Json:
        return {"id": self.id, "type": self.type}


class PrivateChat(Chat):
    """The bot is a member from the person's first word, and kicked while they block it."""

    def __init__(self, person: User, clock: Clock) -> None:
        super().__init__(person.id, "private", clock)
        self.person = person
        self.members[person] = Member("member")

    def __repr__(self) -> str:
        return f"<PrivateChat of {self.person.first_name}>"

    def to_json(self) -> Json:
        return super().to_json() | self.person.names()
