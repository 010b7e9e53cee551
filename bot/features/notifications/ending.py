"""The game's end, told to each player in private: he may have stopped reading the group."""

from bot.core import hooks
from bot.core.room import Room
from bot.features.notifications import feature
from bot.text.layout import lines
from bot.text.markup import bold


@feature.on(hooks.AFTER_COMMAND)
async def tell_the_end(room: Room, change: hooks.Change) -> None:
    ends = [event for event in change.entry.events if event.kind in ("won", "aborted")]
    if not ends or room.is_solo:
        return
    say, view = room.say, room.view()
    for seat, player in zip(view.seats, room.match.players, strict=True):
        outcome = "won" if seat.number in view.winners else "lost" if view.winners else "over"
        own = say(f"end-{outcome}", role=say.role(seat.role or ""))
        room.write(player.account.id, lines(say.event(ends[-1]), bold(own), say("end-see-group")))
