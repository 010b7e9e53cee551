"""Who directs a game: co-directors, handing over, and replacing one who has vanished (C17)."""

from bot.core import boards
from bot.core.desk_buttons import DeskButton, require_not_closed
from bot.core.room import Room
from bot.features.endings import closing
from bot.features.lobby import signup
from bot.store.mail import Screen
from bot.store.people import Account
from bot.store.record import Entry
from bot.text.markup import name
from phases import Refusal
from roles.setups.format import from_text

MOST_DIRECTORS = 5
_MOST_APPLICANTS = 10


def apply(room: Room, account: Account) -> bool:
    """False if he has applied before."""
    match = room.match
    _require_outsider(room, account.id)
    if not room.seeing_directors:
        raise Refusal("nobody-to-ask")
    if any(one.id == account.id for one in match.applicants):
        return False
    match.applicants = [*match.applicants, account][-_MOST_APPLICANTS:]
    return True


def applicant(room: Room, user: int) -> Account:
    account = next((one for one in room.match.applicants if one.id == user), None)
    if account is None:
        raise Refusal("stale")
    _require_outsider(room, user)
    return account


async def appoint(room: Room, account: Account, by: Account, *, handing_over: bool) -> None:
    match, say = room.match, room.say
    staying = [one for one in match.directors if not (handing_over and one.id == by.id)]
    if len(staying) >= MOST_DIRECTORS:
        raise Refusal("too-many-directors", most=MOST_DIRECTORS)
    match.applicants.remove(account)
    names = {"name": name(account.name), "by": name(by.name)}
    told = say("handed-over", **names) if handing_over else say("co-director", **names)
    await _install(room, [*staying, account], by, told)


def require_another(room: Room, by: Account) -> None:
    if all(one.id == by.id for one in room.match.directors):
        raise Refusal("last-director")
    setup = room.match.settings.setup
    if setup and room.seeing_directors == [by.id] and from_text(setup).needs_director:
        raise Refusal("last-to-rule")


async def step_down(room: Room, by: Account) -> None:
    require_another(room, by)
    staying = [one for one in room.match.directors if one.id != by.id]
    await _install(room, staying, by, room.say("stepped-down", name=name(by.name)))


def require_takeover(room: Room, admin: Account) -> None:
    if [one.id for one in room.match.directors] == [admin.id]:
        raise Refusal("already-directing")


async def take_over(room: Room, admin: Account) -> None:
    require_takeover(room, admin)
    say = room.say
    former = say.listed([name(one.name) for one in room.match.directors])
    told = say("taken-over", name=name(admin.name), former=former)
    room.tell_directors(told, secret=False)
    await _install(room, [admin], admin, told)


async def _install(room: Room, directors: list[Account], by: Account, told: str) -> None:
    match, say = room.match, room.say
    newcomers = [one for one in directors if not room.directs(one.id)]
    # Whoever leaves the desk could now join, knowing the secret line-up.
    if any(one not in directors for one in match.directors):
        match.line_up = []
    match.directors = directors
    match.desk_actions += 1
    room.post(told)
    for director in newcomers:
        await signup.enrol(room, director.id)
        desk = room.button(say("button-desk"), DeskButton())
        room.write(director.id, Screen(say("you-direct"), [[desk]]))
    if not room.has_begun:
        signup.touch(room)
        return
    match.insiders = list({*match.insiders, *(one.id for one in directors)})
    match.waiting = [one for one in match.waiting if one.id not in match.insiders]
    room.record(Entry(room.now, by=by, action=told, seen=[told]))
    if room.running:
        if room.game.clock:
            # A result waits only for someone who may see it.
            room.game.clock.pace.hold = match.settings.pace.hold if room.seeing_directors else 0
        boards.redraw_boards(room)
    elif not room.seeing_directors:
        await closing.close(room)


def _require_outsider(room: Room, user: int) -> None:
    require_not_closed(room)
    if room.directs(user):
        raise Refusal("already-directing")
    if room.number_of(user):
        raise Refusal("players-cannot-direct")
