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
                scene.fire(Parting(seat, seat.out.blows))
            if game.blows:
                seats += outs.make_final(scene)
    _take_stock(scene)
    for seat in () if game.over else seats:
        scene.fire(Settled(seat, final=True))


def _take_stock(scene: Scene) -> None:
    news.announce_secret_outs(scene)
    result.test_victory(scene)
