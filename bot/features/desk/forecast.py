"""What would follow, tried on a copy of the game: computers' moves and parting shots included."""

from bot.core.read_only_room import ReadOnlyRoom
from bot.core.room import Room
from bot.features.computers.rounds import TrialRun
from phases import Window, engine
from phases.commands import Close, Command
from phases.round.schedule import night_awaits_its_outs
from phases.state import Event, Game


def game_after(room: ReadOnlyRoom, command: Command) -> Game:
    """Raises the refusal that the command would meet."""
    game = room.game.copy()
    engine.apply(room.book, game, command, room.now)
    return game


async def of_command(room: Room, command: Command) -> tuple[list[Event], list[Event]]:
    """What happens at once, and what the seats that go out then do by their standing orders."""
    game, computers = room.game.copy(), await TrialRun.of(room)
    events = computers.finish_window(game) if isinstance(command, Close) else []
    # A computer's explosion, or its deciding ballot, may have closed the phase already.
    if not game.over and game.turn == room.game.turn:
        events += engine.apply(room.book, game, command, room.now)
    if game.over or not any(event.kind == "fell" for event in events):
        return events, []
    computers.leave_parting_orders(game)
    return events, engine.parting_blows(room.book, game, room.now)


async def of_phase(room: Room) -> list[Event]:
    """The vote, or the rest of the night, if no person sends anything more.

    An election that comes before a night's outs is shown with them.
    """
    if room.scene.at_night:
        return await of_night(room)
    if night_awaits_its_outs(room.scene):
        computers = await TrialRun.of(room)
        return engine.preview(room.book, room.game, room.now, computers.finish_window)
    at_once, partings = await of_command(room, Close())
    return at_once + partings


async def of_night(room: Room, after: Command | None = None) -> list[Event]:
    """An election that is yet to come is left out, since nobody has had a part in it."""
    game = game_after(room, after) if after else room.game
    computers, book = await TrialRun.of(room), room.book

    def before_close(copy: Game) -> list[Event]:
        return [] if copy.window is Window.DAY else computers.finish_window(copy)

    def is_of_election(event: Event) -> bool:
        is_a_vote = event.window is Window.DAY and event.day == game.day
        return is_a_vote and not book.phase_of(event).whole_day

    events = engine.preview(book, game, room.now, before_close)
    return [event for event in events if not is_of_election(event)]
