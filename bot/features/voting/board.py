"""A vote's board of ballots and pace (投票帖, 进程帖). It shows only what is public."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from bot.core import hooks
from bot.core.boards import day_name
from bot.core.captions import clock_line, sign, signs, signs_in_vote, tally_line
from bot.core.hooks import Moment
from bot.core.read_only_room import ReadOnlyRoom
from bot.features.voting import feature, trails
from bot.features.voting.buttons import (
    MotionButton,
    OpenMoveButton,
    OwnBallotButton,
    UnvoteButton,
    VoteButton,
)
from bot.store.mail import Button, Screen
from bot.text.layout import fit_to_a_row, fitted, grid, lines, paragraphs
from bot.text.markup import bold
from phases.state import Ballot
from phases.view import View, VoteView

# More rows of names than this would push the day's news off a phone's screen.
_MOST_ROWS_OF_NAMES = 5
_NUMBERS_IN_A_ROW = 6


@feature.board("day")
def draw(room: ReadOnlyRoom, board: str) -> Screen | None:
    is_open = room.running and not room.view().at_night and board == day_name(room)
    return day_board(room) if is_open else None


def day_board(room: ReadOnlyRoom) -> Screen:
    say, view = room.say, room.view()
    vote = view.vote
    assert vote
    named = _seat_buttons(room, view, vote.candidates)
    rows, key = fitted(named), ""
    if len(rows) > _MOST_ROWS_OF_NAMES and not fit_to_a_row(named, 3):
        key = " · ".join(button.label for button in named)
        for number, button in zip(vote.candidates, named, strict=True):
            button.label = signs(room, view.seat(number)) + str(number)
        rows = grid(named, _NUMBERS_IN_A_ROW)
    waiting = list(map(str, vote.not_voted))
    text = paragraphs(
        lines(
            bold(say("ballots-title", phase=room.phase())),
            _night_outs(room, view),
            clock_line(room),
            _needed(room, vote),
        ),
        lines(
            standing(room, view, vote),
            trails.changes(room, vote),
            say("ballots-waiting", seats=say.listed(waiting)) if waiting else "",
        ),
        lines(_legend(room, view), _pace_lines(room, view, vote)),
        key,
    )
    others = _other_rows(room, view, vote, hooks.BALLOT_BOARD_BUTTONS(room), bool(vote.voters))
    return Screen(text, rows + others)


def closed_board(room: ReadOnlyRoom, vote: Moment) -> Screen:
    phase = room.phase_name(vote.day, vote.phase)
    signs_of = partial(signs_in_vote, room, vote)
    view = room.view()
    no_tally = "ballots-called-off" if view.vote_was_called_off else "ballots-none"
    tally = _tally(room, view.counted_ballots, signs_of) or room.say(no_tally)
    return Screen(paragraphs(bold(room.say("ballots-closed", phase=phase)), tally))


def own_rows(room: ReadOnlyRoom, number: int) -> list[list[Button]]:
    """The board's buttons for one seat's private chat."""
    view = room.view(number)
    assert view.vote
    candidates = view.own.candidates
    rows = fitted(_seat_buttons(room, view, candidates or []))
    return rows + _other_rows(room, view, view.vote, [], candidates is not None)


def _seat_buttons(room: ReadOnlyRoom, view: View, numbers: Sequence[int]) -> list[Button]:
    return [
        room.seat_button(one, VoteButton(view.turn, one), sign=signs(room, view.seat(one)))
        for one in numbers
    ]


def _other_rows(
    room: ReadOnlyRoom, view: View, vote: VoteView, extras: list[Button], may_vote: bool
) -> list[list[Button]]:
    say, turn = room.say, view.turn
    ballots = [
        room.button(say("move-abstain"), VoteButton(turn, 0)),
        room.button(say("move-unvote"), UnvoteButton(turn)),
    ]
    if vote.secret:
        ballots.append(room.button(say("button-my-ballot"), OwnBallotButton(turn)))
    moves = [
        room.button(say.move(move), OpenMoveButton(turn, room.book.code(move)))
        for move in vote.open_moves
    ]
    requests = [room.button(say.word(one), MotionButton(turn, one)) for one in vote.motions]
    if any(vote.motions.values()):
        requests.append(room.button(say("button-no-request"), MotionButton(turn, None)))
    return [*fitted(ballots + extras if may_vote else []), *fitted(moves), *fitted(requests)]


def _night_outs(room: ReadOnlyRoom, view: View) -> str:
    """The board pushes the morning's post off a phone's screen, so it repeats the main news."""
    outs = [room.short_label(one.number) for one in view.seats if one.went_out == (view.day, True)]
    return room.say("ballots-night-outs", seats=room.say.listed(outs)) if outs else ""


def _needed(room: ReadOnlyRoom, vote: VoteView) -> str:
    if vote.called_off:
        return room.say("ballots-called-off")
    if not (needed := vote.needed):
        return ""
    closes_early = room.view().phase.vote.settled is not None
    return room.say("ballots-majority" if closes_early else "ballots-needed", count=needed)


def standing(room: ReadOnlyRoom, view: View, vote: VoteView) -> str:
    if vote.secret and vote.turnout:
        return room.say("ballots-secret", count=vote.turnout)
    tally = _tally(room, vote.ballots, lambda number: signs(room, view.seat(number)))
    return tally or room.say("ballots-none")


def _tally(room: ReadOnlyRoom, ballots: Sequence[Ballot], signs_of: Callable[[int], str]) -> str:
    """Voters are in the order of their casting, each with any sign that may bear on its weight."""
    say = room.say
    voters: dict[int | None, list[str]] = defaultdict(list)
    for ballot in ballots:
        marks = signs_of(ballot.voter) + ("🎬" if ballot.proxy else "")
        voters[ballot.target].append(f"{marks}{ballot.voter}")
    abstaining = voters.pop(None, [])
    most = max(map(len, voters.values()), default=0)
    return lines(
        (
            tally_line(room, signs_of(target) + room.short_label(target), own, most)
            for target, own in sorted(voters.items(), key=lambda line: -len(line[1]))
            if target
        ),
        say("ballots-abstaining", seats=say.listed(abstaining)) if abstaining else "",
        say("ballots-by-proxy") if any(ballot.proxy for ballot in ballots) else "",
    )


def _legend(room: ReadOnlyRoom, view: View) -> Iterator[str]:
    say, holders = room.say, defaultdict(list)
    for seat in view.seats:
        for mark in seat.marks if seat.alive else ():
            holders[mark].append(room.short_label(seat.number))
    for mark, seats in holders.items():
        name = say(f"mark-{mark.name}")
        yield say("ballots-mark", sign=sign(room, mark), mark=name, seats=say.listed(seats))


def _pace_lines(room: ReadOnlyRoom, view: View, vote: VoteView) -> Iterator[str]:
    say, clock = room.say, view.clock
    assert clock
    if clock.stage and (view.phase.whole_day or view.phase.lasts == "unit"):
        how = "pace-automatic" if clock.stage == clock.automatic_stage else "pace-passed"
        yield say(how, motion=say.word(f"stage{clock.stage}"))
    if clock.delayed and view.phase.whole_day:
        yield say("pace-passed", motion=say.word("delay"))
    for motion, backers in vote.motions.items():
        count = say("pace-count", count=len(backers), needed=vote.backers_needed)
        if backers:
            count = say("pace-backers", count=count, seats=say.listed(list(map(str, backers))))
        yield say(f"pace-request-{motion}", motion=say.word(motion), count=count)
    if (posts := vote.posts_asked) is not None:
        yield say("lurking-blind") if clock.missed_posts else say("lurking-rule", posts=posts)
