"""The day's board of ballots and pace (投票帖, 进程帖). It shows only what is public."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from bot.core.boards import day_name
from bot.core.captions import clock_line, signs
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.voting import SECRET_BALLOTS, feature
from bot.features.voting.buttons import (
    MotionButton,
    OwnBallotButton,
    SpotButton,
    UnvoteButton,
    VoteButton,
)
from bot.store.mail import Button, Screen
from bot.text.layout import grid, lines, paragraphs
from bot.text.markup import bold, units
from phases import Timing, Window
from phases.clock import motions
from phases.conduct import lurking
from phases.resolve import ballots
from phases.state import Ballot

_MOST_STANDING_UNITS = 2500


@feature.board("day")
def draw(room: ReadOnlyRoom, board: str) -> Screen | None:
    is_open = room.running and room.game.window is Window.DAY and board == day_name(room)
    return day_board(room) if is_open else None


def day_board(room: ReadOnlyRoom) -> Screen:
    say = room.say
    text = paragraphs(
        lines(bold(say("ballots-title", phase=room.phase())), clock_line(room), _needed(room)),
        _standing(room, hidden=SECRET_BALLOTS.of(room.match.settings)),
        _not_voted(room),
        _legend(room),
        lines(_pace_lines(room)),
    )
    return Screen(text, ballot_rows(room))


def closed_day_board(room: ReadOnlyRoom, day: int) -> Screen:
    title = room.say("ballots-closed", phase=room.phase_name(day, at_night=False))
    return Screen(paragraphs(bold(title), _standing(room, hidden=False)))


def ballot_rows(room: ReadOnlyRoom) -> list[list[Button]]:
    say, scene, day = room.say, room.scene, room.game.day
    rows = []
    if not room.game.vote_called_off:
        candidates = scene.phase.vote.candidates
        # Two voters are enough to cover every seat, since each lacks only itself.
        named = {seat for voter in scene.living[:2] for seat in candidates(scene, voter)}
        rows = grid(
            [
                room.seat_button(seat.number, VoteButton(day, seat.number), sign=signs(room, seat))
                for seat in scene.living
                if seat in named
            ]
        )
        abstain = room.button(say("move-abstain"), VoteButton(day, 0))
        rows.append([abstain, room.button(say("move-unvote"), UnvoteButton(day))])
        if SECRET_BALLOTS.of(room.match.settings):
            rows.append([room.button(say("button-my-ballot"), OwnBallotButton(day))])
    in_public = [*room.book.rules, *(mark for mark in room.book.marks.values() if mark.public)]
    moves = {
        move.name
        for holder in in_public
        for move in holder.moves
        if move.timing is Timing.ON_THE_SPOT and not move.params
        if any(move in scene.moves_of(seat) for seat in scene.living)
    }
    rows.append([room.button(say.move(move), SpotButton(day, move)) for move in sorted(moves)])
    offered, clock = motions.on_offer(scene), room.game.clock
    requests = [room.button(say.word(one), MotionButton(day, one)) for one in offered]
    if clock and any(motions.backers(clock, one) for one in offered):
        requests.append(room.button(say("button-no-request"), MotionButton(day, None)))
    rows += grid(requests, 2)
    return [row for row in rows if row]


def _needed(room: ReadOnlyRoom) -> str:
    say, scene = room.say, room.scene
    if room.game.vote_called_off:
        return say("ballots-called-off")
    needed = scene.phase.vote.needed
    # Where the line depends on the ballots cast, it would give secret ones away.
    if needed is None or (
        SECRET_BALLOTS.of(room.match.settings) and "cast" in room.game.options.values()
    ):
        return ""
    return say("ballots-needed", count=count) if (count := needed(scene)) else ""


def _standing(room: ReadOnlyRoom, *, hidden: bool) -> str:
    say, cast = room.say, room.game.ballots
    if hidden and (turnout := ballots.turnout(room.scene)):
        return say("ballots-secret", count=turnout)
    if not cast:
        return say("ballots-none")
    on: dict[int | None, list[Ballot]] = defaultdict(list)
    for ballot in cast:
        on[ballot.target].append(ballot)
    totals = [
        say("ballots-total", seat=_signed(room, target), count=len(own))
        for target, own in sorted(on.items(), key=lambda entry: -len(entry[1]))
        if target
    ]
    title = bold(say("ballots-in-order"))
    named = [_ballot_line(room, ballot, partial(_signed, room), say.seat) for ballot in cast]
    if units(text := paragraphs(lines(totals), lines(title, named))) <= _MOST_STANDING_UNITS:
        return text
    # A board is one message, so with many long names it makes do with numbers.
    return paragraphs(lines(totals), lines(title, (_ballot_line(room, b, str, str) for b in cast)))


def _ballot_line(
    room: ReadOnlyRoom, ballot: Ballot, voter: Callable[[int], str], target: Callable[[int], str]
) -> str:
    choice = target(ballot.target) if ballot.target else room.say("move-abstain")
    line = f"{voter(ballot.voter)} → {choice}"
    # The sign comes first, where no name can stand.
    return f"🎬 {line}{room.say('ballots-proxy')}" if ballot.proxy else line


def _signed(room: ReadOnlyRoom, number: int) -> str:
    return f"{room.label(number)} {signs(room, room.game.seat(number))}".strip()


def _not_voted(room: ReadOnlyRoom) -> str:
    # When a seat goes out, those who come back onto this list are those who had voted for it.
    if SECRET_BALLOTS.of(room.match.settings):
        return ""
    silent = [str(seat.number) for seat in ballots.not_voted(room.scene)]
    return room.say("ballots-waiting", seats=room.say.listed(silent)) if silent else ""


def _legend(room: ReadOnlyRoom) -> str:
    say = room.say
    return lines(
        say(
            "ballots-mark",
            sign=say.maybe(f"mark-{mark.name}.sign") or "🔖",
            mark=say(f"mark-{mark.name}"),
            seats=say.seats([seat.number for seat in holders]),
        )
        for mark in room.book.marks.values()
        if mark.public and (holders := room.scene.holding(mark))
    )


def _pace_lines(room: ReadOnlyRoom) -> list[str]:
    say, scene, clock = room.say, room.scene, room.game.clock
    assert clock
    rows = []
    if clock.stage:
        stage = say.word(f"stage{clock.stage}")
        automatic = clock.stage == clock.automatic_stage
        rows.append(
            say("pace-automatic", motion=stage) if automatic else say("pace-passed", motion=stage)
        )
    if clock.delayed:
        rows.append(say("pace-passed", motion=say.word("delay")))
    for motion in motions.on_offer(scene):
        backers = [str(number) for number in motions.backers(clock, motion)]
        row = say(
            "pace-count", motion=say.word(motion), count=len(backers), needed=motions.needed(scene)
        )
        rows.append(say("pace-backers", count=row, seats=say.listed(backers)) if backers else row)
    if lurking.applies(scene):
        blind = clock.missed_posts
        rows.append(
            say("lurking-blind") if blind else say("lurking-rule", posts=lurking.posts_asked(scene))
        )
    return [bold(say("pace-title")), *rows] if rows else []
