"""What would follow, tried on a copy of the game: computers' moves and parting shots included."""

from bot.core import hooks
from bot.core.room import Room
from bot.features.computers.turns import TrialRun
from bot.features.desk import feature
from bot.features.notifications import rulings
from bot.store.mail import Screen
from phases import engine
from phases.commands import Close, Command
from phases.state import Event


async def of_command(room: Room, command: Command) -> tuple[list[Event], list[Event]]:
    """What happens at once, and what the seats that go out then do by their standing orders."""
    game, computers = room.game.copy(), await TrialRun.of(room)
    events = computers.finish_window(game) if isinstance(command, Close) else []
    if game.turn == room.game.turn and not game.over:
        events += engine.apply(room.book, game, command, room.now)
    if game.over or not any(event.kind == "fell" for event in events):
        return events, []
    computers.leave_parting_orders(game)
    return events, engine.parting_blows(room.book, game, room.now)


async def preview(room: Room) -> Screen:
    """The vote, or the rest of the night, if no person sends anything more."""
    if room.scene.at_night:
        computers = await TrialRun.of(room)
        events = engine.preview(room.book, room.game, room.now, computers.finish_window)
    else:
        at_once, partings = await of_command(room, Close())
        events = at_once + partings
    return rulings.preview(room, events)


@feature.on(hooks.AFTER_COMMAND)
async def show_held_result(room: Room, change: hooks.Change) -> None:
    if room.seeing_directors and any(event.kind == "held" for event in change.entry.events):
        room.tell_directors(await preview(room), secret=True)
