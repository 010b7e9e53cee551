"""纵火犯: burns a seat's skills away, and the leader too if he attacks that seat (M30)."""

from phases import ANYONE, Act, Mark, NightEnds, Role, Seat, Shifted, Struck
from roles.m202.debuffs import BURNT
from roles.m202.leader import ATTACK
from roles.m202.rules import CONVERTIBLE, VILLAGE, Step

arsonist = Role("arsonist", camp=VILLAGE, clause="M30", traits={CONVERTIBLE})
ABLAZE = Mark("ablaze", clause="M30", until=NightEnds)


@arsonist.move("burn", ANYONE, step=Step.ARSONIST, uses=1)
def burn(act: Act, target: Seat) -> None:
    act.mark(target, ABLAZE, act.actor.number)
    act.mark(target, BURNT)
    act.fire(Shifted())


@ABLAZE.on(Struck)
def catch_the_attacker(struck: Struck, seat: Seat) -> None:
    if struck.blow.kind == ATTACK and struck.blow.by:
        struck.fail("ablaze")
        leader, owner = struck.game.seat(struck.blow.by), struck.game.seat(ABLAZE.value(seat))
        struck.strike(leader, "fire", by=owner, step=Step.ARSONIST)
