"""A player's leave, during which he gets no lurking cards (C12)."""

from phases.clock import deadlines, timetable
from phases.declare.scene import Scene
from phases.refusal import Refusal
from phases.state import Seat

MOST_DAYS = 14


def take(scene: Scene, seat: Seat, until: float) -> None:
    deadlines.of(scene)
    if not seat.seems_alive:
        raise Refusal("you-are-out")
    if not 0 < until - scene.run.now <= MOST_DAYS * 24 * timetable.HOUR:
        raise Refusal("bad-leave", most=MOST_DAYS)
    seat.away_until = until
    scene.announce("on-leave", seat=seat, at=float(until))


def end(scene: Scene, seat: Seat) -> None:
    if not is_away(scene, seat):
        raise Refusal("not-on-leave", seat=seat)
    seat.away_until = scene.run.now
    scene.announce("back-from-leave", seat=seat)


def refuse(scene: Scene, seat: Seat) -> None:
    """The leave is as if never taken, so it does not excuse the open day."""
    if not covers_today(scene, seat):
        raise Refusal("not-on-leave", seat=seat)
    seat.away_until = 0
    scene.announce("leave-refused", seat=seat)


def is_away(scene: Scene, seat: Seat) -> bool:
    return seat.away_until > scene.run.now


def covers_today(scene: Scene, seat: Seat) -> bool:
    """Leave for any part of a day excuses all of it."""
    clock = scene.game.clock
    return clock is not None and seat.away_until > clock.opened
