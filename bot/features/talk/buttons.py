"""The buttons that choose where text goes."""

from typing import Annotated, Literal

from msgspec import Meta

from bot.core.buttons import ButtonData
from bot.store.people import Destination


class DestinationButton(ButtonData):
    """It also marks the message above it, so that a reply to that message finds its way."""

    command: str | None = None
    about: str | None = None

    def destination(self, match_id: str) -> Destination | None:
        return Destination(match_id, self.command, self.about or "") if self.command else None


class WriteButton(DestinationButton, tag="write"):
    """On a panel. It marks nothing, since a panel offers several places."""


class ReplyButton(DestinationButton, tag="reply"):
    """Under a message that was passed on, or under its receipt."""


class StopButton(DestinationButton, tag="stop"):
    """Plain messages no longer go there."""


class NeverMindButton(DestinationButton, tag="never-mind"):
    """Under a prompt."""


class SendToButton(ButtonData, tag="send-to"):
    """Answers the question of where a message should go."""

    message: Annotated[int, Meta(ge=0)]
    command: str
    about: str | None = None


class SendVoiceButton(ButtonData, tag="send-voice"):
    """Under the warning that a voice can give its owner away."""

    message: Annotated[int, Meta(ge=0)]
    command: str
    about: str | None = None


class WaiveButton(ButtonData, tag="waive"):
    """Gives up the seat's last words."""

    confirmed: Literal["sure"] | None = None
