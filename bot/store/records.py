"""What the shell stores beside the engine's game. A new field needs a default."""

from typing import Literal

from msgspec import Struct, field, json

from phases.commands import Command
from phases.state import Event, Game, Pace, Value

FORMAT = 2


class Account(Struct, omit_defaults=True):
    id: int
    name: str
    username: str = ""


class UpdateOrder(Struct, frozen=True, array_like=True):
    """Where an update stands among the others."""

    id: int
    sent: float

    def is_before(self, other: "UpdateOrder") -> bool:
        """Dates are too coarse to order by, but they tell when the ids have started anew.

        A press is dated by its arrival, which may be minutes after that of a later update.
        """
        return 0 < other.id - self.id < 1_000_000 and self.sent < other.sent + 600


class Predecessor(Struct):
    """Who had a seat before it went to a substitute."""

    account: Account
    until: float


class BallotSource(Struct, array_like=True):
    """The message with which a player last cast or took back a ballot; 0 for a press."""

    chat: int
    message: int
    sent: float


class Player(Struct, omit_defaults=True):
    """Who has a seat. A computer player has no account, and its id is 0."""

    account: Account
    alias: str = ""
    unreachable: bool = False
    leaving: bool = False
    """He has asked for a substitute."""
    team_moves: list[float] = []
    """When he changed his team's move, within the last minute."""
    backlogged_until: float = field(default=0, name="behind_until")
    """Until this time his own requests fill his outbox, so no deadline waits for his panel."""
    predecessors: list[Predecessor] = []
    """The earliest first."""
    former_names: list[str] = []
    """What his account was called earlier in this game."""
    albums: list[str] = []
    """His latest albums in the group, each of which is one post."""
    ballot_source: BallotSource | None = None
    warned_of_voice: bool = False
    """He has chosen to send a voice, knowing that it can give him away."""
    latest_chat: str = ""
    """The team's chat that he last read, wrote in or picked."""

    @property
    def computer(self) -> bool:
        return self.account.id == 0


class SetAside(Struct, omit_defaults=True):
    """What a director had chosen under rules that he has since left."""

    options: dict[str, Value] = {}
    table: list[str] = []


class Settings(Struct, omit_defaults=True):
    ruleset: str
    language: str
    setup: str = ""
    """The game's own copy of a set-up on that rule set, in canonical text."""
    setup_id: str = ""
    """Of the saved set-up that it was copied from, if any."""
    pace: Pace = field(default_factory=Pace)
    options: dict[str, Value] = {}
    table: list[str] = []
    """Empty for the rule set's own."""
    mute: bool = True
    quiet_nights: bool = False
    masked: bool = False
    secret_ballots: bool = False
    extras: dict[str, Value] = {}
    """The features' settings that have no field above."""
    set_aside: dict[str, SetAside] = {}
    """By rule set or set-up, until the deal."""

    def copy(self) -> "Settings":
        return json.decode(json.encode(self), type=Settings)


class Rights(Struct, omit_defaults=True):
    """What the bot can do in a group."""

    pin: bool = False
    delete: bool = False
    restrict: bool = False
    read: bool = False


class Consent(Struct):
    """A host's `/next` or `/abort`, waiting for half the living to agree (C17)."""

    what: Literal["next", "abort"]
    turn: int
    seats: list[int]
    privately: bool = False
    """The living were asked one by one, since the group takes no posts."""


class Award(Struct, omit_defaults=True):
    name: str
    """Empty once it is deleted. It keeps its place, since buttons name an award by that."""
    honorary: bool = False
    seats: list[int] = []
    votes: dict[int, int] | None = None
    """Voter to nominee, while it is put to a vote."""


class QueuedPost(Struct, array_like=True, omit_defaults=True):
    """A director's post in a seat's name, waiting for its day to open."""

    seat: int
    text: str
    day: int = 0
    by: Account | None = None
    """None if the record lists the post already."""


class Spectator(Struct):
    """Someone who has asked to follow a game with its secrets."""

    account: Account
    state: Literal["asking", "declined", "watching", "stopped"] = "asking"
    admitted: bool = False
    """He has been let in, and so knows secrets whatever his state is now."""


class VoteNews(Struct, omit_defaults=True):
    """What the group is shown of the open vote, beyond the ballots that stand."""

    turn: int = 0
    trails: dict[int, list[int]] = {}
    """Each voter's latest ballots in that turn; 0 is an abstention."""
    lines: list[str | tuple[int, int | None]] = []
    """Those that wait to be posted together. A voter and his ballot are worded only then."""


class Match(Struct, omit_defaults=True):
    """One game in one group, from its lobby until it is closed for good."""

    id: str
    chat: int
    title: str
    settings: Settings
    directors: list[Account]
    created: float
    topic: int | None = None
    forum: bool = False
    rights: Rights = field(default_factory=Rights)
    players: list[Player] = []
    """In the order of joining, and from the deal in seat order."""
    lobby_page: str = ""
    offered_setups: dict[str, str] = {}
    """The titles of the director's own set-ups by their ids, while the lobby lists them."""
    line_up: list[str] = []
    """A secret table that the director is looking over."""
    aliases: list[str] = []
    game: Game | None = None
    timers: dict[str, float] = {}
    """When each of the shell's own tasks is due; the engine keeps its own times."""
    entries: int = 0
    """The length of the record."""
    outages_until: float = 0
    turned_at: float = 0
    turned_by: int = 0
    """The director who last closed a window; 0 if its deadline did."""
    vote_news: VoteNews = field(default_factory=VoteNews)
    consent: Consent | None = None
    paused_by_bot: bool = False
    insiders: list[int] = []
    """Accounts that have seen secrets of this game, and so can never take a seat in it."""
    seatless_hosts: list[int] = []
    """Hosts who gave up a masked seat. They go on hosting, and still see no secrets."""
    revealed: bool = False
    """The group has seen every role, which no undo takes back."""
    waiting: list[Account] = []
    applicants: list[Account] = []
    """Those who have followed an invitation to direct, and wait for a director's word."""
    spectators: list[Spectator] = []
    desk_actions: int = field(default=0, name="deeds")
    """Counts what the desk has done, so that a second tap on a confirmation does nothing."""
    desk_pages: dict[int, list[tuple[str, str]]] = {}
    """For each director, the labels and data of the buttons that he was last shown."""
    unanswered: list[int] = []
    """The places of open questions among the notes."""
    queued_posts: list[QueuedPost] = []
    posts: int = 0
    notes: int = 0
    diary_sizes: dict[int, int] = {}
    awards: list[Award] = []
    muted: list[int] = []
    """The accounts that this game wants silent in its group."""
    unmutable: list[int] = []
    freed: bool = False
    """An admin has lifted this game's mutes by hand."""
    closed: bool = False
    latest: dict[str, UpdateOrder] = {}
    """By person and subject, the last update that decided it."""
    settings_asked: list[tuple[int, UpdateOrder, str]] = []
    """The last few changes of settings: who, when, and as `/set` would take them."""


class Group(Struct, omit_defaults=True):
    settings: Settings | None = None
    """Those of its last game, for the next."""
    matches: dict[int, str] = {}
    """The latest game of each topic; 0 is the group itself."""
    moved_to: int | None = None
    upgraded: bool = False
    """It is a supergroup that the bot knew as a basic group."""
    title: str = ""
    """A basic group's name when the bot joined, by which to know it again after an upgrade."""
    asked_for: str = ""
    """The words of an anonymous `/newgame`, kept for whoever presses its button."""
    interested: list[int] = []
    """Those who asked to be told about the next game."""
    gone: list[int] = []
    """Players and directors who were seen to leave it or be removed, and not to come back."""


class Destination(Struct, frozen=True, omit_defaults=True):
    """Where plain text goes: to a command of one game."""

    match: str
    command: str
    about: str = ""
    """The team of a team chat; for other commands, the words that come before the text."""


MediaKind = Literal[
    "photo", "sticker", "voice", "animation", "video", "video_note", "audio", "document", "other"
]


class Media(Struct, omit_defaults=True):
    """What a message holds besides words."""

    kind: MediaKind
    file: str = ""
    """Telegram's id for it, kept only for the kinds that the bot passes on."""
    emoji: str = ""
    in_set: bool = False
    """A sticker of a set, which anyone can open from it."""


class Album(Struct, omit_defaults=True):
    """Its parts come as separate messages, and go wherever the first one went."""

    first: int
    """Or the later one that has a command for its caption."""
    earlier: list[Media] = []
    """The photos that came before such a command."""
    refused: bool = False
    """He has been told that some of it was not sent."""


class Prompt(Struct):
    """The destination that a person has picked for his next message."""

    match: str
    command: str
    prefix: str
    until: float


class Editing(Struct, omit_defaults=True):
    """A person's last press or command was for the editor of set-ups."""

    question: str
    """What it has asked him to type, as a button's data; empty if nothing."""
    since: float
    order: UpdateOrder | None = None


class Person(Struct, omit_defaults=True):
    reachable: bool = False
    language: str | None = None
    language_seen: str = ""
    """His app's, when Telegram last gave it."""
    language_chosen: UpdateOrder | None = None
    matches: list[str] = []
    reads: str = ""
    """The game that he last read back without having a part in it."""
    editing: Editing | None = None
    prompt: Prompt | None = None
    undelivered: dict[int, str] = {}
    """Text, by its message id, that waits for him to pick where it goes."""
    attached: dict[int, list[Media]] = {}
    """The photos, stickers or voice that wait with such a text."""
    albums: dict[str, Album] = {}
    """The latest that he has sent in private."""
    relayed: dict[str, list[float]] = {}
    """When he sent what was passed on within a minute of the latest, by the kind of talk."""
    speaks_at: str | None = None
    """The game at whose table all his plain messages are spoken."""
    in_doubt: bool = False
    """He has turned away from that table, so he is asked before more is spoken there."""
    writes_to: Destination | None = None
    """The private destination of all his plain messages, if he sits at no table."""
    chosen: UpdateOrder | None = None
    """The update with which he last picked a destination."""
    lines: dict[int, Destination] = {}
    """Where his latest messages went, and his latest albums came from, by their ids."""


class Entry(Struct, omit_defaults=True):
    """One line of a game's append-only record."""

    at: float
    command: Command | None = None
    events: list[Event] = []
    by: Account | None = None
    """The director, if it was his doing."""
    action: str = field(default="", name="deed")
    """In words, what he did that is no command of the engine's."""
    undoes: int | None = None
    """The entries from this place on no longer count."""
    seen: list[str] = []
    """What the group was shown because of it."""


class Snapshot(Struct):
    """The game as it was before the record's entry number `place`."""

    place: int
    at: float
    kind: Literal["window", "override"]
    game: Game
    format: int = FORMAT
    """A line has no stamp, so it names its format itself."""


class Note(Struct, omit_defaults=True):
    """Something a person wrote. Undo never takes one back."""

    kind: Literal["team", "diary", "question", "answer", "post", "out-chat", "lost"]
    at: float
    day: int
    seat: int
    author: Account
    text: str
    about: str = ""
    """The team of a team message, or the opening words of what is answered."""
    number: int = 0
    """A post's own number."""
    answers: int = 0
    """The number of the post that it answers."""
    proxy: bool = False
    sent: float = 0
    """When its author sent it, for talk that is relayed."""
    readers: list[int] = []
    """The seats that a chat's message reached, with its author's. Format 1 did not keep them."""
