"""Telegram's updates, reduced to the few things that the bot acts on."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.core.members import Member
from bot.store.matches import Rights
from bot.store.people import Account, Media


@dataclass(frozen=True)
class Place:
    chat: int
    title: str = ""
    topic: int | None = None
    forum: bool = False
    supergroup: bool = False

    @property
    def private(self) -> bool:
        return self.chat > 0


@dataclass(frozen=True)
class Reply:
    """The message that another one answers."""

    message: int
    author: int | None
    text: str
    buttons: tuple[str, ...] = ()
    """The data of the buttons under it."""


@dataclass(frozen=True)
class Mention:
    """A name that links to an account. A plain `@username` is just text: it carries none."""

    start: int
    end: int
    """The name is `text[start:end]`."""
    account: Account


@dataclass(frozen=True)
class SentFile:
    id: str
    name: str
    size: int
    """In bytes; 0 if Telegram does not say."""


@dataclass(frozen=True)
class UserUpdate:
    """A message, an edit of one, or a press."""

    user: Account
    place: Place
    message: int
    text: str
    """The words, the caption, or the button's data."""
    sent: float
    """For an edit, when it was edited."""
    language: str = ""
    press: str = ""
    """The id under which a press is answered."""
    update: int = 0
    is_text: bool = True
    """False for a photo and the like, with a caption or without."""
    media: Media | None = None
    is_post: bool = True
    anonymous: bool = False
    forwarded: bool = False
    reply: Reply | None = None
    replies_elsewhere: bool = False
    """It answers a message of another chat or topic."""
    first_sent: float | None = None
    """For an edit, when the message itself was sent."""
    album: str = ""
    mentions: tuple[Mention, ...] = ()
    document: SentFile | None = None

    @property
    def is_command(self) -> bool:
        return self.text.startswith(("/", "／"))

    @property
    def is_edit(self) -> bool:
        return self.first_sent is not None

    @property
    def replies_to(self) -> int | None:
        """The account whose message it answers."""
        return self.reply.author if self.reply else None


@dataclass(frozen=True)
class BotMembership:
    place: Place
    present: bool
    rights: Rights
    added: bool
    language: str


@dataclass(frozen=True)
class Membership:
    chat: int
    user: int
    present: bool


@dataclass(frozen=True)
class Migration:
    old: int
    new: int


@dataclass(frozen=True)
class Moderation:
    """Someone other than the bot has changed a member's rights."""

    chat: int
    was: Member
    now: Member


@dataclass(frozen=True)
class TopicChange:
    chat: int
    topic: int | None
    closed: bool


@dataclass(frozen=True)
class OwnPin:
    """Telegram's note in a chat that the bot has pinned a message."""

    chat: int
    note: int


Notice: TypeAlias = BotMembership | Membership | Migration | Moderation | OwnPin | TopicChange
Incoming: TypeAlias = UserUpdate | Notice


def rights_of(member: Member, place: Place, *, reads_all: bool) -> Rights:
    def can(right: str) -> bool:
        return member.is_admin and member.has(right)

    return Rights(
        pin=can("can_pin_messages"),
        delete=can("can_delete_messages"),
        restrict=can("can_restrict_members") and place.supergroup,
        read=reads_all or member.is_admin,
    )
