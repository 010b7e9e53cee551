"""骑士: one public duel, which puts out a wolf and ends the day, or else puts him out (W25)."""

from phases import ANOTHER, Act, Aim, Role, Seat, Timing
from roles.classic.days import DAY
from roles.classic.rules import GOD, VILLAGE, is_wolf

DUEL = "duel"
knight = Role("knight", camp=VILLAGE, clause="W25", traits={GOD}).proved_by("challenged")


@knight.move("duel", ANOTHER, timing=Timing.INSTANT, window=DAY, uses=1, aim=Aim.HARMS)
def duel(act: Act, target: Seat) -> None:
    won = is_wolf(target)
    act.announce("challenged", seat=act.actor, target=target)
    act.announce("duel", seat=target, result="won" if won else "lost")
    act.strike(target if won else act.actor, DUEL, sure=True)
    if won:
        act.end_day()
