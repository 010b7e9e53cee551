"""The waiting list, and handing a seat to someone else as it stands (C17)."""

import itertools

from bot.core import boards, play
from bot.core.desk_buttons import DeskButton, ReplacementsButton
from bot.core.room import Room
from bot.features.lobby import signup
from bot.features.moves import panel
from bot.features.moves.role_card import dossier
from bot.features.substitutes import letters
from bot.store.mail import Screen
from bot.store.matches import Player, Predecessor
from bot.store.people import Account
from bot.store.record import Entry
from bot.text import markup
from phases import Refusal
from phases.commands import EndLeave, Excuse

MOST_WAITING = 20


def enlist(room: Room, account: Account) -> None:
    match, say = room.match, room.say
    if not room.running:
        raise Refusal("game-over")
    if match.revealed or account.id in match.insiders:
        raise Refusal("knows-secrets")
    if any(one.id == account.id for one in match.waiting):
        raise Refusal("already-waiting")
    if len(match.waiting) >= MOST_WAITING:
        raise Refusal("waiting-list-full")
    match.waiting.append(account)
    room.tell_directors(
        say("waiting-new", name=markup.name(account.name)), secret=room.masked, silent=True
    )


def ask_to_leave(room: Room, user: int) -> None:
    say, seat = room.say, room.seat_of(user)
    if seat not in room.view().living:
        raise Refusal("you-are-out")
    room.write(user, say("leave-asked"))
    if room.player(seat).leaving:
        return
    room.player(seat).leaving = True
    button = room.button(say("button-replace"), ReplacementsButton(seat))
    room.tell_directors(Screen(say("leave-request", seat=say.seat(seat)), [[button]]), secret=False)


def candidate(room: Room, seat: int, user: int) -> Account:
    """`user` is on the waiting list, or 0 for a computer player."""
    match = room.match
    if not user:
        if room.player(seat).computer:
            raise Refusal("no-change")
        taken = {player.account.name for player in match.players}
        names = (room.say("computer-name", number=number) for number in itertools.count(1))
        return Account(0, next(name for name in names if name not in taken))
    if user in match.insiders:
        raise Refusal("knows-secrets")
    account = next((one for one in match.waiting if one.id == user), None)
    if account is None:
        raise Refusal("stale")
    return account


async def first_in_line(room: Room) -> Account:
    for account in room.match.waiting:
        if (await room.tx.person(account.id)).reachable:
            return account
    raise Refusal("nobody-waiting")


async def replace(room: Room, seat: int, account: Account, by: Account) -> None:
    match, say, old = room.match, room.say, room.player(seat)
    if account.id:
        if not (await room.tx.person(account.id)).reachable:
            raise Refusal("cannot-reach", typed=account.name)
        if await signup.can_read_secret_setup(room, account.id):
            raise Refusal("knows-secrets")
        await signup.enrol(room, account.id)
        match.insiders.append(account.id)
        match.waiting.remove(account)

    before = say.seat(seat)
    predecessors = [*old.predecessors, Predecessor(old.account, room.now)]
    match.players[seat - 1] = Player(account, old.alias, predecessors=predecessors)
    if room.masked:
        told = say("substituted-masked", seat=before)
    else:
        told = say("substituted", seat=before, name=markup.name(account.name))
    room.post(told)
    room.record(Entry(room.now, by=by, action=told, seen=[told]))
    await play.play(room, Excuse(seat))
    if room.view().seat(seat).away_until > room.now:
        await play.play(room, EndLeave(seat))
    room.write(old.account.id, say("seat-handed-on"))
    room.write_seat(seat, f"{say('seat-taken-over')}\n\n{dossier(room, seat)}")
    if account.id and (written := await letters.of_seat(room, seat)):
        room.write_seat(seat, written)
    room.write_seat(seat, panel.panel(room, seat))
    if room.directs(old.account.id):
        _pass_on_hosting(room, old.account, account)
    boards.redraw_boards(room)
    await play.changed(room)


def _pass_on_hosting(room: Room, host: Account, newcomer: Account) -> None:
    """A host who gives up his seat would otherwise become a director, and see every secret."""
    match, say = room.match, room.say
    people = [player.account for player in match.players if not player.computer]
    if room.masked:
        # A change of host, just as a seat changes hands, would show which seat had been his.
        match.seatless_hosts.append(host.id)
        room.write(host.id, say("still-hosting"))
    elif others := [one for one in match.directors if one.id != host.id]:
        match.directors = others
    elif people:
        heir = newcomer if newcomer.id else min(people, key=lambda one: one.id)
        match.directors = [heir]
        room.post(say("handed-over", name=markup.name(heir.name), by=markup.name(host.name)))
        desk = [[room.button(say("button-desk"), DeskButton())]]
        room.write(heir.id, Screen(say("you-direct"), desk))
