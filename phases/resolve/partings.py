"""What seats still do once they are out: their standing orders, such as a shot or an heir."""

from collections.abc import Sequence

from phases.declare.hooks import Parting, Settled
from phases.declare.scene import Scene
from phases.resolve import news, outs, result
from phases.state import Seat


def awaited(scene: Scene) -> list[Seat]:
    ranked = [(seat.out.rank, seat) for seat in scene.seats if seat.out and seat.out.parting]
    return [seat for _, seat in sorted(ranked, key=lambda entry: entry[0])]


def wait_for_the_days_end(scene: Scene, seat: Seat) -> bool:
    rules, out = scene.book.ruleset.outs, seat.out
    assert out
    return not out.quiet and (rules.partings_wait or out.blows[0].kind in rules.partings_wait_after)


def settle(scene: Scene, seats: Sequence[Seat]) -> None:
    """Carry out the standing orders of seats that are out, and of those whom they take along."""
    game, seats = scene.game, list(seats)
    with outs.night_kept_waiting(scene):
        for seat in seats:
            if scene.book.ruleset.outs.victory_first:
                _take_stock(scene)
            if game.over:
                return
            assert seat.out
            seat.out.parting = False
            if not seat.out.quiet:
                seats += _let_it_strike(scene, seat)
    _take_stock(scene)
    for seat in () if game.over else seats:
        scene.fire(Settled(seat, final=True))


def _let_it_strike(scene: Scene, seat: Seat) -> list[Seat]:
    """Gives those who go out by it."""
    assert seat.out
    has_more = scene.fire(Parting(seat, seat.out.blows)).has_more
    fallen = outs.make_final(scene) if scene.game.blows else []
    if not (has_more and fallen):
        return fallen
    if scene.book.ruleset.outs.victory_first:
        _take_stock(scene)
    return fallen if scene.game.over else fallen + _let_it_strike(scene, seat)


def _take_stock(scene: Scene) -> None:
    news.announce_secret_outs(scene)
    result.test_victory(scene)
