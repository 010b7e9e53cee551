"""Private letters after a command: each seat's own events and panel, and the director's account."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bot.core import hooks
from bot.core.room import Room
from bot.features.moves import panel
from bot.features.notifications import feature, rulings
from bot.features.voting.buttons import BallotButton
from bot.store.mail import Lane, Panels, Rank, Screen
from bot.store.records import Entry
from bot.text.layout import lines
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


@feature.on(hooks.AFTER_COMMAND)
async def notify(room: Room, change: hooks.Change) -> None:
    opened = change.turned and not room.game.over
    tell_seats(room, change.entry.events, change.toasted, opened=opened)
    tell_directors(room, change.entry)


def tell_seats(room: Room, events: Sequence[Event], toasted: int | None, *, opened: bool) -> None:
    own: dict[int, list[Event]] = defaultdict(list)
    for event in events:
        for number in event.seats:
            if number != toasted:
                own[number].append(event)
    for seat in room.game.seats if opened else map(room.game.seat, sorted(own)):
        if not room.player(seat).computer:
            _tell(room, seat, own[seat.number], opened=opened)
    refresh_panels(room, {number for event in events for number in event.seats})


def refresh_panels(room: Room, seats: Iterable[int]) -> None:
    """Only for seats that are told of the change, since the very fact of an edit can be seen."""
    players = [room.match.players[number - 1].account.id for number in sorted(seats)]
    if players and room.running:
        for user in filter(None, [*players, *room.seeing_directors]):
            merge = f"panels:{room.match.id}"
            room.tx.mail(user, Panels(room.match.id), Lane.COSMETIC, Rank.COSMETIC, merge=merge)


def tell_directors(room: Room, entry: Entry) -> None:
    if not room.seeing_directors:
        return
    for event in entry.events:
        if event.kind == "red-to-rule-on":
            room.tell_directors(rulings.waiting_red(room, event), secret=True)
    if account := rulings.account(room, entry.events):
        room.tell_directors(account, secret=True, silent=True)


def is_waited_for(room: Room, seat: Seat) -> bool:
    """Does the open window wait for this seat's letter (C9)?

    The wait is public, so it goes by what the table knows, and not by who has a move (C2).
    """
    return room.game.window is not Window.DAY and seat.seems_in_play


def _tell(room: Room, seat: Seat, events: list[Event], *, opened: bool) -> None:
    kinds = {event.kind for event in events}
    # One reminder will do, since the panel under it shows every move that is owed.
    spare = [event for event in events if event.kind == "remind-move"][1:]
    news = lines(panel.told(room, seat, event) for event in events if event not in spare)
    window = room.game.window
    timed = opened and is_waited_for(room, seat)
    # Everyone gets the night's panel, so that nothing can be read from who is seen typing.
    is_due = timed and ((seat.alive and window is Window.NIGHT) or panel.has_move_due(room, seat))
    parting = "you-are-out" in kinds and (
        seat.last_words == "due" or panel.has_move_due(room, seat)
    )
    if room.running and (is_due or parting or kinds & _CALLS_FOR_PANEL):
        screen = panel.panel(room, seat, news=news)
        if screen.source and "remind-move" in kinds:
            # A reminder is no longer true once the panel under it has changed.
            lasting = [event for event in events if event.kind != "remind-move"]
            screen.source.news = lines(panel.told(room, seat, event) for event in lasting)
        room.write_seat(seat, screen, timed=timed)
    elif room.running and kinds & _CALLS_FOR_BALLOT and window is Window.DAY:
        room.write_seat(
            seat, Screen(news, [[room.button(room.say("button-ballot"), BallotButton())]])
        )
    elif news:
        room.write_seat(seat, news, timed=timed)
    elif timed:
        room.write_seat(seat, panel.nothing_due(room, seat), timed=True, silent=True)
    elif opened and window is Window.DAY and room.masked and seat.alive:
        room.write_seat(seat, panel.panel(room, seat))
