"""Moving about the desk."""

from bot.core import hooks, override_text
from bot.core.access import (
    DIRECTOR,
    Where,
    directing,
    require_director,
)
from bot.core.declarations import Menu
from bot.core.request import Request
from bot.core.room import Room
from bot.features.awards import commands
from bot.features.awards.commands import cards_of, listing
from bot.features.desk import feature, forecast, overview, papers, seats, undo
from bot.features.lobby import screens
from bot.store.mail import Screen
from bot.text import markup
from bot.text.layout import grid, lines, paragraphs
from phases import Refusal, Seat

_WINDOWS_A_PAGE = 24
_AFTER_THE_END = ("", "table", "awards", "award", "diaries", "diary", "undo", "inbox", "dismiss")


@feature.command("desk", Where.PRIVATE, DIRECTOR, menu=Menu.DIRECTORS_IN_PRIVATE, after_end=True)
async def open_desk(request: Request, room: Room) -> None:
    request.show(await page(request, room, ""))


@feature.start_link("desk", DIRECTOR)
@feature.untyped_button("desk", Where.PRIVATE, DIRECTOR)
async def turn_page(request: Request, room: Room) -> None:
    require_director(request, room)
    request.show(await page(request, room, request.args[0] if request.args else ""))


async def page(request: Request, room: Room, name: str) -> Screen:
    if room.match.closed:
        raise Refusal("closed-for-good")
    if room.in_lobby:
        if not room.sees_secrets(request.user.id):
            return Screen(room.say("desk-host-in-lobby"))
        if room.match.line_up:
            return screens.line_up(room)
        return Screen(room.say("desk-in-lobby", link=room.link("direct")))
    if name == "replace":
        seat = replaceable(request, room, request.number(1))
        return seats.replacements(room, seat, for_host=not room.sees_secrets(request.user.id))
    if not room.sees_secrets(request.user.id):
        if name not in ("", "clock") or not room.running:
            raise Refusal("host-cannot")
        return overview.clock(room, for_host=True)
    if room.game.over and name == "cards":
        return cards_of(room, seat_at(room, request.number(1)))
    if room.game.over and name not in _AFTER_THE_END:
        raise Refusal("game-over")
    return await _secret_page(request, room, name)


def seat_at(room: Room, number: int) -> Seat:
    if not 1 <= number <= len(room.game.seats):
        raise Refusal("stale")
    return room.game.seat(number)


def replaceable(request: Request, room: Room, number: int) -> Seat:
    """A host may fill only a seat that its player has given up."""
    seat = seat_at(room, number)
    if not (room.sees_secrets(request.user.id) or room.player(seat).leaving):
        raise Refusal("host-cannot")
    return seat


async def _secret_page(request: Request, room: Room, name: str) -> Screen:
    plain = {
        "": overview.home,
        "table": overview.whole_table,
        "people": overview.people,
        "end": overview.ending,
        "awards": listing,
    }
    if name in plain:
        return plain[name](room)
    if name == "preview":
        return await forecast.preview(room)
    if name == "clock":
        return overview.clock(room, for_host=False)
    if name == "seat":
        return seats.seat_page(room, seat_at(room, request.number(1)))
    if name in seats.CHOICES:
        return seats.choices(room, seat_at(room, request.number(1)), name)
    if name == "award":
        return commands.one(room, request.number(1, 0, len(room.match.awards) - 1))
    if name == "undo":
        return await _undo_points(room, request.number(1) if request.args[1:] else 0)
    notes = await request.tx.services.store.notes(room.match.id)
    if name == "dismiss":
        room.match.unanswered = [one for one in room.match.unanswered if one != request.number(1)]
    if name in ("inbox", "dismiss"):
        return papers.inbox(room, notes)
    if name == "diaries":
        return papers.diaries(room, notes)
    if name == "diary":
        return papers.diary(room, notes, request.number(1), request.number(2))
    raise Refusal("stale")


async def _undo_points(room: Room, skipped: int) -> Screen:
    say = room.say
    snapshots, entries = await undo.points(room)
    buttons = {
        kind: [
            room.button(
                markup.name(markup.to_plain(undo.label(room, one, entries)), 50),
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
    older = room.button(say("button-older"), "desk", "undo", skipped + _WINDOWS_A_PAGE)
    rows = [
        buttons["override"],
        *grid(windows[:_WINDOWS_A_PAGE], 2),
        [older] * (len(windows) > _WINDOWS_A_PAGE),
    ]
    # A co-director may have made it, and a button has no room to say so.
    last = [
        override_text.deed_line(room, entries[one.place])
        for one in snapshots
        if one.kind != "window"
    ]
    return Screen(paragraphs(say("desk-undo-about"), lines(last)), [*rows, overview.back(room)])


@feature.on(hooks.ON_OUTDATED_BUTTON)
async def offer_desk(room: Room, request: Request) -> None:
    if request.private and directing(room, request.user.id):
        desk = room.button(room.say("button-desk"), "desk")
        request.reply(Screen(room.say("refusal-stale"), [[desk]]))
