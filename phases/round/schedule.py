"""The round of windows: what happens as each one closes and the next one opens."""

from phases.clock import deadlines, motions
from phases.conduct import cards
from phases.declare.hooks import (
    DawnOpens,
    DayCloses,
    DayEnds,
    DayOpens,
    LateOpens,
    Muster,
    NightEnds,
)
from phases.declare.scene import Scene
from phases.resolve import ballots, orders, outs, steps
from phases.resolve.offers import owed
from phases.state import Window

# The windows whose closing gives a result worth a look before it goes out.
_HELD = (Window.DAY, Window.NIGHT, Window.LATE)


def tick(scene: Scene) -> None:
    """Closes one window at most, however late it is (C9)."""
    game, now, timer = scene.game, scene.run.now, deadlines.of(scene)
    if game.paused:
        return
    cards.give_held(scene, dusk_closes=False)
    if game.over:
        return
    if now < timer.deadline:
        if timer.remind_at is not None and now >= timer.remind_at:
            timer.remind_at = None
            _remind(scene)
    elif timer.held_until is None and timer.pace.hold and game.window in _HELD:
        timer.held_until, timer.remind_at = deadlines.by_itself(scene, now + timer.pace.hold), None
        scene.announce("held", at=float(timer.held_until))
    elif now >= (timer.held_until or 0):
        close(scene)


def close(scene: Scene) -> None:
    game, windows = scene.game, scene.book.ruleset.windows
    scene.run.clause = ""
    if game.window is Window.DAY:
        _close_day(scene)
    elif game.window is Window.DAWN:
        _close_dawn(scene)
    else:
        if game.window is Window.DUSK:
            _end_day_at_dusk(scene)
            cards.give_held(scene, dusk_closes=True)
            if game.over:
                return
        # A waiting red may have fallen a moment ago, in this same command.
        orders.drop_void_orders(scene)
        steps.run_window(scene)
        following = windows[windows.index(game.window) + 1]
        if following is Window.DAWN:
            scene.fire(NightEnds())
            outs.make_final(scene)
            outs.test_victory(scene)
        if not game.over:
            _open(scene, following)


def open_day(scene: Scene) -> None:
    game = scene.game
    game.window, game.ballots, game.vote_called_off = Window.DAY, [], False
    game.lapsed_voters = []
    game.turn += 1
    for seat in game.seats:
        seat.posts, seat.spared = 0, False
    # Whoever fell as the dawn closed gets no more time than the others, which would show why (M5).
    outs.read_wills(scene)
    outs.release(scene, "all")
    scene.fire(DayOpens())
    scene.fire(Muster())
    if game.clock:
        motions.begin_day(scene)
        deadlines.open_window(scene)
    scene.announce("window-opens", window="day")


def _close_day(scene: Scene) -> None:
    game = scene.game
    faults = cards.lurkers(scene)
    ballots.drop_void_ballots(scene)
    scene.announce("day-closes")
    ballots.count(scene)
    exiled = outs.make_final(scene)
    if game.day and not exiled:
        scene.announce("nobody-exiled")
    outs.announce(scene, exiled)
    scene.fire(DayCloses())
    for seat in game.seats:
        seat.spared = seat.excused = False
    outs.test_victory(scene)
    windows = scene.book.ruleset.windows
    if not game.over and (game.clock is None or Window.DUSK not in windows):
        _end_day(scene)
    if not game.over:
        cards.card_lurkers(scene, {seat: found for seat, found in faults.items() if seat.alive})
        game.day += 1
        _open(scene, windows[0])


def _end_day(scene: Scene) -> None:
    outs.settle(scene, outs.parting(scene))
    if not scene.game.over:
        scene.fire(DayEnds())


def _end_day_at_dusk(scene: Scene) -> None:
    """Parting blows wait for dusk to close, and still belong to the day, as they do in a script."""
    game = scene.game
    game.day, game.window = game.day - 1, Window.DAY
    _end_day(scene)
    game.day, game.window = game.day + 1, Window.DUSK


def _close_dawn(scene: Scene) -> None:
    outs.release_cards(scene)
    if not any(
        seat.out and seat.out.at_night and seat.out.day == scene.game.day for seat in scene.seats
    ):
        scene.announce("peaceful-night")
    outs.settle(scene, outs.parting(scene))
    if not scene.game.over:
        open_day(scene)


def _open(scene: Scene, window: Window) -> None:
    game = scene.game
    game.window = window
    game.turn += 1
    scene.run.clause = ""
    if game.clock:
        deadlines.open_window(scene)
    if window is scene.book.ruleset.windows[0]:
        scene.fire(Muster())
    if window is Window.LATE:
        scene.fire(LateOpens())
    elif window is Window.DAWN:
        outs.release(scene, "seats")
        scene.fire(DawnOpens())
    orders.send_drafts(scene, window)
    scene.announce("window-opens", window=str(window))


def _remind(scene: Scene) -> None:
    deadline = float(deadlines.of(scene).deadline)
    silent = ballots.not_voted(scene)
    for seat in scene.living:
        if scene.at_night:
            for move in {move.skill: move for move in reversed(owed(scene, seat))}.values():
                scene.notify(seat, "remind-move", move=move.name, at=deadline)
        elif cards.posts_owed(scene, seat):
            ballot = "owed" if seat in silent else "in"
            owing = {"posts": seat.posts, "least": cards.POSTS_OWED}
            scene.notify(seat, "remind-posts", **owing, ballot=ballot, at=deadline)
        elif seat in silent:
            scene.notify(seat, "remind-ballot", at=deadline)
