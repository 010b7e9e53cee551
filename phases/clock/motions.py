"""Acceleration and delay (C3 to C6)."""

from phases.clock import deadlines, timetable
from phases.declare.scene import Scene
from phases.refusal import Refusal
from phases.resolve import ballots
from phases.state import Clock, Motion, Seat

MOTIONS: tuple[Motion, ...] = ("stage1", "stage2", "delay")


def begin_day(scene: Scene) -> None:
    clock = deadlines.of(scene)
    living, half = len(scene.living), len(scene.seats) // 2
    automatic = 2 if living <= half // 2 else 1 if living <= half else 0
    clock.stage = clock.automatic_stage = max(automatic, clock.automatic_stage)
    clock.delayed, clock.requests, clock.vetoed = False, {}, []


def begin_poll(scene: Scene) -> None:
    """A vote that is no day starts with no stage, and the day's motions are not its own."""
    if _has_motions(scene):
        clock = deadlines.of(scene)
        clock.stage, clock.delayed, clock.requests, clock.vetoed = 0, False, {}, []


def of_the_phase(scene: Scene) -> tuple[Motion, ...]:
    """An election is too short to shorten, but the table may agree to close it on full ballots."""
    phase = scene.phase
    if phase.whole_day:
        return MOTIONS if phase.lasts is None else ()
    return ("stage2",) if phase.lasts == "unit" and not scene.at_night else ()


def needed(scene: Scene) -> int:
    return (len(scene.living) + 1) // 2


def backers(clock: Clock, motion: Motion) -> list[int]:
    counted = ("stage1", "stage2") if motion == "stage1" else (motion,)
    return [seat for seat, request in clock.requests.items() if request in counted]


def on_offer(scene: Scene) -> list[Motion]:
    clock = deadlines.of(scene)
    return [one for one in MOTIONS if one not in clock.vetoed and would_matter(scene, one)]


def would_matter(scene: Scene, motion: Motion) -> bool:
    clock = deadlines.of(scene)
    if not _has_motions(scene) or motion not in of_the_phase(scene):
        return False
    if motion == "delay":
        undoes = clock.stage == 2 or (clock.stage == 1 and bool(scene.option("lurking")))
        return not clock.delayed and (undoes or _delayed_end(scene) > clock.day_end)
    shortens = clock.stage == 0 and _accelerated_end(scene) < clock.day_end
    return shortens or (motion == "stage2" and clock.stage < 2 and not clock.delayed)


def request(scene: Scene, seat: Seat, motion: Motion | None) -> None:
    clock = deadlines.of(scene)
    _require_motions(scene)
    if not seat.alive:
        raise Refusal("you-are-out")
    if motion is None:
        if clock.requests.pop(seat.number, None) is None:
            raise Refusal("nothing-to-withdraw")
        scene.notify(seat, "request-withdrawn")
        return
    if motion not in on_offer(scene):
        raise Refusal("vetoed" if motion in clock.vetoed else "idle-motion", motion=motion)
    earlier = clock.requests.get(seat.number)
    clock.requests[seat.number] = motion
    replaced = {"replaced": earlier} if earlier in on_offer(scene) and earlier != motion else {}
    scene.notify(seat, "request-taken", motion=motion, **replaced)


def rule_on(scene: Scene, motion: Motion, *, grant: bool) -> None:
    """The director grants a motion, or vetoes it for the day even if it has passed."""
    clock = deadlines.of(scene)
    _require_motions(scene)
    if motion not in of_the_phase(scene):
        raise Refusal("idle-motion", motion=motion)
    if grant:
        if not would_matter(scene, motion):
            raise Refusal("idle-motion", motion=motion)
        clock.vetoed = [other for other in clock.vetoed if other != motion]
        _pass(scene, motion)
        return
    if motion in clock.vetoed:
        raise Refusal("vetoed", motion=motion)
    struck: list[Motion] = ["stage1", "stage2"] if motion == "stage1" else [motion]
    clock.vetoed = list(dict.fromkeys(clock.vetoed + struck))
    clock.requests = {seat: one for seat, one in clock.requests.items() if one not in struck}
    before = clock.stage, clock.delayed
    if motion == "delay":
        clock.delayed = False
    else:
        clock.stage = min(clock.stage, 0 if motion == "stage1" else 1)
    if (clock.stage, clock.delayed) != before:
        is_one_unit = clock.stage > 0 or not scene.phase.whole_day
        clock.day_end = _end_with_notice(scene, delayed=clock.delayed, accelerated=is_one_unit)
        _retime(scene)
    scene.announce("motion-vetoed", motion=motion, at=float(clock.deadline))


def review(scene: Scene) -> None:
    """Count the requests again, and start or stop stage 2's countdown."""
    clock = deadlines.of(scene)
    if clock.held_until is not None or not _has_motions(scene):
        return
    if clock.requests:
        clock.requests = {n: one for n, one in clock.requests.items() if scene.game.seat(n).alive}
        # A delay can give a stage 1 something to change, so it is counted first.
        for motion in reversed(MOTIONS):
            enough = len(backers(clock, motion)) >= needed(scene)
            if enough and motion in on_offer(scene):
                _pass(scene, motion)
    closing = clock.stage == 2 and not clock.delayed and not ballots.not_voted(scene)
    if closing and clock.countdown is None:
        end = deadlines.present(scene) + timetable.countdown(clock.pace)
        clock.countdown = timetable.awake(clock.pace, end)
        _retime(scene)
        scene.announce("countdown", at=float(clock.deadline))
    elif not closing and clock.countdown is not None:
        clock.countdown = None
        _retime(scene)
        scene.announce("countdown-stopped", at=float(clock.deadline))


def _has_motions(scene: Scene) -> bool:
    return not deadlines.of(scene).pace.untimed and bool(of_the_phase(scene))


def _require_motions(scene: Scene) -> None:
    if not _has_motions(scene):
        raise Refusal("no-motion-at-night" if scene.at_night else "fixed-length")


def _pass(scene: Scene, motion: Motion) -> None:
    clock = deadlines.of(scene)
    if motion == "delay":
        clock.day_end, clock.countdown = _delayed_end(scene), None
        clock.delayed = True
    else:
        if clock.stage == 0:
            clock.day_end = _accelerated_end(scene)
        clock.stage = 2 if motion == "stage2" else 1
    _retime(scene)
    scene.announce("motion-passed", motion=motion, at=float(clock.deadline))


def _retime(scene: Scene) -> None:
    clock = deadlines.of(scene)
    deadline = min(clock.day_end, clock.countdown or clock.day_end)
    if deadline != clock.deadline:
        deadlines.set_deadline(scene, deadline)


def _accelerated_end(scene: Scene) -> float:
    clock = deadlines.of(scene)
    if deadlines.planned_end(clock, delayed=clock.delayed, accelerated=True) <= deadlines.present(
        scene
    ):
        return clock.day_end
    return min(clock.day_end, _end_with_notice(scene, delayed=clock.delayed, accelerated=True))


def _delayed_end(scene: Scene) -> float:
    clock = deadlines.of(scene)
    planned = deadlines.planned_end(clock, delayed=True, accelerated=clock.stage > 0)
    if planned <= clock.day_end:
        return clock.day_end
    return _end_with_notice(scene, delayed=True, accelerated=clock.stage > 0)


def _end_with_notice(scene: Scene, *, delayed: bool, accelerated: bool) -> float:
    clock = deadlines.of(scene)
    soonest = timetable.awake(clock.pace, deadlines.present(scene) + timetable.notice(clock.pace))
    return max(soonest, deadlines.planned_end(clock, delayed=delayed, accelerated=accelerated))
