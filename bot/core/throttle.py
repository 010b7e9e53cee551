"""A player who asks faster than he can be answered must hold up nobody but himself."""

from bot.core.room import Room
from bot.core.transaction import Transaction
from phases import Refusal

MOST_TEAM_MOVES_A_MINUTE = 20
# A chat takes a message a second, so this many make no panel late.
_USUAL_BACKLOG = 5
_SLACK = 10


async def note_backlog(tx: Transaction, user: int) -> None:
    """A window waits for his panel (C9), but not behind answers that he keeps asking for."""
    waiting = await tx.services.store.mail_waiting(user)
    if waiting > _USUAL_BACKLOG:
        for room in await tx.rooms_of(await tx.person(user)):
            if room.is_playing(user):
                room.player(room.seat_of(user)).backlogged_until = tx.now + waiting + _SLACK


def count_team_move(room: Room, seat: int) -> None:
    """Each change is a message to every team-mate."""
    player, origin = room.player(seat), room.tx.origin
    sent = origin.order.sent if origin else room.now
    recent = [at for at in player.team_moves if abs(at - sent) < 60]
    if len(recent) >= MOST_TEAM_MOVES_A_MINUTE:
        raise Refusal("changing-too-fast", most=MOST_TEAM_MOVES_A_MINUTE)
    player.team_moves = [*recent, sent]
