"""Who directs a game: co-directors, handing over, and replacing one who has vanished (C17)."""

from bot.hosting import endings, lobby, play
from bot.hosting.table import Table
from bot.store.mail import Screen
from bot.store.records import Account, Entry
from bot.words.markup import name
from phases import Refusal

MOST_DIRECTORS = 5
_MOST_APPLICANTS = 10


def apply(table: Table, account: Account) -> None:
    match, say = table.match, table.say
    _require_outsider(table, account.id)
    if not table.seeing_directors:
        raise Refusal("nobody-to-ask")
    if all(one.id != account.id for one in match.applicants):
        match.applicants = [*match.applicants, account][-_MOST_APPLICANTS:]
        buttons = [
            table.button(say("button-co-direct"), "ask", "codirector", account.id),
            table.button(say("button-hand-over"), "ask", "handover", account.id),
        ]
        who = name(account.name) + f" @{account.username}" * bool(account.username)
        table.tell_directors(Screen(say("applicant", name=who), [buttons]), secret=True)


def applicant(table: Table, user: int) -> Account:
    account = next((one for one in table.match.applicants if one.id == user), None)
    if account is None:
        raise Refusal("stale")
    _require_outsider(table, user)
    return account


async def appoint(table: Table, account: Account, by: Account, *, handing_over: bool) -> None:
    match, say = table.match, table.say
    staying = [one for one in match.directors if not (handing_over and one.id == by.id)]
    if len(staying) >= MOST_DIRECTORS:
        raise Refusal("too-many-directors", most=MOST_DIRECTORS)
    match.applicants.remove(account)
    names = {"name": name(account.name), "by": name(by.name)}
    told = say("handed-over", **names) if handing_over else say("co-director", **names)
    await _seat(table, [*staying, account], by, told)


def require_another(table: Table, by: Account) -> None:
    if all(one.id == by.id for one in table.match.directors):
        raise Refusal("last-director")


async def step_down(table: Table, by: Account) -> None:
    require_another(table, by)
    staying = [one for one in table.match.directors if one.id != by.id]
    await _seat(table, staying, by, table.say("stepped-down", name=name(by.name)))


def require_takeover(table: Table, admin: Account) -> None:
    if [one.id for one in table.match.directors] == [admin.id]:
        raise Refusal("already-directing")


async def take_over(table: Table, admin: Account) -> None:
    require_takeover(table, admin)
    say = table.say
    former = say.listed([name(one.name) for one in table.match.directors])
    told = say("taken-over", name=name(admin.name), former=former)
    table.tell_directors(told, secret=False)
    await _seat(table, [admin], admin, told)


async def _seat(table: Table, directors: list[Account], by: Account, told: str) -> None:
    match, say = table.match, table.say
    newcomers = [one for one in directors if not table.directs(one.id)]
    # Whoever leaves the desk could now join, knowing the secret line-up.
    if any(one not in directors for one in match.directors):
        match.line_up = []
    match.directors = directors
    match.deeds += 1
    table.post(told)
    for director in newcomers:
        await lobby.enrol(table, director.id)
        table.write(
            director.id, Screen(say("you-direct"), [[table.button(say("button-desk"), "desk")]])
        )
    if match.game is None:
        lobby.touch(table)
        return
    match.insiders = list({*match.insiders, *(one.id for one in directors)})
    match.waiting = [one for one in match.waiting if one.id not in match.insiders]
    table.record(Entry(table.now, by=by, deed=told))
    if table.running:
        if table.game.clock and not table.seeing_directors:
            table.game.clock.pace.hold = 0
        play.redraw_boards(table)
    elif not table.seeing_directors:
        await endings.close(table)


def _require_outsider(table: Table, user: int) -> None:
    if table.match.closed:
        raise Refusal("closed-for-good")
    if table.directs(user):
        raise Refusal("already-directing")
    if table.number_of(user):
        raise Refusal("players-cannot-direct")
