"""Telegram accounts."""

from dataclasses import dataclass

from bot.tools.botapi.wire import Json, present


@dataclass(eq=False)
class User:
    id: int
    first_name: str
    last_name: str = ""
    username: str = ""
    language: str = ""
    is_bot: bool = False
    is_other_bot: bool = False
    """A bot, but not the one that this server serves."""
    deactivated: bool = False

    def names(self) -> Json:
        optional = present(last_name=self.last_name, username=self.username)
        return {"first_name": self.first_name} | optional

    def to_json(self) -> Json:
        identity = {"id": self.id, "is_bot": self.is_bot}
        return identity | self.names() | present(language_code=self.language)


ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
