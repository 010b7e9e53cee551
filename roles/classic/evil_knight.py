"""恶灵骑士: no night blow hurts him, and once he strikes back at a check or a poison (W30)."""

from dataclasses import dataclass

from phases import Mark, Personal, Role, Scene, Seat, Struck
from roles.classic.pack import NO_PREY, PACK
from roles.classic.rules import WOLVES, in_the_night
from roles.classic.witch import POISON

evil_knight = Role("evil-knight", camp=WOLVES, clause="W30", traits={NO_PREY}, team=PACK)
STRUCK_BACK = Mark("struck-back", clause="W30")


@dataclass
class Divined(Personal):
    """A seer's or a psychic's check acts on the seat."""

    by: Seat


def strike_back(scene: Scene, seat: Seat, at: Seat) -> None:
    if seat not in STRUCK_BACK:
        scene.mark(seat, STRUCK_BACK)
        scene.strike(at, "backlash", by=seat)


@evil_knight.on(Divined)
def answer_a_check(divined: Divined, seat: Seat) -> None:
    strike_back(divined, seat, at=divined.by)


@evil_knight.on(Struck)
def shrug_off_the_night(struck: Struck, seat: Seat) -> None:
    if in_the_night(struck):
        struck.fail()
    if struck.blow.kind == POISON and struck.blow.by:
        strike_back(struck, seat, at=struck.game.seat(struck.blow.by))
