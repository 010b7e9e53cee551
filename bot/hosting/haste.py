"""A player who asks faster than he can be answered must hold up nobody but himself."""

from bot.hosting.table import Table
from bot.hosting.work import Work
from bot.store import keys
from phases import Refusal, Seat

MOST_TEAM_MOVES_A_MINUTE = 20
# A chat takes a message a second, so this many make no panel late.
_USUAL_BACKLOG = 5
_SLACK = 10


async def note_backlog(work: Work, user: int) -> None:
    """A window waits for his panel (C9), but not behind answers that he keeps asking for."""
    waiting = await work.host.store.redis.zcard(keys.queue(user))
    if waiting > _USUAL_BACKLOG:
        for table in await work.tables_of(await work.person(user)):
            if table.is_playing(user):
                table.player(table.seat_of(user)).behind_until = work.now + waiting + _SLACK


def count_team_move(table: Table, seat: Seat) -> None:
    """Each change is a letter to every team-mate."""
    player, origin = table.player(seat), table.work.origin
    sent = origin.order.sent if origin else table.now
    recent = [at for at in player.team_moves if abs(at - sent) < 60]
    if len(recent) >= MOST_TEAM_MOVES_A_MINUTE:
        raise Refusal("changing-too-fast", most=MOST_TEAM_MOVES_A_MINUTE)
    player.team_moves = [*recent, sent]
