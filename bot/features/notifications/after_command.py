"""Private messages after a command: the director's account, and each seat's news and panel."""

from collections import defaultdict
from collections.abc import Iterable

from bot.core import hooks
from bot.core.captions import clock_line
from bot.core.room import Room
from bot.features.moves import panel
from bot.features.notifications import feature, waiting
from bot.features.voting.buttons import BallotButton
from bot.store.mail import Lane, Panels, Rank, Screen
from bot.text.layout import lines
from phases import Timing, Window
from phases.commands import PanelsLate
from phases.resolve.offers import Offer
from phases.state import Event, Order
from phases.view import View

# Told with buttons, since each asks the seat to do something.
_CALLS_FOR_PANEL = {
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
async def tell_everyone(room: Room, change: hooks.Change) -> None:
    """What the window waits for goes first, so that the number of the rest cannot delay it."""
    if change.is_only_a_ballot and change.toasted:
        return
    readers = room.seeing_directors
    account = hooks.ACCOUNT(room, change.entry.events) if readers else ""
    timed = await waiting.stand_in(room) if change.turned and room.running else None
    if timed:
        news = account if timed in readers else ""
        room.write_timed(timed, news or clock_line(room), fleeting=not news)
    _tell_seats(room, change)
    for user in readers:
        if account and user != timed:
            room.write(user, account, silent=True)


def _tell_seats(room: Room, change: hooks.Change) -> None:
    # A solo game has its own telling, with a panel only when he is needed.
    if room.is_solo:
        refresh_panels(room, {number for event in change.entry.events for number in event.seats})
        return
    own: dict[int, list[Event]] = defaultdict(list)
    for event in change.entry.events:
        for number in event.seats:
            if number != change.toasted or event.kind not in _RECEIPTS:
                own[number].append(event)
    opened, before = change.turned and room.running, change.before
    is_daybreak = opened and not (before and before.phase.window is Window.DAY)
    numbers = list(range(1, len(room.match.players) + 1)) if opened else sorted(own)
    if opened and room.view().window is Window.DUSK:
        numbers.sort(key=lambda number: not waiting.is_waited_for(room, number))
    for number in numbers:
        if not room.player(number).computer:
            _tell(room, room.view(number), own[number], opened=opened, is_daybreak=is_daybreak)
    refresh_panels(room, {number for event in change.entry.events for number in event.seats})


@feature.on(hooks.AFTER_COMMAND)
async def follow_the_clock(room: Room, change: hooks.Change) -> None:
    """A night's deadline may have moved, and a panel with a move due shows it."""
    may_have_moved = change.is_public or isinstance(change.entry.command, PanelsLate)
    if may_have_moved and not change.turned and (view := room.view()).at_night:
        due = [seat for seat in range(1, len(view.seats) + 1) if panel.has_move_due(room, seat)]
        refresh_panels(room, due)


def refresh_panels(room: Room, seats: Iterable[int]) -> None:
    """Only for seats that are told of the change, since the very fact of an edit can be seen."""
    players = [room.player(number).account.id for number in sorted(seats)]
    if players and room.running:
        for user in filter(None, [*players, *room.seeing_directors]):
            merge = f"panels:{room.match.id}"
            room.tx.mail(user, Panels(room.match.id), Lane.COSMETIC, Rank.COSMETIC, merge=merge)


def _tell(room: Room, view: View, events: list[Event], *, opened: bool, is_daybreak: bool) -> None:
    own, seat = view.own, view.own.number
    kinds = {event.kind for event in events}
    news = lines(panel.told(room, own, event) for event in events if _is_news(room, view, event))
    timed = opened and waiting.is_waited_for(room, seat)
    is_due = opened and view.at_night and panel.has_move_to_make(view)
    parting = "you-are-out" in kinds and (own.last_words == "due" or panel.has_move_due(room, seat))
    by_day = opened and not view.at_night and own.alive
    if room.running and (is_due or parting or kinds & _CALLS_FOR_PANEL):
        opens_at_night = opened and view.at_night
        screen = panel.undrawn(view, news) if opens_at_night else panel.panel(room, seat, news=news)
        room.write_seat(seat, screen, timed=timed, calls=opened and (is_due or parting))
    elif timed and own.alive:
        # Everyone gets the night's panel, so that nothing can be read from who is seen typing.
        room.write_seat(seat, panel.undrawn(view, news), timed=True, silent=not news)
    elif by_day and (room.masked or (is_daybreak and _has_day_move(view))):
        room.write_seat(seat, panel.panel(room, seat, news=news), silent=not (news or room.masked))
    elif view.vote and kinds & _CALLS_FOR_BALLOT:
        ballot = room.button(room.say("button-ballot"), BallotButton())
        room.write_seat(seat, Screen(news, [[ballot]]))
    elif "remind-move" in kinds:
        room.write_seat(seat, Screen(news, [[panel.open_button(room, seat)]]))
    elif news:
        room.write_seat(seat, news, timed=timed)
    elif timed:
        room.write_seat(seat, panel.nothing_due(room, own), timed=True, silent=True)


def _is_news(room: Room, view: View, event: Event) -> bool:
    """If not, the edit of his panel says enough."""
    order = event.details.get("order")
    is_live_night = room.live and view.window is Window.NIGHT
    if event.kind == "order-taken" and is_live_night and isinstance(order, Order):
        # A team's first choice shows on the panel that he has only just been sent.
        return view.own.number in (order.seat, order.actor) or "replaced" in event.details
    return event.kind != "draft-sent"


def _has_day_move(view: View) -> bool:
    """One for which neither the group's board nor his last panel has a button."""
    return view.own.may_move_now and any(map(_is_for_the_day, view.own.offers))


def _is_for_the_day(offer: Offer) -> bool:
    move = offer.move
    if move.timing is Timing.STANDING:
        # It has come with a public mark, which he may lose before the night.
        return not (move.is_skill or offer.order)
    return move.timing is not Timing.AT_ITS_STEP and move.is_skill
