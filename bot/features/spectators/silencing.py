"""A spectator is kept from talking in the game's chat as a seat that is out would be (C14)."""

from bot.core import hooks
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.muting import MUTE
from bot.features.spectators import feature


@feature.on(hooks.IS_SILENCED)
def is_silenced(room: ReadOnlyRoom, user: int) -> bool:
    """Until the game is over, though he has stopped watching: he still knows what he saw."""
    match = room.match
    if not any(one.admitted and one.account.id == user for one in match.spectators):
        return False
    return room.running and MUTE.of(match.settings) and not (match.freed or room.directs(user))


@feature.on(hooks.WHY_SILENCED)
def why(room: ReadOnlyRoom, user: int) -> str | None:
    return room.say("watch-hushed") if is_silenced(room, user) else None


def can_be_enforced(room: ReadOnlyRoom) -> bool:
    match = room.match
    can_mute = match.rights.restrict and not (match.forum or room.hides_accounts)
    return MUTE.of(match.settings) and not match.freed and (can_mute or match.rights.delete)
