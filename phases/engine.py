"""The one way in: a game and a command give events, or a refusal that changes nothing."""

from collections.abc import Callable, Mapping, Sequence
from typing import assert_never

from phases import commands as do
from phases.clock import deadlines, motions, timetable
from phases.conduct import cards, leave, lurking
from phases.declare.hooks import Briefing, Dealt, Review, Shifted
from phases.declare.scene import Scene
from phases.lots import Lots
from phases.refusal import Refusal
from phases.resolve import ballots, claims, orders, overrides, partings, result, rulings
from phases.resolve.offers import seat_numbered
from phases.round import schedule
from phases.rulebook import Rulebook
from phases.state import Clock, Event, Game, Pace, Seat, Value

LONGEST_WILL = 1000

_ONLY_WORDS = do.Post, do.Will, do.MakeClaim
_ONLY_A_BALLOT = do.Cast, do.Unvote, do.Request
_DUE_BY_THE_DEADLINE = do.Cast, do.Unvote, do.Send, do.Withdraw, do.Request, do.Post


def deal(
    book: Rulebook,
    roles: Sequence[str],
    *,
    seed: int,
    options: Mapping[str, Value] | None = None,
    pace: Pace | None = None,
    now: float = 0,
    hand: Sequence[str] | None = None,
) -> tuple[Game, list[Event]]:
    """Begin a game with these roles in seat order. Without a pace it has no clock."""
    for_pace = {"lurking": False} if pace and timetable.is_live(pace) else {}  # C12
    scene = _seat(book, roles, seed, {**for_pace, **(options or {})}, now)
    if book.ruleset.winner(scene):
        raise Refusal("table-already-won")
    scene.game.clock = Clock(pace) if pace else None
    scene.fire(Dealt(hand))
    scene.fire(Shifted())
    schedule.begin(scene)
    return scene.game, scene.run.events


def review(book: Rulebook, roles: Sequence[str]) -> list[Event]:
    """What the director should know about a line-up. Refuses one that the rules forbid."""
    book.check_table(roles)
    return _seat(book, book.deal(roles, Lots(0))[0], 0, {}, 0).fire(Review()).run.events


def apply(
    book: Rulebook, game: Game, command: do.Command, now: float = 0, sent: float | None = None
) -> list[Event]:
    """Change the game by a command. `sent` is when a player sent it, if that was before `now`."""
    if game.over:
        raise Refusal("game-over")
    scene = Scene.of(book, game, now)
    if _is_late(game, command, now if sent is None else sent):
        raise Refusal("late")
    voids_nothing = isinstance(command, _ONLY_WORDS) or _is_a_nights_reminder(scene, command)
    _dispatch(scene, command)
    scene.run.clause = ""
    if not (game.over or voids_nothing):
        _follow_through(scene, only_a_ballot=isinstance(command, _ONLY_A_BALLOT))
    return scene.run.events


def _is_a_nights_reminder(scene: Scene, command: do.Command) -> bool:
    game = scene.game
    if not (isinstance(command, do.Tick) and game.clock):
        return False
    return scene.at_night and scene.run.now < game.clock.deadline and not game.held_cards


def _follow_through(scene: Scene, *, only_a_ballot: bool) -> None:
    """Whatever a command has made void is dropped, and a day that it has decided closes."""
    game, turn = scene.game, scene.game.turn
    if not scene.at_night:
        if not only_a_ballot:
            ballots.drop_void_ballots(scene)
        schedule.close_early_if_due(scene)
    if game.over:
        return
    if game.turn != turn or not only_a_ballot:
        orders.drop_plans_on_the_out(scene)
    if scene.at_night:
        orders.drop_void_orders(scene)
    elif game.clock:
        motions.review(scene)


def preview(
    book: Rulebook,
    game: Game,
    now: float,
    before_close: Callable[[Game], list[Event]] = lambda _: [],
) -> list[Event]:
    """The vote, or the rest of the night, as it would go if nothing more were sent.

    `before_close` may play on the copy of the game before each of its windows is closed.
    """
    copy, events = game.copy(), []
    is_night = schedule.night_awaits_its_outs(Scene.of(book, game))
    while True:
        events += before_close(copy)
        events += [] if copy.over else _run_out(book, copy, now)
        if copy.over or not (is_night and schedule.night_awaits_its_outs(Scene.of(book, copy))):
            return events + parting_blows(book, copy, now)


def parting_blows(book: Rulebook, game: Game, now: float) -> list[Event]:
    """What the standing orders of the seats that have just gone out would do, as they stand."""
    scene = Scene.of(book, game.copy(), now)
    if not game.over and (seats := partings.awaited(scene)):
        partings.settle(scene, seats)
    return scene.run.events


def briefing(book: Rulebook, game: Game, seat: Seat) -> list[Event]:
    """What a seat knows by its role, beyond its team and what it was told."""
    return Scene.of(book, game).fire(Briefing(seat)).facts


def _run_out(book: Rulebook, game: Game, now: float) -> list[Event]:
    """Close the window, after the waiting reds that its time would bring (C12)."""
    if game.clock is None or not game.held_cards:
        return apply(book, game, do.Close(), now)
    scene = Scene.of(book, game, max(now, game.clock.held_until or game.clock.deadline))
    cards.give_held(scene, dusk_closes=False)
    return scene.run.events + ([] if game.over else apply(book, game, do.Close(), scene.run.now))


def _seat(
    book: Rulebook, roles: Sequence[str], seed: int, options: Mapping[str, Value], now: float
) -> Scene:
    book.check_seats(roles)
    for name, value in options.items():
        if name not in book.options or not book.options[name].allows(value):
            raise Refusal("bad-option", typed=f"{name}={value}")
    # Every value is stored, so that a default changed by a later release cannot change this game.
    settled = {name: options.get(name, option.default) for name, option in book.options.items()}
    seats = [Seat(number, name, "") for number, name in enumerate(roles, 1)]
    scene = Scene.of(book, Game(book.name, settled, seed, seats, setup=book.setup), now)
    for seat in seats:
        scene.become(seat, book.roles[seat.role])
    return scene


def _is_late(game: Game, command: do.Command, sent: float) -> bool:
    timer = game.clock
    if timer is None or not isinstance(command, _DUE_BY_THE_DEADLINE):
        return False
    if getattr(command, "proxy", False):
        return False
    # It was meant for the vote before. Telegram's dates are whole seconds.
    if game.counted and isinstance(command, do.Cast | do.Unvote) and 0 < sent < timer.opened - 1:
        return True
    return not timer.pace.untimed and min(sent, timer.paused_at or sent) > timer.deadline


def _dispatch(scene: Scene, command: do.Command) -> None:
    """The commonest come first."""
    game = scene.game
    match command:
        case do.Cast():
            ballots.cast(scene, seat_numbered(scene, command.seat), command)
        case do.Unvote():
            ballots.take_back(scene, seat_numbered(scene, command.seat))
        case do.Send():
            orders.send(scene, seat_numbered(scene, command.seat), command)
        case do.Tick():
            schedule.tick(scene)
        case do.Close():
            if command.turn not in (None, game.turn):
                raise Refusal("window-closed")
            schedule.close(scene)
        case do.Withdraw():
            orders.withdraw(scene, seat_numbered(scene, command.seat), command)
        case do.Request():
            motions.request(scene, seat_numbered(scene, command.seat), command.motion)
        case do.Will():
            _write_will(scene, seat_numbered(scene, command.seat), command)
        case do.MakeClaim():
            claims.make(scene, seat_numbered(scene, command.seat), command)
        case do.Post():
            if scene.at_night:
                raise Refusal("no-posts-at-night")
            seat_numbered(scene, command.seat).posts += 1
        case do.TakeLeave():
            leave.take(scene, seat_numbered(scene, command.seat), command.until)
        case do.EndLeave():
            leave.end(scene, seat_numbered(scene, command.seat))
        case do.RefuseLeave():
            leave.refuse(scene, seat_numbered(scene, command.seat))
        case do.Pause():
            deadlines.pause(scene, command.at)
        case do.Resume():
            deadlines.resume(scene)
        case do.Extend():
            deadlines.extend(scene, command.seconds)
        case do.SetDeadline():
            deadlines.reschedule(scene, command.at)
        case do.Outage():
            deadlines.recover(scene, command)
        case do.PanelsLate():
            if command.turn != game.turn:
                raise Refusal("window-closed")
            deadlines.allow_for_late_panels(scene, command.since)
        case do.SeePosts():
            timer = deadlines.of(scene)
            timer.blind = not command.can
            timer.missed_posts |= timer.blind
        case do.GiveCard():
            cards.give(scene, seat_numbered(scene, command.seat), command.colour, command.reason)
        case do.CardLurker():
            lurking.card(scene, seat_numbered(scene, command.seat), command.fault)
        case do.TakeCard():
            cards.take_back(scene, seat_numbered(scene, command.seat), command.colour)
        case do.RuleOnCard():
            cards.rule_on(scene, seat_numbered(scene, command.seat), grant=command.give)
        case do.RuleOnMotion():
            motions.rule_on(scene, command.motion, grant=command.grant)
        case do.ClearBallot():
            ballots.clear(scene, seat_numbered(scene, command.seat))
        case do.AddRuling():
            rulings.add(scene, command)
        case do.DropRuling():
            rulings.drop(scene, command)
        case do.Excuse():
            seat_numbered(scene, command.seat).excused = True
        case do.End():
            if command.winner not in (None, *scene.book.ruleset.results):
                raise Refusal("unknown-camp", typed=str(command.winner))
            result.end(scene, command.winner)
        case (
            do.Spare()
            | do.PutOut()
            | do.BringBack()
            | do.SetRole()
            | do.SetCamp()
            | do.SetUses()
            | do.SetMark()
        ):
            overrides.override(scene, command)
        case _:
            assert_never(command)


def _write_will(scene: Scene, seat: Seat, command: do.Will) -> None:
    if not seat.alive and seat.last_words != "due":
        raise Refusal("no-last-words")
    if len(command.text) > LONGEST_WILL:
        raise Refusal("too-long", count=len(command.text), most=LONGEST_WILL)
    seat.will = command.text
    if command.proxy:
        scene.notify(seat, "by-proxy", seat=seat)
    if command.text:
        scene.notify(seat, "will-taken", text=command.text)
    else:
        scene.notify(seat, "will-waived")
