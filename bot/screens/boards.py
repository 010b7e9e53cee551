"""The pinned boards: status (状态帖), and each day ballots and pace (投票帖, 进程帖) in one.

Both are public, so they go by who seems alive and by public marks alone.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from bot.screens.lobby import lobby
from bot.screens.view import View, grid, lines, paragraphs
from bot.store.mail import Button, Screen
from bot.words.markup import bold, name, units
from phases import Seat, Timing, Window
from phases.clock import motions
from phases.conduct import lurking
from phases.resolve import ballots
from phases.state import Ballot

LOBBY, STATUS = "lobby", "status"
_MOST_STANDING_UNITS = 2500


def day_name(view: View) -> str:
    return f"day-{view.game.day}"


def draw(view: View, board: str) -> Screen | None:
    """None for a board whose time is past."""
    if board == LOBBY:
        return lobby(view) if view.in_lobby else None
    if view.match.game is None:
        return None
    if board == STATUS:
        return status(view)
    is_open = view.running and view.game.window is Window.DAY and board == day_name(view)
    return day_board(view) if is_open else None


def status(view: View) -> Screen:
    say, game = view.say, view.game
    living = sum(seat.seems_alive for seat in game.seats)
    names = say.listed([name(director.name) for director in view.match.directors])
    text = paragraphs(
        lines(
            bold(say("status-title", ruleset=say("ruleset"), phase=view.phase())),
            clock_line(view),
            say("status-living", living=living, seats=len(game.seats)),
        ),
        lines(_seat_line(view, seat) for seat in game.seats),
        # Behind masks, a change of host would tie his account to the seat that he gave up.
        "" if view.masked and not view.seeing_directors else say("status-directors", names=names),
    )
    if game.over:
        return Screen(text)
    own_seat = Button(say("button-my-seat"), url=view.link("me"))
    extras = [
        view.button(say("button-substitute"), "wait"),
        view.button(say("button-next-game"), "next-game"),
    ]
    return Screen(text, [[own_seat, Button(say("button-rules"), url=view.link("rules"))], extras])


def clock_line(view: View) -> str:
    say, game = view.say, view.game
    clock = game.clock
    if game.over or clock is None:
        return say("status-over")
    if clock.paused_at is not None:
        return say("status-paused", left=say.duration(max(0, clock.deadline - clock.paused_at)))
    if clock.held_until is not None:
        return say("status-held", at=say.time(clock.held_until))
    return say("status-closes", window=say.word(game.window), at=say.time(clock.deadline))


def signs(view: View, seat: Seat) -> str:
    """A seat's public marks."""
    by_day = view.game.window is Window.DAY
    marks = [view.book.marks[mark] for mark in sorted(seat.marks)]
    shown = [m for m in marks if m.public == "always" or (m.public and by_day and seat.alive)]
    return "".join(view.say.maybe(f"mark-{mark.name}.sign") or "🔖" for mark in shown)


def card_signs(seat: Seat) -> str:
    return "".join(sign * count for sign, count in zip("🟦🟨🟥", seat.cards.held, strict=True))


def day_board(view: View) -> Screen:
    say = view.say
    text = paragraphs(
        lines(bold(say("ballots-title", phase=view.phase())), clock_line(view), _needed(view)),
        _standing(view, hidden=view.match.settings.secret_ballots),
        _not_voted(view),
        _legend(view),
        lines(_pace_lines(view)),
    )
    return Screen(text, ballot_rows(view))


def closed_day_board(view: View, day: int) -> Screen:
    title = view.say("ballots-closed", phase=view.phase_name(day, at_night=False))
    return Screen(paragraphs(bold(title), _standing(view, hidden=False)))


def ballot_rows(view: View) -> list[list[Button]]:
    say, scene, day = view.say, view.scene, view.game.day
    rows = []
    if not view.game.vote_called_off:
        candidates = scene.phase.vote.candidates
        # Two voters are enough to cover every seat, since each lacks only itself.
        named = {seat for voter in scene.living[:2] for seat in candidates(scene, voter)}
        rows = grid(
            [
                view.seat_button(seat.number, "vote", day, seat.number, sign=signs(view, seat))
                for seat in scene.living
                if seat in named
            ]
        )
        abstain = view.button(say("move-abstain"), "vote", day, 0)
        rows.append([abstain, view.button(say("move-unvote"), "unvote", day)])
        if view.match.settings.secret_ballots:
            rows.append([view.button(say("button-my-ballot"), "my-ballot", day)])
    in_public = [*view.book.rules, *(mark for mark in view.book.marks.values() if mark.public)]
    moves = {
        move.name
        for holder in in_public
        for move in holder.moves
        if move.timing is Timing.ON_THE_SPOT and not move.params
        if any(move in scene.moves_of(seat) for seat in scene.living)
    }
    rows.append([view.button(say.move(move), "spot", day, move) for move in sorted(moves)])
    offered, clock = motions.on_offer(scene), view.game.clock
    requests = [view.button(say.word(one), "motion", day, one) for one in offered]
    if clock and any(motions.backers(clock, one) for one in offered):
        requests.append(view.button(say("button-no-request"), "motion", day, ""))
    rows += grid(requests, 2)
    return [row for row in rows if row]


def _seat_line(view: View, seat: Seat) -> str:
    say, game = view.say, view.game
    label = " ".join(filter(None, [view.label(seat.number), signs(view, seat), card_signs(seat)]))
    if game.over or (not seat.seems_alive and game.options["reveal"]):
        label = say("status-seat-role", seat=label, role=say.role(seat.role))
    return ("🙂 " if seat.seems_alive else "💀 ") + label


def _needed(view: View) -> str:
    say, scene = view.say, view.scene
    if view.game.vote_called_off:
        return say("ballots-called-off")
    needed = scene.phase.vote.needed
    # Where the line depends on the ballots cast, it would give secret ones away.
    if needed is None or (
        view.match.settings.secret_ballots and "cast" in view.game.options.values()
    ):
        return ""
    return say("ballots-needed", count=count) if (count := needed(scene)) else ""


def _standing(view: View, *, hidden: bool) -> str:
    say, cast = view.say, view.game.ballots
    if hidden and (turnout := ballots.turnout(view.scene)):
        return say("ballots-secret", count=turnout)
    if not cast:
        return say("ballots-none")
    on: dict[int | None, list[Ballot]] = defaultdict(list)
    for ballot in cast:
        on[ballot.target].append(ballot)
    totals = [
        say("ballots-total", seat=_signed(view, target), count=len(own))
        for target, own in sorted(on.items(), key=lambda entry: -len(entry[1]))
        if target
    ]
    title = bold(say("ballots-in-order"))
    named = [_ballot_line(view, ballot, partial(_signed, view), say.seat) for ballot in cast]
    if units(text := paragraphs(lines(totals), lines(title, named))) <= _MOST_STANDING_UNITS:
        return text
    # A board is one message, so with many long names it makes do with numbers.
    return paragraphs(lines(totals), lines(title, (_ballot_line(view, b, str, str) for b in cast)))


def _ballot_line(
    view: View, ballot: Ballot, voter: Callable[[int], str], target: Callable[[int], str]
) -> str:
    choice = target(ballot.target) if ballot.target else view.say("move-abstain")
    line = f"{voter(ballot.voter)} → {choice}"
    # The sign comes first, where no name can stand.
    return f"🎬 {line}{view.say('ballots-proxy')}" if ballot.proxy else line


def _signed(view: View, number: int) -> str:
    return f"{view.label(number)} {signs(view, view.game.seat(number))}".strip()


def _not_voted(view: View) -> str:
    # When a seat goes out, those who come back onto this list are those who had voted for it.
    if view.match.settings.secret_ballots:
        return ""
    silent = [str(seat.number) for seat in ballots.not_voted(view.scene)]
    return view.say("ballots-waiting", seats=view.say.listed(silent)) if silent else ""


def _legend(view: View) -> str:
    say = view.say
    return lines(
        say(
            "ballots-mark",
            sign=say.maybe(f"mark-{mark.name}.sign") or "🔖",
            mark=say(f"mark-{mark.name}"),
            seats=say.seats([seat.number for seat in holders]),
        )
        for mark in view.book.marks.values()
        if mark.public and (holders := view.scene.holding(mark))
    )


def _pace_lines(view: View) -> list[str]:
    say, scene, clock = view.say, view.scene, view.game.clock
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
            say("lurking-blind") if blind else say("lurking-rule", posts=lurking.POSTS_OWED)
        )
    return [bold(say("pace-title")), *rows] if rows else []
