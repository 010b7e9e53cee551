"""Private letters after a command: each seat's own events and panel, and the director's account."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bot.hosting.table import Table
from bot.screens import panel, rulings
from bot.screens.view import lines
from bot.store.mail import Lane, Panels, Rank, Screen
from bot.store.records import Entry
from phases import Seat, Window
from phases.state import Event

# Told with buttons, since each asks the seat to do something.
_CALLS_FOR_PANEL = {
    "remind-move",
    "order-dropped",
    "draft-refused",
    "you-are-back",
    "role-changed",
    "uses-changed",
}
_CALLS_FOR_BALLOT = {"remind-ballot", "remind-posts", "ballot-dropped"}


def tell_seats(table: Table, events: Sequence[Event], toasted: int | None, *, opened: bool) -> None:
    own: dict[int, list[Event]] = defaultdict(list)
    for event in events:
        for number in event.seats:
            if number != toasted:
                own[number].append(event)
    for seat in table.game.seats if opened else map(table.game.seat, sorted(own)):
        if not table.player(seat).computer:
            _tell(table, seat, own[seat.number], opened=opened)
    refresh_panels(table, {number for event in events for number in event.seats})


def refresh_panels(table: Table, seats: Iterable[int]) -> None:
    """Only for seats that are told of the change, since the very fact of an edit can be seen."""
    players = [table.match.players[number - 1].account.id for number in sorted(seats)]
    if players and table.running:
        for user in filter(None, [*players, *table.seeing_directors]):
            merge = f"panels:{table.match.id}"
            table.work.mail(user, Panels(table.match.id), Lane.COSMETIC, Rank.COSMETIC, merge=merge)


def tell_directors(table: Table, entry: Entry) -> None:
    if not table.seeing_directors:
        return
    for event in entry.events:
        if event.kind == "red-to-rule-on":
            table.tell_directors(rulings.waiting_red(table, event), secret=True)
    if account := rulings.account(table, entry.events):
        table.tell_directors(account, secret=True, silent=True)


def is_waited_for(table: Table, seat: Seat) -> bool:
    """Does the open window wait for this seat's letter (C9)?

    The wait is public, so it goes by what the table knows, and not by who has a move (C2).
    """
    return table.game.window is not Window.DAY and seat.seems_in_play


def _tell(table: Table, seat: Seat, events: list[Event], *, opened: bool) -> None:
    kinds = {event.kind for event in events}
    # One reminder will do, since the panel under it shows every move that is owed.
    spare = [event for event in events if event.kind == "remind-move"][1:]
    news = lines(panel.told(table, seat, event) for event in events if event not in spare)
    window = table.game.window
    timed = opened and is_waited_for(table, seat)
    # Everyone gets the night's panel, so that nothing can be read from who is seen typing.
    is_due = timed and ((seat.alive and window is Window.NIGHT) or panel.has_move_due(table, seat))
    parting = "you-are-out" in kinds and (
        seat.last_words == "due" or panel.has_move_due(table, seat)
    )
    if table.running and (is_due or parting or kinds & _CALLS_FOR_PANEL):
        screen = panel.panel(table, seat, news=news)
        if screen.source and "remind-move" in kinds:
            # A reminder is no longer true once the panel under it has changed.
            lasting = [event for event in events if event.kind != "remind-move"]
            screen.source.news = lines(panel.told(table, seat, event) for event in lasting)
        table.write_seat(seat, screen, timed=timed)
    elif table.running and kinds & _CALLS_FOR_BALLOT and window is Window.DAY:
        table.write_seat(seat, Screen(news, [[table.button(table.say("button-ballot"), "ballot")]]))
    elif news:
        table.write_seat(seat, news, timed=timed)
    elif timed:
        table.write_seat(seat, panel.nothing_due(table, seat), timed=True, silent=True)
    elif opened and window is Window.DAY and table.masked and seat.alive:
        table.write_seat(seat, panel.panel(table, seat))
