"""What would follow, tried on a copy of the game: computers' moves and parting shots included."""

from bot.hosting import extensions
from bot.hosting.computers import TrialRun
from bot.hosting.table import Table
from bot.screens import rulings
from bot.store.mail import Screen
from phases import engine
from phases.commands import Close, Command
from phases.state import Event


async def of_command(table: Table, command: Command) -> tuple[list[Event], list[Event]]:
    """What happens at once, and what the seats that go out then do by their standing orders."""
    game, computers = table.game.copy(), await TrialRun.of(table)
    events = computers.finish_window(game) if isinstance(command, Close) else []
    if not game.over:
        events += engine.apply(table.book, game, command, table.now)
    if game.over or not any(event.kind == "fell" for event in events):
        return events, []
    computers.leave_parting_orders(game)
    return events, engine.parting_blows(table.book, game, table.now)


async def preview(table: Table) -> Screen:
    """The vote, or the rest of the night, if no person sends anything more."""
    if table.scene.at_night:
        computers = await TrialRun.of(table)
        events = engine.preview(table.book, table.game, table.now, computers.finish_window)
    else:
        at_once, partings = await of_command(table, Close())
        events = at_once + partings
    return rulings.preview(table, events)


@extensions.on_hold
async def show_held_result(table: Table) -> None:
    if table.seeing_directors:
        table.tell_directors(await preview(table), secret=True)
