"""An edit can change its writer's latest ballot. Nothing else is done a second time."""

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.request import Request
from bot.core.room import Room
from bot.features.voting import SECRET_BALLOTS, feature
from bot.store.matches import BallotSource
from phases import Refusal

BALLOT_COMMANDS = ("vote", "abstain", "unvote")


def note_ballot(request: Request, room: Room, seat: int) -> None:
    """Keep where the ballot came from, and refuse an edit that comes too late to change it."""
    update, player = request.update, room.player(seat)
    if update.first_sent is not None:
        if room.is_before_this_phase(update.first_sent):
            raise Refusal("edit-of-another-day")
        if player.ballot_source and _is_newer(player.ballot_source, request, update.first_sent):
            raise Refusal("edit-overruled")
    message = 0 if request.is_press else update.message
    player.ballot_source = BallotSource(update.place.chat, message, update.sent)


def is_of_his_ballot(request: Request, room: ReadOnlyRoom) -> bool:
    """Was this the message with which he cast the ballot that stands?"""
    number = room.number_of(request.user.id)
    source = room.player(number).ballot_source if number else None
    if source is None or room.is_before_this_phase(source.sent):
        return False
    stands = number is not None and room.view(number).own.ballot is not None
    return stands and (source.chat, source.message) == (
        request.update.place.chat,
        request.update.message,
    )


@feature.on(hooks.IS_OWN_EDIT)
def _edits_his_ballot(room: ReadOnlyRoom, request: Request) -> bool:
    return is_of_his_ballot(request, room)


@feature.on(hooks.IS_SECRET_COMMAND)
def _is_a_secret_ballot(room: ReadOnlyRoom, command: str) -> bool:
    return command in BALLOT_COMMANDS and SECRET_BALLOTS.of(room.match.settings)


def _is_newer(source: BallotSource, request: Request, first_sent: float) -> bool:
    update = request.update
    if source.chat != update.place.chat or not source.message:
        return source.sent >= first_sent
    # Dates are whole seconds, but within a chat the ids give the order.
    return (source.message, source.sent) > (update.message, update.sent)
