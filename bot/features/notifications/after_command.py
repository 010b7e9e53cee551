"""Private messages after a command: each seat's own events and panel."""

from collections import defaultdict
from collections.abc import Iterable

from bot.core import hooks
from bot.core.read_only_room import Numbered
from bot.core.room import Room
from bot.features.moves import panel
from bot.features.notifications import feature
from bot.features.voting.buttons import BallotButton
from bot.store.mail import Lane, Panels, Rank, Screen
from bot.text.layout import lines
from phases import Timing, Window
from phases.resolve.offers import Offer
from phases.state import Event
from phases.view import View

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
# A toast or a reaction stands in for these, but not for anything else that the command brings.
_RECEIPTS = {
    *("ballot-taken", "abstention-taken", "ballot-withdrawn", "request-taken", "request-withdrawn"),
    *("order-taken", "draft-taken", "standing-taken", "order-withdrawn"),
}


@feature.on(hooks.AFTER_COMMAND)
async def tell_seats(room: Room, change: hooks.Change) -> None:
    own: dict[int, list[Event]] = defaultdict(list)
    for event in change.entry.events:
        for number in event.seats:
            if number != change.toasted or event.kind not in _RECEIPTS:
                own[number].append(event)
    opened, before = change.turned and room.running, change.before
    is_daybreak = opened and not (before and before.phase.window is Window.DAY)
    for number in range(1, len(room.match.players) + 1) if opened else sorted(own):
        if not room.match.players[number - 1].computer:
            _tell(room, room.view(number), own[number], opened=opened, is_daybreak=is_daybreak)
    refresh_panels(room, {number for event in change.entry.events for number in event.seats})


def refresh_panels(room: Room, seats: Iterable[int]) -> None:
    """Only for seats that are told of the change, since the very fact of an edit can be seen."""
    players = [room.match.players[number - 1].account.id for number in sorted(seats)]
    if players and room.running:
        for user in filter(None, [*players, *room.seeing_directors]):
            merge = f"panels:{room.match.id}"
            room.tx.mail(user, Panels(room.match.id), Lane.COSMETIC, Rank.COSMETIC, merge=merge)


def is_waited_for(room: Room, seat: Numbered) -> bool:
    """Does the open window wait for this seat's message (C9)?

    The wait is public, so it goes by what the table knows, and not by who has a move (C2).
    """
    view = room.view()
    return view.at_night and view.seat(seat.number).in_play


def _tell(room: Room, view: View, events: list[Event], *, opened: bool, is_daybreak: bool) -> None:
    own, seat = view.own, room.game.seat(view.own.number)
    kinds = {event.kind for event in events}
    # One reminder will do, since the panel under it shows every move that is owed.
    spare = [event for event in events if event.kind == "remind-move"][1:]
    news = lines(panel.told(room, own, event) for event in events if event not in spare)
    if room.is_solo:
        # It has one panel, which comes when he is needed.
        if news:
            room.write_seat(seat, news)
        return
    timed = opened and is_waited_for(room, seat)
    # Everyone gets the night's panel, so that nothing can be read from who is seen typing.
    is_night = own.alive and view.window is Window.NIGHT
    is_due = timed and (is_night or panel.has_move_due(room, own))
    parting = "you-are-out" in kinds and (own.last_words == "due" or panel.has_move_due(room, own))
    by_day = opened and not view.at_night and own.alive
    if room.running and (is_due or parting or kinds & _CALLS_FOR_PANEL):
        screen = panel.panel(room, own, news=news)
        if screen.source and "remind-move" in kinds:
            # A reminder is no longer true once the panel under it has changed.
            lasting = [event for event in events if event.kind != "remind-move"]
            screen.source.news = lines(panel.told(room, own, event) for event in lasting)
        room.write_seat(seat, screen, timed=timed)
    elif by_day and (room.masked or (is_daybreak and _has_day_move(view))):
        room.write_seat(seat, panel.panel(room, own, news=news), silent=not (news or room.masked))
    elif view.vote and kinds & _CALLS_FOR_BALLOT:
        ballot = room.button(room.say("button-ballot"), BallotButton())
        room.write_seat(seat, Screen(news, [[ballot]]))
    elif news:
        room.write_seat(seat, news, timed=timed)
    elif timed:
        room.write_seat(seat, panel.nothing_due(room, own), timed=True, silent=True)


def _has_day_move(view: View) -> bool:
    """One for which neither the group's board nor his last panel has a button."""
    return view.own.may_move_now and any(map(_is_for_the_day, view.own.offers))


def _is_for_the_day(offer: Offer) -> bool:
    move = offer.move
    if move.timing is Timing.STANDING:
        # It has come with a public mark, which he may lose before the night.
        return not (move.is_skill or offer.order)
    return move.timing is not Timing.AT_ITS_STEP and move.is_skill
