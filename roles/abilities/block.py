"""`block X`: X's later moves are void."""

from phases import Act, Aim, Attempt, Mark, NightEnds, Seat, Timing
from roles.abilities.declaring import CLAUSE, Grant, Step

BLOCKED = Mark("ability:blocked", clause=CLAUSE, until=NightEnds)
"""Its value is the step at which that was first done."""


def declare(grant: Grant) -> None:
    grant.holder.brings(BLOCKED)
    grant.night_move(block, Step.BLOCK, grant.target, aim=Aim.HINDERS)


def block(act: Act, target: Seat, step: Step = Step.BLOCK) -> None:
    if target not in BLOCKED:
        act.mark(target, BLOCKED, step.value)


@BLOCKED.on(Attempt)
def void_later_moves(attempt: Attempt, seat: Seat) -> None:
    move = attempt.move
    if move.timing is Timing.AT_ITS_STEP and move.step > Step(BLOCKED.value(seat)).early:
        attempt.void("ability-blocked")
