"""What can wait in the outbox."""

from enum import IntEnum
from typing import Literal, TypeAlias

from msgspec import Struct, json

from bot.store.matches import Rights
from bot.store.people import Destination, Media


class Button(Struct, omit_defaults=True):
    label: str
    data: str = ""
    url: str = ""
    style: Literal["", "primary", "success", "danger"] = ""


class Source(Struct, omit_defaults=True):
    """What a screen that shows a seat's moves was drawn from, so that it can be drawn again."""

    seat: int
    round: int
    turn: int
    moves: dict[str, str]
    """For each move on it, the order that it showed; empty for none."""
    standing: list[str] = []
    """Those of its moves that last from one round to the next."""
    page: Literal["panel", "picker", "desk"] = "panel"
    news: str = ""
    """What the seat was told above the panel, which must outlast a redrawing."""
    clock: str = ""
    """The deadline as a panel showed it."""
    undrawn: bool = False
    """The panel is drawn only as it is sent."""
    lead: int = 0
    chosen: list[int | str] = []
    ranked: list[int] | None = None
    """The seats so far, on a picker that ranks them."""


class Screen(Struct, omit_defaults=True):
    """A message as a person sees it. Its text carries the formatting of `bot.text.markup`."""

    text: str
    rows: list[list[Button]] = []
    match: str = ""
    """In a private chat, the game that it belongs to."""
    source: Source | None = None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows for button in row]


class Lane(IntEnum):
    """The order within one chat."""

    ANNOUNCEMENT = 0
    REPLY = 1
    COSMETIC = 2


class Rank(IntEnum):
    """The order among chats, when there is more to send than Telegram will take."""

    URGENT = 0
    GROUP = 1
    PRIVATE = 2
    COSMETIC = 3


class _Mail(Struct, tag=True, omit_defaults=True, kw_only=True):
    """Each kind states its tag, which is stored and must outlast a change of its name."""

    queued: float = 0


class TextMessage(_Mail, tag="Letter"):
    screen: Screen
    topic: int | None = None
    reply_to: int | None = None
    silent: bool = False
    protected: bool = False
    panel: tuple[str, int] | None = None
    """The game and the turn whose window must not close before this has been seen (C9)."""
    calls_to: tuple[str, int] | None = None
    """The game and the turn in which it asks for a move, though that window cannot wait for it."""
    fleeting: bool = False
    """It is sent only to learn how long that takes, and is then deleted."""
    is_answer: bool = False
    """It answers one person's message or press, and is no post of a game's."""
    media: Media | None = None
    """The screen's text is then its caption. A sticker has none, and is sent without it."""
    album: list[Media] = []
    """More photos, which go with it as one album. An album cannot have buttons."""
    in_place_of_media: str = ""
    """Added to the text if Telegram will not take the media."""


class Relayed(_Mail, tag="Relayed"):
    """One reader's copy of a message in a chat that the bot passes on."""

    message: TextMessage
    line: int
    """The message's place among its game's notes."""
    answers: int | None = None
    """The line that it replies to."""
    replies_go_to: Destination | None = None
    """For an album, which has no button to say so."""


class Edit(_Mail, tag="Edit"):
    message: int
    screen: Screen


class Board(_Mail, tag="Board"):
    """Drawn only when it is sent, so that any number of changes make one edit."""

    match: str
    name: str
    final: Screen | None = None
    """Its last state; it is unpinned after that."""
    remove: bool = False
    """It is deleted instead, if it still can be."""


class Panels(_Mail, tag="Panels"):
    """Draw again, as it is sent, whichever of a person's panels in this game have gone stale."""

    match: str


class MessageAction(_Mail, tag="Chore"):
    do: Literal["pin", "unpin", "delete", "react"]
    message: int
    otherwise: tuple[int, TextMessage] | None = None
    """An account and what to write to it, if the group allows no such reaction."""


class Document(_Mail, tag="Document"):
    name: str
    content: str
    caption: str
    topic: int | None = None
    protected: bool = False
    deflated: bytes = b""
    """In place of `content`, for a page."""
    kept_at: tuple[str, str] | None = None
    """In place of both, for a long game's page: where `large_files` has it, deflated."""


class Speech(_Mail, tag="Speech"):
    """The masked posts of a game that the group has not heard yet, as many as fit."""

    match: str


class Muting(_Mail, tag="Muting"):
    """Bring one member's rights in line with what the games of this group want now."""

    user: int


class Greeting(_Mail, tag="Greeting"):
    """Worded only when it is sent, and not at all if the invitation proves to be an upgrade."""

    joined: int
    """The chat's id at the time."""
    title: str
    language: str
    rights: Rights


class RightsCheck(_Mail, tag="RightsCheck"):
    """Ask Telegram what the bot may do in a group that has become a supergroup."""


Mail: TypeAlias = (
    TextMessage
    | Relayed
    | Edit
    | Board
    | Panels
    | MessageAction
    | Document
    | Speech
    | Muting
    | Greeting
    | RightsCheck
)
_MAIL: json.Decoder[Mail] = json.Decoder(Mail)


class Claim(Struct, frozen=True):
    """The right to send one chat's next mail. It lapses unless it is renewed."""

    chat: int
    holder: str
    key: str
    stamp: str
    body: bytes
    tries: int
    lane: Lane = Lane.ANNOUNCEMENT
    was_shut_out: bool = False
    """The group has refused the bot's mail, and nothing has been posted there since."""

    @property
    def mail(self) -> Mail:
        return _MAIL.decode(self.body)
