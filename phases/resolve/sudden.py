"""Outs in the middle of a phase: by an instant move, a red card or the director's word."""

from collections.abc import Callable

from phases.declare.hooks import Settled
from phases.declare.scene import Scene
from phases.resolve import news, outs, partings, result
from phases.state import Blow, Seat


def strike_now(scene: Scene, strike: Callable[[], None]) -> None:
    """The blows that `strike` deals fall at once and in public."""
    game = scene.game
    with outs.night_kept_waiting(scene) as of_the_night:
        strike()
        if scene.run.ends_day:
            news.announce_outs(scene, outs.make_final_with_the_night(scene, of_the_night[:]))
            of_the_night.clear()
            return
        # At dawn a blow may meet a seat that is out already, and must be seen to fell it anyway.
        exposed = [seat for seat in scene.dying if seat.seems_alive and not seat.alive]
        game.blows = [blow for blow in game.blows if game.seat(blow.target).alive]
        fallen = outs.make_final(scene)
    news.announce_outs(scene, fallen + sorted(exposed, key=lambda seat: seat.number))
    _follow_up(scene, fallen)


def put_out(
    scene: Scene,
    seat: Seat,
    kind: str,
    clause: str,
    *,
    quiet: bool,
    followed: bool,
    secretly: bool = False,
) -> None:
    """By something that is no blow, so that nothing stops it (M12).

    `secretly`, it joins the night's outs, to be announced with them.
    """
    with outs.night_kept_waiting(scene):
        scene.game.blows.append(Blow(seat.number, kind, clause, weighed=True))
        fallen = outs.make_final(scene, quiet=quiet, followed=followed)
    if secretly:
        result.test_victory(scene)
    else:
        news.announce_outs(scene, fallen)
        _follow_up(scene, fallen)


def _follow_up(scene: Scene, fallen: list[Seat]) -> None:
    game = scene.game
    if fallen and partings.wait_for_the_days_end(scene, fallen[0]):
        result.test_victory(scene)
    elif game.clock is None:
        partings.settle(scene, fallen)
    else:
        result.test_victory(scene)
        for seat in () if game.over else fallen:
            scene.fire(Settled(seat, final=False))
