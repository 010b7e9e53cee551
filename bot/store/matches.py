"""What is stored of one game, around the engine's state. A new field needs a default."""

from typing import Literal

from msgspec import Struct, field, json

from bot.store.people import Account, UpdateOrder
from phases.state import Game, Pace, Value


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
