"""An edit can change its writer's latest ballot. Nothing else is done a second time."""

from bot.hosting.table import Table
from bot.incoming.ask import Ask
from bot.store.records import BallotSource
from phases import Refusal

BALLOT_COMMANDS = ("vote", "abstain", "unvote")


def is_stale(ask: Ask, table: Table) -> bool:
    """Telegram may send an old edit again, as when someone reacts to the message."""
    return ask.said.is_edit and table.running and _before_this_window(table, ask.said.sent)


def note_ballot(ask: Ask, table: Table, seat: int) -> None:
    """Keep where the ballot came from, and refuse an edit that comes too late to change it."""
    said, player = ask.said, table.match.players[seat - 1]
    if said.first_sent is not None:
        if _before_this_window(table, said.first_sent):
            raise Refusal("edit-of-another-day")
        if player.ballot_source and _is_newer(player.ballot_source, ask, said.first_sent):
            raise Refusal("edit-overruled")
    message = 0 if ask.is_press else said.message
    player.ballot_source = BallotSource(said.place.chat, message, said.sent)


def is_of_his_ballot(ask: Ask, table: Table) -> bool:
    """Was this the message with which he cast the ballot that stands?"""
    number = table.number_of(ask.user.id)
    source = table.match.players[number - 1].ballot_source if number else None
    if source is None or _before_this_window(table, source.sent):
        return False
    stands = any(ballot.voter == number for ballot in table.game.ballots)
    return stands and (source.chat, source.message) == (ask.said.place.chat, ask.said.message)


def _is_newer(source: BallotSource, ask: Ask, first_sent: float) -> bool:
    said = ask.said
    if source.chat != said.place.chat or not source.message:
        return source.sent >= first_sent
    # Dates are whole seconds, but within a chat the ids give the order.
    return (source.message, source.sent) > (said.message, said.sent)


def _before_this_window(table: Table, date: float) -> bool:
    clock = table.game.clock
    return clock is not None and date < int(clock.opened)
