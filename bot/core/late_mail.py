"""What follows when a message that opens a window has gone out late (C9)."""

import contextlib

from bot.core import play
from bot.core.room import Room
from bot.core.transaction import Services, Transaction
from bot.store.mail import TextMessage
from bot.store.transient import retry_transient
from phases import Refusal
from phases.commands import PanelsLate


async def make_amends(services: Services, chat: int, message: TextMessage) -> None:
    window = message.panel or message.calls_to
    if window is None:
        return
    match_id, turn = window

    async def job(tx: Transaction) -> None:
        room = await tx.room(match_id)
        if room and message.panel:
            await play.play(room, PanelsLate(turn, message.queued))
        elif room and room.running and room.game.turn != turn:
            _report_missed_window(room, chat, message.queued)

    # The message has gone out, and failing here would send it again.
    with contextlib.suppress(Refusal):
        await retry_transient(lambda: services.run(job))


def _report_missed_window(room: Room, user: int, since: float) -> None:
    """Only a director may weigh the move against what putting the clock back would show."""
    if number := room.number_of(user):
        say = room.say
        text = say("called-too-late", seat=room.label(number), late=say.duration(room.now - since))
        room.tell_directors(text, secret=True)
