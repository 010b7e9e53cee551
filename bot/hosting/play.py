"""The one path of a command: through the engine, into the record, out to those who may know."""

from bot.hosting import bans, endings, extensions, ordering, silence, telling
from bot.hosting.table import Table
from bot.screens import boards, posts
from bot.store.records import Account, Entry
from bot.words.markup import to_plain
from phases import Refusal, Window, engine
from phases import commands as do
from phases.state import Event

# These change nothing that anyone is shown.
_UNSEEN = (do.Post, do.Excuse)
_OF_THE_CLOCK = (do.Close, do.Pause, do.Resume)


async def play(
    table: Table,
    command: do.Command,
    *,
    by: Account | None = None,
    sent: float | None = None,
    toasted: int | None = None,
) -> list[Event]:
    """`by` is the director whose doing it is. The seat `toasted` gets no letter about it."""
    # A pause that was typed during an outage stopped the clock before the outage could move it.
    if not (isinstance(command, do.Pause) and command.at):
        await catch_up(table)
    ordering.claim_command(table, command, by_director=by is not None)
    if sent is not None and table.work.origin:
        # Nobody is late for the time that his press spent waiting for the bot.
        sent = min(sent, table.work.origin.earliest)
    if table.running and isinstance(command, do.Close) and command.turn in (None, table.game.turn):
        for task in extensions.BEFORE_CLOSE:
            await task(table)
        if table.game.over:
            return []
    if isinstance(command, do.Resume):
        await take_its_place(table)
    game = table.game
    before = game.turn, game.day, game.window
    if by and not isinstance(command, _OF_THE_CLOCK):
        table.snapshot("override")
        table.match.deeds += 1
    events = engine.apply(table.book, game, command, table.now, sent)
    await publish(table, Entry(table.now, command, events, by), before, toasted)
    return events


async def catch_up(table: Table) -> None:
    """Tell the game of outages when it is next touched, so that start-up need not visit all."""
    for outage in table.work.host.outages:
        if table.running and outage.until > table.match.outages_until:
            table.match.outages_until = outage.until
            await play(table, outage)


async def publish(
    table: Table, entry: Entry, before: tuple[int, int, Window] | None, toasted: int | None = None
) -> None:
    """`before` is the turn, day and window that the entry found; None for the deal."""
    entry.events = await bans.without_barred_words(table, entry.events)
    game, events = table.game, entry.events
    turned = before is None or before[0] != game.turn
    if post := posts.post(table, events):
        table.post(post, timed=turned and game.window is Window.DAY and not game.over)
        entry.seen = [to_plain(line) for line in post.splitlines() if line]
    if events or entry.by or not isinstance(entry.command, do.Tick):
        table.record(entry)
    if isinstance(entry.command, _UNSEEN):
        return

    if before is None or isinstance(entry.command, do.Resume):
        await _try_the_group_again(table)
    if turned and not game.over:
        if entry.by or isinstance(entry.command, do.Tick):
            table.match.turned_at, table.match.turned_by = table.now, entry.by.id if entry.by else 0
        table.snapshot("window")
        table.match.consent = None
    _update_boards(table, entry, before, turned=turned)
    telling.tell_seats(table, events, toasted, opened=turned and not game.over)
    telling.tell_directors(table, entry)
    if any(event.kind == "held" for event in events):
        for task in extensions.ON_HOLD:
            await task(table)
    if game.over:
        await endings.end(table)
    await changed(table)


async def take_its_place(table: Table) -> None:
    """A game that has been out of play goes on only if its group or topic is free."""
    if await table.successor():
        raise Refusal("group-has-moved-on")
    match, latest = table.match, (await table.work.group(table.match.chat)).matches
    if latest.get(match.topic or 0) != match.id:
        latest[match.topic or 0] = match.id
        silence.look_again_at_muted(table)


async def changed(table: Table) -> None:
    for task in extensions.AFTER_CHANGE:
        await task(table)


def redraw_boards(table: Table) -> None:
    table.redraw(boards.STATUS)
    if table.running and table.game.window is Window.DAY:
        table.redraw(boards.day_name(table))


async def _try_the_group_again(table: Table) -> None:
    """If it still takes no posts, the game is paused now, not after windows that nobody saw."""
    if await table.is_shut_out():
        table.work.write.reopen(table.match.chat)


def _update_boards(
    table: Table, entry: Entry, before: tuple[int, int, Window] | None, *, turned: bool
) -> None:
    """Only what is public moves a board: the very fact of an edit can be seen."""
    game = table.game
    is_open = game.window is Window.DAY and not game.over
    public = any(event.audience == "all" for event in entry.events)
    if before and before[2] is Window.DAY and not is_open:
        table.put_up(f"day-{before[1]}", final=boards.closed_day_board(table, before[1]))
    if before is None:
        table.put_up(boards.STATUS)
    elif game.over:
        table.put_up(boards.STATUS, final=boards.status(table))
    elif public or isinstance(entry.command, do.PanelsLate):
        table.redraw(boards.STATUS)
    if is_open and turned:
        table.put_up(boards.day_name(table))
    elif is_open and (public or isinstance(entry.command, _ON_THE_DAY_BOARD)):
        table.redraw(boards.day_name(table))


_ON_THE_DAY_BOARD = (
    do.Cast,
    do.Unvote,
    do.ClearBallot,
    do.Request,
    do.SeePosts,
    do.Outage,
    do.PanelsLate,
)
