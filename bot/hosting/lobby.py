"""A game before its deal: opened, joined, left, set up and called off."""

from bot.hosting import extensions, ordering
from bot.hosting.table import Table
from bot.screens import boards
from bot.screens import lobby as screens
from bot.store.mail import Button, Screen
from bot.store.records import Account, Group, Player
from phases import Refusal

IDLE_LOBBY = 7 * 24 * 3600
IDLE_LIVE_LOBBY = 6 * 3600
MOST_GAMES_EACH = 20


def require_open(table: Table) -> None:
    if not table.in_lobby:
        raise Refusal("sign-up-over")


def touch(table: Table, *, awaited: bool = False) -> None:
    table.match.timers["idle"] = table.now + (IDLE_LIVE_LOBBY if table.live else IDLE_LOBBY)
    table.redraw(boards.LOBBY, awaited=awaited)


async def enrol(table: Table, user: int) -> None:
    """Let a person's private commands find this game."""
    work = table.work
    person = await work.person(user)
    if table.match.id in person.matches:
        return
    if len(person.matches) >= MOST_GAMES_EACH:
        tables = await work.tables_of(person)
        if sum(one.running or one.in_lobby for one in tables) >= MOST_GAMES_EACH:
            raise Refusal("too-many-games", most=MOST_GAMES_EACH)
    person.matches.append(table.match.id)


async def join(table: Table, account: Account) -> int:
    """Gives his place in the list."""
    require_open(table)
    ordering.claim(table, "sign-up")
    if table.number_of(account.id):
        raise Refusal("already-joined")
    _add(table, Player(account))
    await enrol(table, account.id)
    return len(table.match.players)


def leave(table: Table, user: int) -> None:
    require_open(table)
    ordering.claim(table, "sign-up")
    number = table.number_of(user)
    if number is None:
        raise Refusal("not-joined")
    del table.match.players[number - 1]
    touch(table)


def add_computer(table: Table) -> None:
    say = table.say
    count = sum(player.computer for player in table.match.players)
    _add(table, Player(Account(0, say("computer-name", number=count + 1))))


def remove_computer(table: Table) -> None:
    players = table.match.players
    computers = [place for place, player in enumerate(players) if player.computer]
    if not computers:
        raise Refusal("stale")
    del players[computers[-1]]
    touch(table)


def remember_settings(table: Table, group: Group) -> None:
    """For the group's next game, but for the table, which fits only this one's number."""
    settings = table.match.settings
    group.settings = settings.copy()
    group.settings.table = []
    table.reword()


def tell_the_interested(table: Table, group: Group) -> None:
    say = table.say
    join_button = Button(say("button-join"), url=table.link("join"), style="success")
    for user in group.interested:
        if not table.directs(user):
            table.write(
                user, Screen(say("next-game-open", ruleset=say("ruleset")), [[join_button]])
            )
    group.interested = []


@extensions.timer("idle")
async def call_off(table: Table) -> None:
    table.match.closed = True
    table.match.timers = {"forget": table.now + IDLE_LOBBY}
    table.put_up(boards.LOBBY, final=screens.closed_lobby(table))


def _add(table: Table, player: Player) -> None:
    if len(table.match.players) >= screens.capacity(table):
        raise Refusal("table-full", count=screens.capacity(table))
    # A director who sits down must not play at a table that he has seen (C17).
    if table.directs(player.account.id):
        table.match.line_up = []
    table.match.players.append(player)
    touch(table)
