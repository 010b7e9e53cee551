"""Going back: past the last override, or to the start of a phase.

What players sent since a snapshot is offered to the game again, so that undoing the director's
mistake does not lose their moves.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from bot.core import announcements, boards, override_text, play
from bot.core.captions import clock_line
from bot.core.desk_buttons import require_not_closed
from bot.core.read_only_room import ReadOnlyRoom
from bot.core.record import standing_entries
from bot.core.room import Room
from bot.features.desk import undo_amends
from bot.features.moves import panel
from bot.features.moves.role_card import dossier
from bot.features.notifications.after_command import refresh_panels
from bot.features.voting import ticker
from bot.store.mail import Screen
from bot.store.people import Account
from bot.store.record import Entry, Snapshot
from bot.text.layout import lines
from bot.text.markup import to_plain
from phases import Refusal, Scene, Window, engine
from phases import commands as do
from phases.clock import deadlines
from phases.state import Event, Game

_TIMEKEEPING = (do.Post, do.Pause, do.Resume, do.Outage, do.SeePosts, do.PanelsLate)
# With the rulings on them, which are as much work to make again.
_MOVES = (
    *(do.Send, do.Withdraw, do.Cast, do.Unvote, do.Request, do.Will, do.MakeClaim),
    *(do.AddRuling, do.DropRuling),
)
# Substitutes stay in their seats and people stay away, wherever the game goes back to (C12).
_OF_REAL_LIFE = (do.Excuse, do.TakeLeave, do.EndLeave, do.RefuseLeave)
_OF_TIME_PASSING = ("remind-", "held")


@dataclass
class Rewind:
    """What an undo would do."""

    snapshot: Snapshot
    game: Game
    label: str
    same_phase: bool
    kept: list[Entry] = field(default_factory=list)
    lost: list[Entry] = field(default_factory=list)
    news: list[Event] = field(default_factory=list)
    """What comes of kept moves that now turn out otherwise."""
    closers: list[int] = field(default_factory=list)
    """Seats whose moves are not kept, since they would now close the phase on the spot."""

    def words(self, room: ReadOnlyRoom) -> str:
        return room.say(f"action-undo-{self.snapshot.kind}", what=self.label)


async def points(room: Room) -> tuple[list[Snapshot], dict[int, Entry]]:
    """Where the game can go back to: every phase's start, and before the last override."""
    entries = standing_entries(await room.entries())
    snapshots = await room.tx.services.store.snapshots(room.match.id)
    windows = [one for one in snapshots if one.kind == "window" and one.place - 1 in entries]
    overrides = [one for one in snapshots if one.kind == "override" and one.place in entries]
    return windows + overrides[-1:], entries


def label(room: Room, snapshot: Snapshot, entries: dict[int, Entry]) -> str:
    game, say = snapshot.game, room.say
    if snapshot.kind == "override" and (command := entries[snapshot.place].command):
        return override_text.describe(room, command)
    phase = as_if(room, game).phase()
    if game.window in (Window.DAY, Window.NIGHT):
        return phase
    return f"{phase} · {say.word(game.window)}"


def as_if(room: ReadOnlyRoom, game: Game) -> ReadOnlyRoom:
    match = replace(room.match, game=game)
    return ReadOnlyRoom(match, room.library, room.features, room.bot_name, room.now)


def is_same_phase(room: ReadOnlyRoom, game: Game) -> bool:
    """Not by their turns, which an undo moves on."""
    now, phase_of = room.game, room.book.phase_of
    return (game.day, phase_of(game).name) == (now.day, phase_of(now).name)


async def plan(room: Room, kind: str, place: int, *, keep_moves: bool) -> Rewind:
    await _require_undoable(room)
    snapshots, entries = await points(room)
    snapshot = next((one for one in snapshots if (one.kind, one.place) == (kind, place)), None)
    if snapshot is None:
        raise Refusal("stale")
    game = snapshot.game.copy()
    same = room.running and is_same_phase(room, game)
    rewind = Rewind(snapshot, game, label(room, snapshot, entries), same)
    still_open = True
    for at, entry in entries.items():
        if at < place or entry.command is None:
            continue
        if _is_time_passing(entry):
            if same and keep_moves:
                _hold_again(rewind, entry)
            continue
        still_open &= not undo_amends.closes_window(entry)
        is_move = isinstance(entry.command, _MOVES) or _only_gave_cards(rewind.game, entry)
        wanted = isinstance(entry.command, _TIMEKEEPING) or (keep_moves and is_move)
        is_the_mistake = kind == "override" and at == place
        stays = (still_open and wanted) or isinstance(entry.command, _OF_REAL_LIFE)
        if stays and not is_the_mistake:
            _offer_again(room, rewind, entry)
        else:
            rewind.lost.append(entry)
    if rewind.game.over:
        raise Refusal("would-end-again")
    _make_amends(room, rewind, await room.entries(), closed=not still_open, afresh=not keep_moves)
    return rewind


async def rewind(room: Room, rewind: Rewind, by: Account) -> None:
    match, say, old = room.match, room.say, room.game
    game, whole_window = rewind.game, rewind.snapshot.kind == "window" or not rewind.same_phase
    if room.running and old.window is Window.DAY and not rewind.same_phase:
        # Not as a closed day's board, which would show secret ballots.
        voided = Screen(say("day-taken-back", phase=room.phase()))
        room.put_up(boards.day_name(room), final=voided)
    # The turn only ever grows, so that the buttons of the abandoned future stay dead.
    game.turn = old.turn + whole_window
    match.game, match.desk_actions = game, match.desk_actions + 1
    match.consent = None if whole_window else match.consent
    match.timers.pop("close", None)
    await play.take_its_place(room)
    for award in match.awards:
        award.seats, award.votes = [], None

    action = to_plain(rewind.words(room))
    seen = to_plain(_news_for_the_group(room, rewind, whole_window=whole_window)).splitlines()
    room.record(Entry(room.now, by=by, action=action, undoes=rewind.snapshot.place, seen=seen))
    for entry in rewind.kept:
        room.record(entry)
    if seen:
        # After the undo's post, gathered ballots would read as if they still stood.
        await ticker.post_waiting(room)
    _tell(room, rewind, whole_window=whole_window)
    await play.changed(room)


def _tell(room: Room, rewind: Rewind, *, whole_window: bool) -> None:
    """Only those who were told of something hear that it no longer holds."""
    say, game = room.say, room.game
    if told := _news_for_the_group(room, rewind, whole_window=whole_window):
        timed = whole_window and game.window is Window.DAY
        room.post(lines(told, clock_line(room)), timed=timed)
        room.put_up(boards.STATUS)
        if game.window is Window.DAY:
            room.put_up(boards.day_name(room))
    else:
        boards.redraw_boards(room)
    events = [*rewind.news, *(event for entry in rewind.lost for event in entry.events)]
    touched = {number for event in events for number in event.seats}
    for seat in game.seats:
        if seat.number in touched or (whole_window and seat.seems_in_play):
            timed = whole_window and seat.seems_in_play and game.window is not Window.DAY
            room.write_seat(seat.number, f"{say('undone-for-you')}\n\n{dossier(room, seat.number)}")
            room.write_seat(seat.number, panel.panel(room, seat.number), timed=timed)
    refresh_panels(room, touched)


def _news_for_the_group(room: Room, rewind: Rewind, *, whole_window: bool) -> str:
    news = announcements.post(room, rewind.news)
    if whole_window:
        return lines(room.say("undone-window", phase=room.phase()), news)
    has_heard = news or any(entry.seen for entry in rewind.lost)
    return lines(room.say("undone-ruling"), news) if has_heard else ""


async def _require_undoable(room: Room) -> None:
    require_not_closed(room)
    if await room.successor():
        raise Refusal("group-has-moved-on")


def _is_time_passing(entry: Entry) -> bool:
    """A reminder, or the start of a hold: nothing that an undo should take back."""
    return isinstance(entry.command, do.Tick) and all(
        event.kind.startswith(_OF_TIME_PASSING) for event in entry.events
    )


def _only_gave_cards(game: Game, entry: Entry) -> bool:
    """A waiting red fell due, with the window's own close still ahead."""
    return (
        isinstance(entry.command, do.Tick)
        and game.clock is not None
        and entry.at < game.clock.deadline
    )


def _offer_again(room: Room, rewind: Rewind, entry: Entry) -> None:
    assert entry.command
    before = rewind.game if isinstance(entry.command, do.Post) else rewind.game.copy()
    try:
        # It was on time when it was sent, whatever the deadline is without the override.
        events = engine.apply(room.book, rewind.game, entry.command, entry.at, sent=0)
    except Refusal:
        rewind.lost.append(entry)
        return
    ends_by_a_ballot = rewind.game.over and isinstance(entry.command, do.Cast)
    if ends_by_a_ballot or (rewind.game.turn != before.turn and not rewind.game.over):
        # Without the override a ballot may make a majority. That is for its owner to do anew.
        rewind.game = before
        rewind.lost.append(entry)
        if seat := getattr(entry.command, "seat", None):
            rewind.closers.append(seat)
        return
    seen = entry.seen
    if _outcome(events) != _outcome(entry.events):
        rewind.lost.append(entry)
        rewind.news += events
        seen = to_plain(announcements.post(room, events)).splitlines()
    rewind.kept.append(Entry(entry.at, entry.command, events, entry.by, seen=seen))


def _outcome(events: Sequence[Event]) -> list[object]:
    """What people were told. Times are left out, since the undo states the deadline itself."""
    return [
        (one.kind, one.seats, {k: v for k, v in one.details.items() if k not in ("at", "left")})
        for one in events
        if one.audience != "director"
    ]


def _hold_again(rewind: Rewind, entry: Entry) -> None:
    """Not by a `Tick`, which could close a window whose deadline the undo has brought forward."""
    timer = rewind.game.clock
    for event in entry.events:
        if timer and event.kind == "held" and timer.deadline <= entry.at:
            until = event.details["at"]
            assert isinstance(until, float)
            timer.held_until, timer.remind_at = until, None
            rewind.kept.append(entry)


def _make_amends(
    room: Room, rewind: Rewind, record: Sequence[Entry], *, closed: bool, afresh: bool
) -> None:
    scene = Scene.of(room.book, rewind.game, room.now)
    timer, current = deadlines.of(scene), deadlines.of(room.scene)
    timer.pace, timer.blind = current.pace, current.blind
    timer.missed_posts |= current.blind
    quiet_nights = room.match.settings.quiet_nights
    undo_amends.excuse_victims(scene, record, rewind.snapshot.place, quiet_nights=quiet_nights)
    if closed or afresh:
        undo_amends.reopen_window(scene, current, afresh=afresh)
    else:
        undo_amends.continue_window(scene, rewind.snapshot, current, ended=room.game.over)
