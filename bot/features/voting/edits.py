"""An edit can change its writer's latest ballot. Nothing else is done a second time."""

from bot.core.request import Request
from bot.core.room import Room
from bot.store.records import BallotSource
from phases import Refusal

BALLOT_COMMANDS = ("vote", "abstain", "unvote")


def is_stale(request: Request, room: Room) -> bool:
    """Telegram may send an old edit again, as when someone reacts to the message."""
    return (
        request.update.is_edit and room.running and _before_this_window(room, request.update.sent)
    )


def note_ballot(request: Request, room: Room, seat: int) -> None:
    """Keep where the ballot came from, and refuse an edit that comes too late to change it."""
    update, player = request.update, room.match.players[seat - 1]
    if update.first_sent is not None:
        if _before_this_window(room, update.first_sent):
            raise Refusal("edit-of-another-day")
        if player.ballot_source and _is_newer(player.ballot_source, request, update.first_sent):
            raise Refusal("edit-overruled")
    message = 0 if request.is_press else update.message
    player.ballot_source = BallotSource(update.place.chat, message, update.sent)


def is_of_his_ballot(request: Request, room: Room) -> bool:
    """Was this the message with which he cast the ballot that stands?"""
    number = room.number_of(request.user.id)
    source = room.match.players[number - 1].ballot_source if number else None
    if source is None or _before_this_window(room, source.sent):
        return False
    stands = any(ballot.voter == number for ballot in room.game.ballots)
    return stands and (source.chat, source.message) == (
        request.update.place.chat,
        request.update.message,
    )


def _is_newer(source: BallotSource, request: Request, first_sent: float) -> bool:
    update = request.update
    if source.chat != update.place.chat or not source.message:
        return source.sent >= first_sent
    # Dates are whole seconds, but within a chat the ids give the order.
    return (source.message, source.sent) > (update.message, update.sent)


def _before_this_window(room: Room, date: float) -> bool:
    clock = room.game.clock
    return clock is not None and date < int(clock.opened)
