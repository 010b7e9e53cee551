"""A press of a button, and the bot's answer to it."""

from dataclasses import dataclass

from bot.tools.botapi.messages import Message
from bot.tools.botapi.users import User
from bot.tools.botapi.wire import Json

ANSWER_WITHIN = 15


@dataclass(eq=False)
class Press:
    id: str
    user: User
    message: Message
    data: str
    delivered_at: float | None = None
    answered: bool = False
    toast: str = ""
    alert: bool = False
    url: str = ""

    def can_be_answered(self, now: float) -> bool:
        if self.answered or self.delivered_at is None:
            return False
        return now <= self.delivered_at + ANSWER_WITHIN

    def to_json(self) -> Json:
        message = self.message
        inaccessible = {"chat": message.chat.to_json(), "message_id": message.id, "date": 0}
        return {
            "id": self.id,
            "from": self.user.to_json(),
            "message": inaccessible if message.deleted else message.to_json(),
            "chat_instance": str(message.chat.id),
            "data": self.data,
        }
