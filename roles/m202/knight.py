"""骑士: one public duel, by day (M38)."""

from phases import ANOTHER, Act, Aim, Role, Seat, Timing, Window
from roles.m202.rules import CONVERTIBLE, VILLAGE, WOLVES

knight = Role("knight", camp=VILLAGE, clause="M38", traits={CONVERTIBLE})


@knight.move(
    "duel",
    ANOTHER,
    timing=Timing.INSTANT,
    window=Window.DAY,
    uses=1,
    ready=lambda scene, _: scene.game.day > 0,
    aim=Aim.HARMS,
)
def duel(act: Act, target: Seat) -> None:
    act.announce("challenged", seat=act.actor, target=target)
    if target.camp == WOLVES:
        act.strike(target, "duel")
        act.call_off_vote()
        result = "won"
    else:
        result = "lost" if target.camp == VILLAGE and act.strike(act.actor, "duel") else "void"
    act.announce("duel", seat=target, result=result)
