"""Chat members, read leniently: PTB's own types insist on fields that older servers lack."""

from dataclasses import dataclass
from typing import Any

from telegram import Bot, ChatMember


@dataclass(frozen=True)
class Member:
    raw: dict[str, Any]

    @property
    def id(self) -> int:
        return int(self.raw["user"]["id"])

    @property
    def name(self) -> str:
        user = self.raw["user"]
        return " ".join(filter(None, (user.get("first_name"), user.get("last_name"))))

    @property
    def status(self) -> str:
        return str(self.raw["status"])

    @property
    def is_admin(self) -> bool:
        return self.status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER)

    @property
    def is_in(self) -> bool:
        gone = self.status in (ChatMember.LEFT, ChatMember.BANNED)
        return not gone and bool(self.raw.get("is_member", True))

    @property
    def until(self) -> float:
        """When his restriction ends; 0 for never."""
        return max(0.0, float(self.raw.get("until_date") or 0))

    def has(self, right: str) -> bool:
        return bool(self.raw.get(right))


async def look_up(bot: Bot, chat: int, user: int, *, seconds: float = 15) -> Member:
    wanted = {"chat_id": chat, "user_id": user}
    return Member(await bot.do_api_request("getChatMember", wanted, read_timeout=seconds))
