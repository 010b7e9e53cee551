"""A game before its deal: joined, left, remembered for the next, and called off."""

from bot.core import boards, hooks, ordering, saved_setups
from bot.core.request import Request
from bot.core.room import Room
from bot.features.lobby import feature, screens, tables
from bot.features.lobby.settings import RULES, STARTS
from bot.features.lobby.settings.rules import is_secret, public_name, setup_of
from bot.store.groups import Group
from bot.store.mail import Button, Screen
from bot.store.matches import Player, Settings
from bot.store.people import Account
from bot.text.library import FIRST_RULESET
from bot.text.markup import name
from phases import Refusal

IDLE_LOBBY = 7 * 24 * 3600
IDLE_LIVE_LOBBY = 6 * 3600
MOST_GAMES_EACH = 20


def require_open(room: Room) -> None:
    if not room.in_lobby:
        raise Refusal("sign-up-over")


def touch(room: Room, *, awaited: bool = False) -> None:
    """After any change to a lobby: its players, its directors or its settings."""
    _take_stock(room)
    room.redraw(boards.LOBBY, awaited=awaited)


def _take_stock(room: Room) -> None:
    match, starts = room.match, STARTS.of(room.match.settings)
    match.timers["idle"] = max(room.now, starts) + _patience(room)
    match.timers.pop("starts", None)
    if starts:
        match.timers["starts"] = starts
    if is_secret(match.settings):
        _unseat_readers(room)


async def can_read_secret_setup(room: Room, user: int) -> bool:
    """He is known to have seen it, or has a copy among his own: a file can be passed on."""
    settings = room.match.settings
    if room.is_solo or not (user and is_secret(settings)):
        return False
    is_known = user in room.match.insiders
    return is_known or await saved_setups.holds_copy(room.tx, user, settings.setup)


def _unseat_readers(room: Room) -> None:
    """A director without a seat can read it from now on, and stays barred if he steps down."""
    match = room.match
    for player in list(match.players):
        if player.account.id in match.insiders:
            match.players.remove(player)
            room.post(room.say("unseated-reader", name=name(player.account.name)))
    match.insiders += [one for one in room.seeing_directors if one not in match.insiders]


def _patience(room: Room) -> float:
    return IDLE_LIVE_LOBBY if room.live else IDLE_LOBBY


async def enrol(room: Room, user: int) -> None:
    """Let a person's private commands find this game."""
    tx = room.tx
    person = await tx.person(user)
    if room.match.id in person.matches:
        return
    if len(person.matches) >= MOST_GAMES_EACH:
        rooms = await tx.rooms_of(person)
        if sum(one.running or one.in_lobby for one in rooms) >= MOST_GAMES_EACH:
            raise Refusal("too-many-games", most=MOST_GAMES_EACH)
    person.matches.append(room.match.id)


async def join(room: Room, account: Account) -> int:
    """Gives his place in the list."""
    require_open(room)
    ordering.claim(room, "sign-up")
    if room.number_of(account.id):
        raise Refusal("already-joined")
    if await can_read_secret_setup(room, account.id):
        raise Refusal("has-read-setup")
    if is_needed_at_the_desk(room, account.id):
        raise Refusal("needs-director")
    _add(room, Player(account))
    await enrol(room, account.id)
    return len(room.match.players)


def is_needed_at_the_desk(room: Room, user: int) -> bool:
    return setup_of(room.match.settings).needs_director and room.seeing_directors == [user]


def leave(room: Room, user: int) -> None:
    require_open(room)
    ordering.claim(room, "sign-up")
    number = room.number_of(user)
    if number is None:
        raise Refusal("not-joined")
    del room.match.players[number - 1]
    touch(room)


def add_computer(room: Room) -> None:
    say = room.say
    count = sum(player.computer for player in room.match.players)
    _add(room, Player(Account(0, say("computer-name", number=count + 1))))


def remove_computer(room: Room) -> None:
    players = room.match.players
    computers = [place for place, player in enumerate(players) if player.computer]
    if not computers:
        raise Refusal("stale")
    del players[computers[-1]]
    touch(room)


def remember_settings(room: Room, group: Group) -> None:
    """For the group's next game, whoever opens it. So a person's own set-up is not kept."""
    kept = group.settings = for_another_game(room.match.settings)
    kept.table = []
    if public_name(room.library, RULES.of(kept)) is None:
        kept.ruleset = kept.ruleset if kept.ruleset in room.library.books else FIRST_RULESET
        kept.setup, kept.setup_id, kept.options = "", "", {}


def for_another_game(settings: Settings) -> Settings:
    copy = settings.copy()
    copy.set_aside = {}
    copy.extras.pop(STARTS.name, None)
    return copy


def tell_the_interested(room: Room, group: Group) -> None:
    say = room.say
    join_button = Button(say("button-join"), url=room.link("join"), style="success")
    for user in group.interested:
        if not room.directs(user):
            room.write(user, Screen(say("next-game-open", ruleset=say("ruleset")), [[join_button]]))
    group.interested = []


async def call_off(room: Room) -> None:
    room.match.closed = True
    room.match.timers = {"forget": room.now + IDLE_LOBBY}
    room.put_up(boards.LOBBY, final=screens.closed_lobby(room))


@feature.timer("idle")
async def call_off_when_idle(room: Room) -> None:
    told = room.say("lobby-idle", ruleset=room.say("ruleset"), hours=int(_patience(room) // 3600))
    await call_off(room)
    room.post(told)
    room.tell_directors(told, secret=False, silent=True)


def _add(room: Room, player: Player) -> None:
    if len(room.match.players) >= (most := tables.sizes(room)[-1]):
        raise Refusal("table-full", count=most)
    # A director who sits down must not play at a table that he has seen (C17).
    if room.directs(player.account.id):
        room.match.line_up = []
    room.match.players.append(player)
    _take_stock(room)
    # One who joins has his toast; the director who adds a computer has only the list.
    if player.computer or len(room.match.players) == most:
        room.redraw(boards.LOBBY)
    else:
        boards.redraw_soon(room, boards.LOBBY)


@feature.on(hooks.ON_OUTDATED_BUTTON)
async def refresh_board(room: Room, request: Request) -> None:
    if room.in_lobby and not request.private:
        room.redraw(boards.LOBBY)
