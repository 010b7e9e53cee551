"""From blows to outs: who goes, with which followers, and in what order."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from msgspec.structs import replace

from phases.declare.hooks import Followed, Shifted, WentOut
from phases.declare.scene import Scene
from phases.state import Blow, Out, Seat

_Causes: TypeAlias = dict[Seat, list[Blow]]
"""The seats that are going out, in their order, each with its blows."""
_FOLLOWED = "followed"


def make_final(
    scene: Scene, *, by_night: bool = False, quiet: bool = False, followed: bool = True
) -> list[Seat]:
    """Put out the dying, and those who follow them, as one change (M13, M16, W6)."""
    struck = _struck(scene)
    causes = _with_followers(scene, struck, by_night=by_night) if followed else struck
    return _put_out(scene, causes, quiet=struck if quiet else ())


def make_final_with_the_night(scene: Scene, of_the_night: list[Blow]) -> list[Seat]:
    """The day ends before the night's outs were final, so they go with those struck now (W15)."""
    causes = _struck(scene)
    scene.game.blows = of_the_night
    night = _with_followers(scene, _struck(scene), by_night=True)
    for seat, blows in night.items():
        if seat not in causes or blows[0].kind != _FOLLOWED:
            causes[seat] = causes.get(seat, []) + blows
    return _put_out(scene, _with_followers(scene, causes, by_night=False), at_night=night)


@contextmanager
def night_kept_waiting(scene: Scene) -> Iterator[list[Blow]]:
    """Keep the blows of a night under way apart from those that are dealt within."""
    game = scene.game
    waiting, game.blows = game.blows, []
    yield waiting
    game.blows = [blow for blow in waiting if game.seat(blow.target).alive]


def _struck(scene: Scene) -> _Causes:
    scene.weigh_blows()
    return {seat: sorted(scene.blows_on(seat), key=lambda blow: blow.step) for seat in scene.dying}


def _with_followers(scene: Scene, struck: _Causes, *, by_night: bool) -> _Causes:
    by_seat = scene.book.ruleset.outs.by_seat
    causes: _Causes = {}
    for chain in [list(struck)] if by_seat else [[seat] for seat in struck]:
        for seat in chain:
            causes.setdefault(seat, struck[seat])
        # The chain grows as it is walked, so followers come breadth first.
        for leader in chain:
            following = scene.fire(Followed(leader, causes[leader], by_night))
            for seat in sorted(following.followers, key=lambda seat: seat.number):
                if seat.alive and seat not in causes:
                    clause = following.followers[seat]
                    causes[seat] = [Blow(seat.number, _FOLLOWED, clause, by=leader.number)]
                    chain.append(seat)
    if by_seat and by_night:
        return {seat: causes[seat] for seat in scene.seats if seat in causes}
    return causes


def _put_out(
    scene: Scene, causes: _Causes, *, quiet: Collection[Seat] = (), at_night: Collection[Seat] = ()
) -> list[Seat]:
    game = scene.game
    game.blows = []
    ranks = [seat.out.rank for seat in game.seats if seat.out]
    for rank, (seat, blows) in enumerate(causes.items(), max(ranks, default=0) + 1):
        seat.out = Out(game.day, scene.at_night or seat in at_night, rank, blows, seat in quiet)
        scene.note("fell", seat=seat, role=seat.title, blow=blows[0].kind)
        fell = scene.run.events.pop()
        scene.emit(replace(fell, clause=blows[0].clause, cause=blows[0].cause))
        scene.notify(seat, "you-are-out")
    for seat in causes:
        scene.fire(WentOut(seat)).give_last_words_as_set()
    scene.fire(Shifted())
    return list(causes)
