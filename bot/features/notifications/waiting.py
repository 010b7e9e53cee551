"""The messages for which a night window waits, if they go out late (C9).

The table sees the wait, so it rests only on messages that are sent whatever the roles are (C2).
"""

from bot.core.room import Room
from phases import Window


def is_waited_for(room: Room, seat: int) -> bool:
    """Is the seat sure of a message as this window opens? It is so once in a night."""
    view = room.view()
    if view.window not in (Window.DUSK, Window.NIGHT):
        return False
    if seat in view.living:
        return view.window is Window.NIGHT
    # Dusk is for the parting orders of those who went out by day.
    return view.seat(seat).in_play


async def stand_in(room: Room) -> int | None:
    """In a window when few seats get a message, the account whose own is timed in their place."""
    view, match = room.view(), room.match
    if not view.at_night or view.window is Window.NIGHT or room.is_solo:
        return None
    backlogged = {one.account.id for one in match.players if one.backlogged_until > room.now}
    accounts = [*match.directors, *(one.account for one in match.players if not one.computer)]
    for account in accounts:
        if account.id not in backlogged and (await room.tx.person(account.id)).reachable:
            return account.id
    return None
