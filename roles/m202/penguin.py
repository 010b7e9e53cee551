"""企鹅: freezes a seat for the night (M36)."""

from phases import Act, Role, Seat, Target
from roles.m202.debuffs import CHILLED, FROZEN
from roles.m202.rules import VILLAGE, Step

penguin = Role("penguin", camp=VILLAGE, clause="M36")


@penguin.move("freeze", Target(itself=True, repeat=False), step=Step.PENGUIN)
def freeze(act: Act, target: Seat) -> None:
    if act.mark(target, FROZEN):
        act.mark(target, CHILLED)
        act.tell(target, "frozen")
