"""What every role here speaks of: the camps, the kinds of seat, and the order of the night."""

from enum import IntEnum

from phases import Scene, Seat, Trait, Window

VILLAGE, WOLVES, PIPER = "village", "wolves", "piper"

GOD = Trait("god", clause="W8")
UNDECIDED = Trait("undecided", clause="W32")
"""Of no kind yet. Any other village role that is no god is a villager."""


class Step(IntEnum):
    THIEF = 1
    BONDS = 2
    MAGICIAN = 3
    NIGHTMARE = 4
    DREAMER = 5
    GUARD = 6
    TOMORROW = 7
    PACK = 8
    WOLF_BEAUTY = 9
    CHECK = 10
    DEMON_HUNTER = 11
    PIPER = 12
    WITCH = 13


def is_wolf(seat: Seat) -> bool:
    return seat.camp == WOLVES


def on_night_one(scene: Scene, seat: Seat) -> bool:
    return scene.tonight == 1


def in_the_night(scene: Scene) -> bool:
    """Is a blow dealt now one of the night's? A shot at dawn is not (W20)."""
    return scene.game.window in (Window.NIGHT, Window.LATE)
