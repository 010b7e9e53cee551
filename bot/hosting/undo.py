"""Going back: past the last override, or to the start of a window.

What players sent since a snapshot is offered to the game again, so that undoing the director's
mistake does not lose their moves.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.hosting import play
from bot.hosting.table import Table
from bot.screens import boards, deeds, panel
from bot.screens.seat import dossier
from bot.store.records import Account, Entry, Snapshot
from bot.words.markup import to_plain
from phases import Refusal, Scene, Window, clock, engine, timetable
from phases import commands as do
from phases.state import Game

_TIMEKEEPING = (do.Post, do.Pause, do.Resume, do.Outage, do.SeePosts, do.Excuse)
_MOVES = (do.Send, do.Withdraw, do.Cast, do.Request, do.Will)


@dataclass
class Rewind:
    """What an undo would do."""

    snapshot: Snapshot
    game: Game
    kept: list[Entry]
    lost: list[Entry]
    label: str
    same_window: bool


def standing(entries: Sequence[Entry]) -> dict[int, Entry]:
    """The entries that have not been undone, by their place in the record."""
    stack: dict[int, Entry] = {}
    for place, entry in enumerate(entries):
        while entry.undoes is not None and stack and next(reversed(stack)) >= entry.undoes:
            stack.popitem()
        if entry.undoes is None:
            stack[place] = entry
    return stack


async def points(table: Table) -> tuple[list[Snapshot], dict[int, Entry]]:
    """Where the game can go back to: every window's start, and before the last override."""
    entries = standing(await table.entries())
    snapshots = await table.work.host.store.snapshots(table.match.id)
    windows = [one for one in snapshots if one.kind == "window" and one.place - 1 in entries]
    overrides = [one for one in snapshots if one.kind == "override" and one.place in entries]
    return windows + overrides[-1:], entries


def label(table: Table, snapshot: Snapshot, entries: dict[int, Entry]) -> str:
    game, say = snapshot.game, table.say
    if snapshot.kind == "override" and (command := entries[snapshot.place].command):
        return deeds.describe(table, command)
    phase = table.phase_name(game.day, at_night=game.window is not Window.DAY)
    return phase if game.window is Window.DAY else f"{phase} · {say.word(game.window)}"


async def plan(table: Table, kind: str, place: int, *, keep_moves: bool) -> Rewind:
    if table.match.closed:
        raise Refusal("closed-for-good")
    group = await table.work.group(table.match.chat)
    if group.matches.get(table.match.topic or 0) != table.match.id:
        raise Refusal("group-has-moved-on")
    snapshots, entries = await points(table)
    snapshot = next((one for one in snapshots if (one.kind, one.place) == (kind, place)), None)
    if snapshot is None:
        raise Refusal("stale")
    game, kept, lost = snapshot.game.copy(), [], []
    still_open = True
    for entry in [entry for at, entry in entries.items() if at >= place]:
        still_open &= not any(
            event.kind in ("window-opens", "day-closes") for event in entry.events
        )
        is_move = isinstance(entry.command, _MOVES) and entry.by is None
        wanted = isinstance(entry.command, _TIMEKEEPING) or (keep_moves and is_move)
        if entry.command is None:
            continue
        if still_open and wanted and (again := _offer_again(table, game, entry)):
            kept.append(again)
        else:
            lost.append(entry)
    same = table.running and (game.day, game.window) == (table.game.day, table.game.window)
    if game.over:
        raise Refusal("would-end-again")
    _retime(table, game, afresh=not keep_moves, same_window=same)
    return Rewind(snapshot, game, kept, lost, label(table, snapshot, entries), same)


async def rewind(table: Table, rewind: Rewind, by: Account) -> None:
    match, say, old = table.match, table.say, table.game
    game, whole_window = rewind.game, rewind.snapshot.kind == "window" or not rewind.same_window
    public = whole_window or any(entry.seen for entry in rewind.lost)
    if table.running and old.window is Window.DAY and not rewind.same_window:
        table.put_up(boards.day_name(table), final=boards.closed_day_board(table, old.day))
    # The turn only ever grows, so that the buttons of the abandoned future stay dead.
    game.turn = old.turn + whole_window
    match.game, match.consent, match.deeds = game, None, match.deeds + 1
    match.timers.pop("close", None)
    for award in match.awards:
        award.seats, award.votes = [], None

    kind = rewind.snapshot.kind
    deed = say(f"deed-undo-{kind}", what=rewind.label)
    table.record(Entry(table.now, by=by, deed=to_plain(deed), undoes=rewind.snapshot.place))
    for entry in rewind.kept:
        table.record(entry)
    if public:
        told = say("undone-window", phase=table.phase()) if whole_window else say("undone-ruling")
        table.post(f"{told}\n{boards.clock_line(table)}")
        table.put_up(boards.STATUS)
    if game.window is Window.DAY and (public or game.ballots != old.ballots):
        table.put_up(boards.day_name(table))

    touched = {number for entry in rewind.lost for event in entry.events for number in event.seats}
    for seat in game.seats:
        if seat.number in touched or (whole_window and seat.alive):
            table.write_seat(seat, f"{say('undone-for-you')}\n\n{dossier(table, seat)}")
            table.write_seat(seat, panel.panel(table, seat))
    await play.changed(table)


def _offer_again(table: Table, game: Game, entry: Entry) -> Entry | None:
    assert entry.command
    try:
        # It was on time when it was sent, whatever the deadline is without the override.
        events = engine.apply(table.book, game, entry.command, entry.at, sent=0)
    except Refusal:
        return None
    return Entry(entry.at, entry.command, events, seen=entry.seen)


def _retime(table: Table, game: Game, *, afresh: bool, same_window: bool) -> None:
    """The clock goes on from now: a window that is opened again gets time to be played."""
    timer, current, now = game.clock, table.game.clock, table.now
    assert timer and current
    scene = Scene.of(table.book, game, now)
    if timer.paused_at is not None:
        clock.resume(scene)
    timer.blind = current.blind
    timer.missed_posts |= current.blind
    if game.window is not Window.DAY:
        least = now + timetable.least_length(timer.pace, game.window, table.book.ruleset.windows)
    elif afresh:
        least = timetable.unit_end(timer.pace, now, 1)
    else:
        least = timetable.awake(timer.pace, now + timetable.notice(timer.pace))
    undisturbed = same_window and not afresh
    if undisturbed and current.held_until and timer.deadline == current.deadline:
        timer.held_until = current.held_until
    elif timer.deadline <= now or (not undisturbed and timer.deadline < least):
        clock.move_deadline(scene, least)
    if timer.remind_at is not None and timer.remind_at <= now:
        timer.remind_at = None
    if table.game.paused and table.running:
        timer.paused_at = now
