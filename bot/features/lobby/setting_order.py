"""Settings end up as if a director's changes had come in the order in which he made them."""

import contextlib

from bot.core import settings
from bot.core.room import Room
from phases import Refusal

_MOST_REMEMBERED = 10


def keep_in_order(room: Room, asked: str) -> None:
    """Call after a change. His later ones, if they have overtaken it, are made again on top.

    One message can set many things, so it cannot simply be refused like an overtaken ballot.
    """
    match, origin = room.match, room.tx.origin
    if origin is None:
        return
    for user, order, later in sorted(match.settings_asked, key=lambda one: one[1].id):
        if user == origin.user and origin.order.is_before(order):
            changed = match.settings.copy()
            with contextlib.suppress(Refusal):
                settings.read(changed, room.library, room.features, later)
                match.settings = changed
            room.reword()
    if asked:
        kept = match.settings_asked[1 - _MOST_REMEMBERED :]
        match.settings_asked = [*kept, (origin.user, origin.order, asked)]
