"""The waiting list, and handing a seat to someone else as it stands (C17)."""

from bot.hosting import lobby, play
from bot.hosting.table import Table
from bot.screens import panel
from bot.screens.seat import dossier
from bot.store.mail import Screen
from bot.store.records import Account, Entry, Player
from bot.words import markup
from phases import Refusal, Seat
from phases.commands import Excuse

MOST_WAITING = 20


def enlist(table: Table, account: Account) -> None:
    match, say = table.match, table.say
    if not table.running:
        raise Refusal("game-over")
    if account.id in match.insiders:
        raise Refusal("knows-secrets")
    if any(one.id == account.id for one in match.waiting):
        raise Refusal("already-waiting")
    if len(match.waiting) >= MOST_WAITING:
        raise Refusal("waiting-list-full")
    match.waiting.append(account)
    table.tell_directors(
        say("waiting-new", name=markup.name(account.name)), secret=table.masked, silent=True
    )


def ask_to_leave(table: Table, user: int) -> None:
    say, seat = table.say, table.seat_of(user)
    if not seat.seems_alive:
        raise Refusal("you-are-out")
    table.player(seat).leaving = True
    table.write(user, say("leave-asked"))
    button = table.button(say("button-replace"), "desk", "replace", seat.number)
    table.tell_directors(
        Screen(say("leave-request", seat=say.seat(seat.number)), [[button]]), secret=False
    )


async def replace(table: Table, seat: Seat, user: int, by: Account) -> None:
    """`user` is on the waiting list, or 0 for a computer player."""
    match, say, old = table.match, table.say, table.player(seat)
    if not table.running:
        raise Refusal("game-over")
    account = next((one for one in match.waiting if one.id == user), None)
    if not user:
        if old.computer:
            raise Refusal("no-change")
        account = Account(
            0, say("computer-name", number=sum(p.computer for p in match.players) + 1)
        )
    elif account is None:
        raise Refusal("stale")
    elif user in match.insiders:
        raise Refusal("knows-secrets")
    elif not (await table.work.person(user)).reachable:
        raise Refusal("cannot-reach", typed=account.name)
    else:
        await lobby.enrol(table, user)
        match.insiders.append(user)
        match.waiting.remove(account)
    # A host who gives up his seat would otherwise become a director, knowing what he knows.
    if table.directs(old.account.id):
        others = [one for one in match.directors if one.id != old.account.id]
        people = [p.account for p in match.players if not p.computer and p is not old]
        match.directors = others or ([account] if user else people[:1]) or match.directors

    before = say.seat(seat.number)
    match.players[seat.number - 1] = Player(account, old.alias)
    if table.masked:
        told = say("substituted-masked", seat=before)
    else:
        told = say("substituted", seat=before, name=markup.name(account.name))
    table.post(told)
    table.record(Entry(table.now, by=by, deed=told, seen=[told]))
    await play.play(table, Excuse(seat.number))
    table.write(old.account.id, say("seat-handed-on"))
    table.write_seat(seat, f"{say('seat-taken-over')}\n\n{dossier(table, seat)}")
    table.write_seat(seat, panel.panel(table, seat))
    play.redraw_boards(table)
    await play.changed(table)
