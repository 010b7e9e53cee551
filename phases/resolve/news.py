"""Making known what was secret for a while: outs, last words, and events that were held back."""

from collections.abc import Callable, Collection, Sequence
from typing import Literal

from phases.declare.hooks import Muster
from phases.declare.scene import Scene
from phases.resolve import claims
from phases.state import Event, Seat


def announce_outs(scene: Scene, seats: Sequence[Seat]) -> None:
    for seat in seats:
        assert seat.out
        seat.out.announced = True
        if scene.option("reveal"):
            scene.announce("out-revealed", seat=seat, role=seat.title)
        else:
            scene.announce("out", seat=seat)
    if seats and not scene.at_night:
        scene.fire(Muster())


def announce_secret_outs(scene: Scene) -> None:
    secret = [(seat.out.rank, seat) for seat in scene.seats if seat.out and not seat.out.announced]
    if not scene.book.ruleset.outs_in_seat_order:
        secret.sort(key=lambda ranked: ranked[0])
    announce_outs(scene, [seat for _, seat in secret])


def read_wills(scene: Scene, just_fallen: Collection[Seat] = ()) -> None:
    """In seat order, which tells nothing of how the night went (C15).

    One of the `just_fallen` who has written none keeps his turn until the next reading (W10).
    """
    for seat in scene.seats:
        if seat.last_words == "due" and not (seat in just_fallen and seat.will is None):
            seat.last_words = "given"
            has_claimed = claims.read_out(scene, seat)
            if seat.will:
                scene.announce("will", seat=seat, text=seat.will)
            elif not has_claimed:
                scene.announce("no-will", seat=seat)


def release(scene: Scene, audience: Literal["seats", "all"]) -> None:
    """Let out the events that were held back for the night's end (`seats`) or the day (`all`)."""
    _release(scene, lambda event: event.audience == audience)


def release_cards(scene: Scene) -> None:
    """Those given at dawn, which go before the outs that they may explain."""
    _release(scene, lambda event: event.clause == "C10")


def _release(scene: Scene, is_due: Callable[[Event], bool]) -> None:
    held = scene.game.held_events
    scene.game.held_events = [event for event in held if not is_due(event)]
    for event in filter(is_due, held):
        scene.emit(event, keep=True)
