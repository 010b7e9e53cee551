"""The record of one call by the bot."""

from dataclasses import dataclass, field
from typing import Any

from bot.tools.botapi.wire import Json


@dataclass(eq=False)
class Call:
    method: str
    at: float
    params: Json = field(default_factory=dict)
    status: int | None = None
    """None until the reply is sent, and for good if the connection ends first."""
    description: str = ""
    result: Any = None
    """Set once the call has taken effect, even if the bot never learns so."""

    @property
    def chat_id(self) -> Any:
        return self.params.get("chat_id")
