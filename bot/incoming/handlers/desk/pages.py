"""Moving about the desk."""

from bot.hosting import forecast, undo
from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.incoming.handlers.clock import require_director
from bot.incoming.handlers.desk import awards
from bot.incoming.registry import Where, directing, game_command, press, start_link
from bot.screens import deeds, lobby
from bot.screens.desk import overview, papers, seats
from bot.screens.view import grid, lines, paragraphs
from bot.store.mail import Screen
from bot.words import markup
from phases import Refusal, Seat

_WINDOWS_A_PAGE = 24
_AFTER_THE_END = ("", "table", "awards", "award", "diaries", "diary", "undo", "inbox", "dismiss")


@game_command("desk", Where.PRIVATE, directing)
async def open_desk(ask: Ask, table: Table) -> None:
    require_director(ask, table)
    ask.show(await page(ask, table, ""))


@start_link("desk")
@press("desk", Where.PRIVATE)
async def turn_page(ask: Ask, table: Table) -> None:
    require_director(ask, table)
    ask.show(await page(ask, table, ask.args[0] if ask.args else ""))


async def page(ask: Ask, table: Table, name: str) -> Screen:
    if table.match.closed:
        raise Refusal("closed-for-good")
    if table.in_lobby:
        if not table.sees_secrets(ask.user.id):
            return Screen(table.say("desk-host-in-lobby"))
        if table.match.line_up:
            return lobby.line_up(table)
        return Screen(table.say("desk-in-lobby", link=table.link("direct")))
    if name == "replace":
        seat = replaceable(ask, table, ask.number(1))
        return seats.replacements(table, seat, for_host=not table.sees_secrets(ask.user.id))
    if not table.sees_secrets(ask.user.id):
        if name not in ("", "clock") or not table.running:
            raise Refusal("host-cannot")
        return overview.clock(table, for_host=True)
    if table.game.over and name == "cards":
        return awards.cards_of(table, seat_at(table, ask.number(1)))
    if table.game.over and name not in _AFTER_THE_END:
        raise Refusal("game-over")
    return await _secret_page(ask, table, name)


def seat_at(table: Table, number: int) -> Seat:
    if not 1 <= number <= len(table.game.seats):
        raise Refusal("stale")
    return table.game.seat(number)


def replaceable(ask: Ask, table: Table, number: int) -> Seat:
    """A host may fill only a seat that its player has given up."""
    seat = seat_at(table, number)
    if not (table.sees_secrets(ask.user.id) or table.player(seat).leaving):
        raise Refusal("host-cannot")
    return seat


async def _secret_page(ask: Ask, table: Table, name: str) -> Screen:
    plain = {
        "": overview.home,
        "table": overview.whole_table,
        "people": overview.people,
        "end": overview.ending,
        "awards": awards.listing,
    }
    if name in plain:
        return plain[name](table)
    if name == "preview":
        return await forecast.preview(table)
    if name == "clock":
        return overview.clock(table, for_host=False)
    if name == "seat":
        return seats.seat_page(table, seat_at(table, ask.number(1)))
    if name in seats.CHOICES:
        return seats.choices(table, seat_at(table, ask.number(1)), name)
    if name == "award":
        return awards.one(table, ask.number(1, 0, len(table.match.awards) - 1))
    if name == "undo":
        return await _undo_points(table, ask.number(1) if ask.args[1:] else 0)
    notes = await ask.work.host.store.notes(table.match.id)
    if name == "dismiss":
        table.match.unanswered = [one for one in table.match.unanswered if one != ask.number(1)]
    if name in ("inbox", "dismiss"):
        return papers.inbox(table, notes)
    if name == "diaries":
        return papers.diaries(table, notes)
    if name == "diary":
        return papers.diary(table, notes, ask.number(1), ask.number(2))
    raise Refusal("stale")


async def _undo_points(table: Table, skipped: int) -> Screen:
    say = table.say
    snapshots, entries = await undo.points(table)
    buttons = {
        kind: [
            table.button(
                markup.name(markup.to_plain(undo.label(table, one, entries)), 50),
                "undo",
                kind,
                one.place,
            )
            for one in reversed(snapshots)
            if one.kind == kind
        ]
        for kind in ("override", "window")
    }
    for button in buttons["override"]:
        button.label = f"↩️ {button.label}"
    windows = buttons["window"][skipped:]
    older = table.button(say("button-older"), "desk", "undo", skipped + _WINDOWS_A_PAGE)
    rows = [
        buttons["override"],
        *grid(windows[:_WINDOWS_A_PAGE], 2),
        [older] * (len(windows) > _WINDOWS_A_PAGE),
    ]
    # A co-director may have made it, and a button has no room to say so.
    last = [deeds.deed_line(table, entries[one.place]) for one in snapshots if one.kind != "window"]
    return Screen(paragraphs(say("desk-undo-about"), lines(last)), [*rows, overview.back(table)])
