"""查验: learning what a seat shows as, by a move or from the exiled (M20, T22, W17, W27)."""

from collections.abc import Callable

from phases import Act, Looked, Move, Scene, Seat


def camp_shown(scene: Scene, seat: Seat) -> str:
    return scene.fire(Looked(seat)).camp


def role_shown(scene: Scene, seat: Seat) -> str:
    return scene.fire(Looked(seat)).role


def make_check(move: Move, answer: Callable[[Act, Seat], str], *, kind: str = "checked") -> None:
    """Make a move tell `answer` of each seat that it acts on, under the name of the seat named.

    A team's answer goes to all its living members. A void check is answered with `nothing`.
    """

    def tell(act: Act, seat: Seat, result: str) -> None:
        team = act.holding(act.book.teams[move.team]) if move.team else [act.actor]
        act.tell(team, kind, seat=seat, result=result)

    @move
    def check(act: Act, *targets: Seat) -> None:
        for named, target in zip(act.named, targets, strict=True):
            tell(act, named, answer(act, target))

    @move.when_void
    def learn_nothing(act: Act, *targets: Seat) -> None:
        for named in act.named:
            tell(act, named, "nothing")


def exiled_today(scene: Scene) -> list[Seat]:
    """At night: the seats that were exiled on the day before it."""
    return [
        seat
        for seat in scene.seats
        if seat.out and seat.out.day == scene.game.day - 1
        if any(blow.kind == "exile" for blow in seat.out.blows)
    ]


def tell_of_the_exiled(scene: Scene, owner: Seat) -> None:
    for seat in exiled_today(scene):
        scene.tell(owner, "buried", seat=seat, result=camp_shown(scene, seat))
