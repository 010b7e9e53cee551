"""The one path of a command: through the engine, into the record, out to those who may know."""

from bot.core import announcements, hooks, ordering
from bot.core.room import Room
from bot.store.people import Account
from bot.store.record import Entry
from bot.text.markup import to_plain
from phases import Refusal, Window, engine
from phases import commands as do
from phases.state import Event

# These change nothing that anyone is shown.
_UNSEEN = (do.Post, do.Excuse)
_OF_THE_CLOCK = (do.Close, do.Pause, do.Resume)


async def play(
    room: Room,
    command: do.Command,
    *,
    by: Account | None = None,
    sent: float | None = None,
    toasted: int | None = None,
    posted: bool = True,
) -> list[Event]:
    """`by` is the director whose doing it is. The seat `toasted` is sent no receipt.

    A caller that tells the group itself, of several commands in one message, turns `posted` off.
    """
    # A pause that was typed during an outage stopped the clock before the outage could move it.
    if not (isinstance(command, do.Pause) and command.at):
        await catch_up(room)
    ordering.claim_command(room, command, by_director=by is not None)
    if sent is not None and room.tx.origin and (clock := room.game.clock):
        # Nobody is late for the time that his press spent waiting for the bot. But that doubt
        # must not move it back into the vote before.
        sent = min(sent, max(room.tx.origin.earliest, clock.opened))
    if room.running and isinstance(command, do.Close) and command.turn in (None, room.game.turn):
        turn = room.game.turn
        await hooks.BEFORE_CLOSE(room)
        # The computers' last ballots can make a majority, which has closed it already.
        if room.game.over or room.game.turn != turn:
            return []
    if isinstance(command, do.Resume):
        await take_its_place(room)
    game = room.game
    before = hooks.Moment.of(room)
    if by and not isinstance(command, _OF_THE_CLOCK):
        room.snapshot("override")
        room.match.desk_actions += 1
    events = engine.apply(room.book, game, command, room.now, sent)
    await publish(room, Entry(room.now, command, events, by), before, toasted, posted=posted)
    return events


async def catch_up(room: Room) -> None:
    """Tell the game of outages when it is next touched, so that start-up need not visit all."""
    for outage in room.tx.services.outages:
        if room.running and outage.until > room.match.outages_until:
            room.match.outages_until = outage.until
            await play(room, outage)


async def publish(
    room: Room,
    entry: Entry,
    before: hooks.Moment | None,
    toasted: int | None = None,
    *,
    posted: bool = True,
) -> None:
    """`before` is where the entry found the game; None for the deal."""
    await hooks.BEFORE_PUBLISH(room, entry)
    game, events = room.game, entry.events
    turned = before is None or before.turn != game.turn
    roll_call = announcements.roll_call(room) if turned else ""
    if post := announcements.post(room, events, roll_call, before):
        if posted:
            room.post(post, timed=turned and game.window is Window.DAY and not game.over)
        entry.seen = [to_plain(line) for line in post.splitlines() if line not in ("", roll_call)]
    if events or entry.by or not isinstance(entry.command, do.Tick):
        room.record(entry)
    if isinstance(entry.command, _UNSEEN):
        return

    if before is None or isinstance(entry.command, do.Resume):
        await _try_the_group_again(room)
    if turned and not game.over:
        if entry.by or isinstance(entry.command, do.Tick):
            room.match.turned_at, room.match.turned_by = room.now, entry.by.id if entry.by else 0
        room.snapshot("window")
        room.match.consent = None
    change = hooks.Change(entry, before, turned, toasted)
    await hooks.AFTER_COMMAND(room, change)
    await (hooks.AFTER_BALLOT(room) if change.is_only_a_ballot else changed(room))


async def take_its_place(room: Room) -> None:
    """A game that has been out of play goes on only if its group or topic is free."""
    if await room.successor():
        raise Refusal("group-has-moved-on")
    match, latest = room.match, (await room.tx.group(room.match.chat)).matches
    if latest.get(match.topic or 0) != match.id:
        latest[match.topic or 0] = match.id
        await hooks.ON_RETURN(room)


async def changed(room: Room) -> None:
    await hooks.AFTER_CHANGE(room)


async def _try_the_group_again(room: Room) -> None:
    """If it still takes no posts, the game is paused now, not after windows that nobody saw."""
    if await room.is_shut_out():
        room.tx.write.reopen(room.match.chat)
