"""A user's standing in a chat."""

from dataclasses import dataclass
from typing import Literal

from bot.tools.botapi.users import User
from bot.tools.botapi.wire import Json

Status = Literal["creator", "administrator", "member", "restricted", "left", "kicked"]

ADMIN_RIGHTS = frozenset(
    {
        "can_change_info",
        "can_delete_messages",
        "can_delete_stories",
        "can_edit_stories",
        "can_invite_users",
        "can_manage_chat",
        "can_manage_tags",
        "can_manage_topics",
        "can_manage_video_chats",
        "can_pin_messages",
        "can_post_stories",
        "can_promote_members",
        "can_restrict_members",
    }
)
MEDIA_PERMISSIONS = frozenset(
    {
        "can_send_audios",
        "can_send_documents",
        "can_send_photos",
        "can_send_video_notes",
        "can_send_videos",
        "can_send_voice_notes",
    }
)
PERMISSIONS = MEDIA_PERMISSIONS | {
    "can_add_web_page_previews",
    "can_change_info",
    "can_edit_tag",
    "can_invite_users",
    "can_manage_topics",
    "can_pin_messages",
    "can_react_to_messages",
    "can_send_messages",
    "can_send_other_messages",
    "can_send_polls",
}

_SHORTEST_RESTRICTION = 30
_LONGEST_RESTRICTION = 366 * 86400


@dataclass(frozen=True)
class Member:
    """A restriction is kept apart from the status because it outlasts leaving and rejoining."""

    role: Status = "left"
    rights: frozenset[str] = frozenset()
    denied: frozenset[str] = frozenset()
    until: int = 0

    @property
    def status(self) -> Status:
        return "restricted" if self.denied else self.role

    @property
    def is_present(self) -> bool:
        return self.role not in ("left", "kicked")

    @property
    def is_admin(self) -> bool:
        return self.role in ("creator", "administrator")

    def may(self, permission: str) -> bool:
        return self.is_present and permission not in self.denied

    def restricted(self, denied: frozenset[str], until: float, now: float) -> "Member":
        role: Status = "member" if self.is_present else "left"
        expires = denied and _SHORTEST_RESTRICTION <= until - now <= _LONGEST_RESTRICTION
        return Member(role, denied=denied, until=int(until) if expires else 0)

    def at(self, now: float) -> "Member":
        return Member(self.role) if 0 < self.until <= now else self

    def to_json(self, user: User) -> Json:
        fields: Json = {"status": self.status, "user": user.to_json()}
        match self.status:
            case "creator":
                fields |= {"is_anonymous": False}
            case "administrator":
                fields |= {"is_anonymous": False, "can_be_edited": False}
                fields |= {right: right in self.rights for right in sorted(ADMIN_RIGHTS)}
            case "restricted":
                fields |= {"is_member": self.is_present, "until_date": self.until}
                fields |= {name: name not in self.denied for name in sorted(PERMISSIONS)}
            case "kicked":
                fields |= {"until_date": 0}
        return fields
