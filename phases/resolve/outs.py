"""From blows to outs: made final, announced, settled, and then the test of victory."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from phases.declare.hooks import Followed, Muster, Parting, Settled, Shifted, WentOut
from phases.declare.scene import Scene
from phases.state import Blow, Event, Out, Seat


def make_final(scene: Scene, *, quiet: bool = False, followed: bool = True) -> list[Seat]:
    """Put out the dying, and those who follow them, as one change (M13, M16)."""
    game = scene.game
    scene.weigh_blows()
    causes: dict[Seat, list[Blow]] = {}
    for seat in scene.dying:
        causes.setdefault(seat, sorted(scene.blows_on(seat), key=lambda blow: blow.step))
        chain = [seat] if followed else []
        for leader in chain:
            following = scene.fire(Followed(leader))
            for follower in following.followers:
                if follower.alive and follower not in causes:
                    blow = Blow(follower.number, "followed", following.clause, by=leader.number)
                    causes[follower] = [blow]
                    chain.append(follower)
    game.blows.clear()

    ranks = [seat.out.rank for seat in game.seats if seat.out]
    for rank, (seat, blows) in enumerate(causes.items(), max(ranks, default=0) + 1):
        seat.out = Out(game.day, scene.at_night, rank, blows, quiet)
        scene.note("fell", seat=seat, role=seat.role, blow=blows[0].kind)
        fell = scene.run.events.pop()
        scene.emit(replace(fell, clause=blows[0].clause, cause=blows[0].cause))
        scene.notify(seat, "you-are-out")
    for seat in causes:
        scene.fire(WentOut(seat))
    scene.fire(Shifted())
    return list(causes)


@contextmanager
def at_once(
    scene: Scene, *, quiet: bool = False, followed: bool = True, secretly: bool = False
) -> Iterator[None]:
    """Blows dealt within fall now; those of a night under way go on waiting.

    The outs are public at once, or `secretly` join the night's.
    """
    game = scene.game
    waiting, game.blows = game.blows, []
    yield
    # At dawn a blow may meet a seat that is out already, and must be seen to fell it all the same.
    struck = {blow.target for blow in game.blows}
    exposed = [seat for seat in game.seats if seat.number in struck and not seat.alive]
    game.blows = [blow for blow in game.blows if game.seat(blow.target).alive]
    fallen = make_final(scene, quiet=quiet, followed=followed)
    game.blows = [blow for blow in waiting if game.seat(blow.target).alive]
    if secretly:
        test_victory(scene)
        return
    announce(scene, fallen + [seat for seat in exposed if seat.seems_alive])
    if game.clock is None:
        settle(scene, fallen)
        return
    test_victory(scene)
    for seat in () if game.over else fallen:
        scene.fire(Settled(seat, final=False))


def put_out(
    scene: Scene, seat: Seat, kind: str, clause: str, *, quiet: bool, followed: bool
) -> None:
    """Put a seat out by something that is no blow, so that nothing stops it (M12)."""
    with at_once(scene, quiet=quiet, followed=followed):
        scene.game.blows.append(Blow(seat.number, kind, clause, weighed=True))


def announce(scene: Scene, seats: Sequence[Seat]) -> None:
    for seat in seats:
        assert seat.out
        seat.out.announced = True
        if scene.option("reveal"):
            scene.announce("out-revealed", seat=seat, role=seat.role)
        else:
            scene.announce("out", seat=seat)
    if seats and not scene.at_night:
        scene.fire(Muster())


def announce_night(scene: Scene) -> None:
    secret = [(seat.out.rank, seat) for seat in scene.seats if seat.out and not seat.out.announced]
    if not scene.book.ruleset.outs_in_seat_order:
        secret.sort(key=lambda ranked: ranked[0])
    announce(scene, [seat for _, seat in secret])


def parting(scene: Scene) -> list[Seat]:
    ranked = [(seat.out.rank, seat) for seat in scene.seats if seat.out and seat.out.parting]
    return [seat for _, seat in sorted(ranked, key=lambda entry: entry[0])]


def settle(scene: Scene, seats: Sequence[Seat]) -> None:
    """Carry out the standing orders of seats that are out, and of those whom they take along."""
    game = scene.game
    waiting, game.blows = game.blows, []
    seats = list(seats)
    for seat in seats:
        assert seat.out
        seat.out.parting = False
        if not seat.out.quiet:
            scene.fire(Parting(seat, seat.out.blows))
        if game.blows:
            seats += make_final(scene)
    game.blows = [blow for blow in waiting if game.seat(blow.target).alive]
    announce_night(scene)
    test_victory(scene)
    for seat in () if game.over else seats:
        scene.fire(Settled(seat, final=True))


def test_victory(scene: Scene) -> None:
    """Never halfway (T6, M7): while a parting blow may yet fall, the test waits for it."""
    for seat in parting(scene):
        holders = scene.book.holders_of(seat, seat.worn)
        if seat.out and not seat.out.quiet and any(Parting in one.handlers for one in holders):
            return
    if not scene.game.over and (winner := scene.book.ruleset.winner(scene)):
        scene.run.clause = scene.book.ruleset.victory_clause
        end(scene, winner)


def end(scene: Scene, winner: str | None) -> None:
    game = scene.game
    clause, scene.run.clause = scene.run.clause, ""
    release_cards(scene)
    announce_night(scene)
    read_wills(scene)
    game.over, game.winner = True, winner
    scene.run.clause = clause
    if winner:
        scene.announce("won", winner=winner)
    else:
        scene.announce("aborted")


def read_wills(scene: Scene) -> None:
    """In seat order, which tells nothing of how the night went (C15)."""
    for seat in scene.seats:
        if seat.last_words == "due":
            seat.last_words = "given"
            if seat.will:
                scene.announce("will", seat=seat, text=seat.will)
            else:
                scene.announce("no-will", seat=seat)


def release(scene: Scene, audience: str) -> None:
    """Let out the events that were held back for dawn (`seats`) or for the day (`all`)."""
    _release(scene, lambda event: event.audience == audience)


def release_cards(scene: Scene) -> None:
    """Those given at dawn, which go before the outs that they may explain."""
    _release(scene, lambda event: event.clause == "C10")


def _release(scene: Scene, is_due: Callable[[Event], bool]) -> None:
    held = scene.game.held_events
    scene.game.held_events = [event for event in held if not is_due(event)]
    for event in filter(is_due, held):
        scene.emit(event, keep=True)
