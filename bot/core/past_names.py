"""Naming seats in what is past: a substitute is not answerable for what was done before him."""

from msgspec.structs import replace

from bot.core.read_only_room import ReadOnlyRoom
from bot.store.matches import Player


def as_of(room: ReadOnlyRoom, moment: float) -> ReadOnlyRoom:
    """The same game, with each seat under the name of whoever had it at that moment."""
    players = [_holder(player, moment) for player in room.match.players]
    if players == room.match.players:
        return room
    return ReadOnlyRoom(
        replace(room.match, players=players), room.library, room.features, room.bot_name, room.now
    )


def _holder(player: Player, moment: float) -> Player:
    for earlier in player.predecessors:
        if moment <= earlier.until:
            return Player(earlier.account, player.alias)
    return player
