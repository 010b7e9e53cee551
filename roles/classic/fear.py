"""恐惧: what the nightmare and the blood moon's seal do to a seat for one night (W22)."""

from phases import Attempt, Mark, Scene, Seat

FEARED = Mark("feared", clause="W22")
"""Its value is the night, since a shot may depend on it long after (W15, W23)."""


def frighten(scene: Scene, seat: Seat) -> None:
    scene.mark(seat, FEARED, scene.game.day)


def is_feared(scene: Scene, seat: Seat) -> bool:
    return scene.at_night and FEARED.value(seat) == scene.game.day


def went_out_feared(seat: Seat) -> bool:
    return bool(seat.out and seat.out.at_night and FEARED.value(seat) == seat.out.day)


@FEARED.on(Attempt)
def freeze_in_fear(attempt: Attempt, seat: Seat) -> None:
    if is_feared(attempt, seat):
        attempt.void("feared")
