"""狼人: the pack, with one bite between them each night."""

from bansha_werewolf.rules import WOLVES, Step
from phases import ANYONE, Act, Aim, Mark, NightEnds, Role, Seat, Team

BITE = "bite"
PACK = Team("pack")
BITTEN = Mark("bitten", until=NightEnds)
werewolf = Role("werewolf", camp=WOLVES, team=PACK, unique=False)


@PACK.move("kill", ANYONE, step=Step.WOLVES, aim=Aim.HARMS)
def kill(act: Act, target: Seat) -> None:
    act.mark(target, BITTEN)
    act.strike(target, BITE)
