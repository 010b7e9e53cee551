"""A game before its deal: opened, joined, left, set up and called off."""

from bot.core import boards, hooks, ordering
from bot.core.request import Request
from bot.core.room import Room
from bot.features.lobby import feature, screens
from bot.store.mail import Button, Screen
from bot.store.records import Account, Group, Player
from phases import Refusal

IDLE_LOBBY = 7 * 24 * 3600
IDLE_LIVE_LOBBY = 6 * 3600
MOST_GAMES_EACH = 20


def require_open(room: Room) -> None:
    if not room.in_lobby:
        raise Refusal("sign-up-over")


def touch(room: Room, *, awaited: bool = False) -> None:
    room.match.timers["idle"] = room.now + (IDLE_LIVE_LOBBY if room.live else IDLE_LOBBY)
    room.redraw(boards.LOBBY, awaited=awaited)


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
    _add(room, Player(account))
    await enrol(room, account.id)
    return len(room.match.players)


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
    """For the group's next game, but for the table, which fits only this one's number."""
    settings = room.match.settings
    group.settings = settings.copy()
    group.settings.table = []
    room.reword()


def tell_the_interested(room: Room, group: Group) -> None:
    say = room.say
    join_button = Button(say("button-join"), url=room.link("join"), style="success")
    for user in group.interested:
        if not room.directs(user):
            room.write(user, Screen(say("next-game-open", ruleset=say("ruleset")), [[join_button]]))
    group.interested = []


@feature.timer("idle")
async def call_off(room: Room) -> None:
    room.match.closed = True
    room.match.timers = {"forget": room.now + IDLE_LOBBY}
    room.put_up(boards.LOBBY, final=screens.closed_lobby(room))


def _add(room: Room, player: Player) -> None:
    if len(room.match.players) >= screens.capacity(room):
        raise Refusal("table-full", count=screens.capacity(room))
    # A director who sits down must not play at a table that he has seen (C17).
    if room.directs(player.account.id):
        room.match.line_up = []
    room.match.players.append(player)
    touch(room)


@feature.on(hooks.ON_OUTDATED_BUTTON)
async def refresh_board(room: Room, request: Request) -> None:
    if room.in_lobby and not request.private:
        room.redraw(boards.LOBBY)
