"""The waiting list, and handing a seat to someone else as it stands (C17)."""

import itertools
import math

from bot.hosting import lobby, play
from bot.hosting.table import Table
from bot.screens import panel
from bot.screens.desk import papers
from bot.screens.seat import dossier
from bot.store.mail import Screen
from bot.store.records import Account, Entry, Note, Player, Predecessor
from bot.words import markup
from phases import Refusal, Seat
from phases.commands import Excuse

MOST_WAITING = 20


def enlist(table: Table, account: Account) -> None:
    match, say = table.match, table.say
    if not table.running:
        raise Refusal("game-over")
    if match.revealed or account.id in match.insiders:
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
    table.write(user, say("leave-asked"))
    if table.player(seat).leaving:
        return
    table.player(seat).leaving = True
    button = table.button(say("button-replace"), "desk", "replace", seat.number)
    table.tell_directors(
        Screen(say("leave-request", seat=say.seat(seat.number)), [[button]]), secret=False
    )


def candidate(table: Table, seat: Seat, user: int) -> Account:
    """`user` is on the waiting list, or 0 for a computer player."""
    match = table.match
    if not user:
        if table.player(seat).computer:
            raise Refusal("no-change")
        taken = {player.account.name for player in match.players}
        names = (table.say("computer-name", number=number) for number in itertools.count(1))
        return Account(0, next(name for name in names if name not in taken))
    if user in match.insiders:
        raise Refusal("knows-secrets")
    account = next((one for one in match.waiting if one.id == user), None)
    if account is None:
        raise Refusal("stale")
    return account


async def first_in_line(table: Table) -> Account:
    for account in table.match.waiting:
        if (await table.work.person(account.id)).reachable:
            return account
    raise Refusal("nobody-waiting")


async def replace(table: Table, seat: Seat, account: Account, by: Account) -> None:
    match, say, old = table.match, table.say, table.player(seat)
    if account.id:
        if not (await table.work.person(account.id)).reachable:
            raise Refusal("cannot-reach", typed=account.name)
        await lobby.enrol(table, account.id)
        match.insiders.append(account.id)
        match.waiting.remove(account)

    before = say.seat(seat.number)
    predecessors = [*old.predecessors, Predecessor(old.account, table.now)]
    match.players[seat.number - 1] = Player(account, old.alias, predecessors=predecessors)
    if table.masked:
        told = say("substituted-masked", seat=before)
    else:
        told = say("substituted", seat=before, name=markup.name(account.name))
    table.post(told)
    table.record(Entry(table.now, by=by, deed=told, seen=[told]))
    await play.play(table, Excuse(seat.number))
    table.write(old.account.id, say("seat-handed-on"))
    table.write_seat(seat, f"{say('seat-taken-over')}\n\n{dossier(table, seat)}")
    if account.id and (letters := papers.correspondence(table, await _letters(table, seat))):
        table.write_seat(seat, letters)
    table.write_seat(seat, panel.panel(table, seat))
    if table.directs(old.account.id):
        _pass_on_hosting(table, old.account, account)
    play.redraw_boards(table)
    await play.changed(table)


async def _letters(table: Table, seat: Seat) -> list[Note]:
    """What the seat and the director wrote to each other, and its team's chat since it joined."""
    store, since = table.work.host.store, math.inf
    for snapshot in reversed(await store.snapshots(table.match.id)) if seat.alive else ():
        then = snapshot.game.seat(seat.number)
        if then.teams != seat.teams or not then.alive:
            break
        since = snapshot.at
    return [
        note
        for note in await store.notes(table.match.id)
        if (note.kind in ("question", "answer") and note.seat == seat.number)
        or (note.kind == "team" and note.about in seat.teams and note.at >= since)
    ]


def _pass_on_hosting(table: Table, host: Account, newcomer: Account) -> None:
    """A host who gives up his seat would otherwise become a director, and see every secret."""
    match, say = table.match, table.say
    people = [player.account for player in match.players if not player.computer]
    if table.masked:
        # A change of host, just as a seat changes hands, would show which seat had been his.
        match.seatless_hosts.append(host.id)
        table.write(host.id, say("still-hosting"))
    elif others := [one for one in match.directors if one.id != host.id]:
        match.directors = others
    elif people:
        heir = newcomer if newcomer.id else min(people, key=lambda one: one.id)
        match.directors = [heir]
        table.post(say("handed-over", name=markup.name(heir.name), by=markup.name(host.name)))
        desk = [[table.button(say("button-desk"), "desk")]]
        table.write(heir.id, Screen(say("you-direct"), desk))
