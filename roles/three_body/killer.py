"""普杀: the pack, with one knife between them (T12)."""

from phases import ANOTHER, Act, Aim, Role, Seat, Team
from roles.three_body.meetings import KNIFE, Reached, attack
from roles.three_body.rules import KILLERS, Step

PACK = Team("pack", clause="T12")
killer = Role("killer", camp=KILLERS, clause="T12", team=PACK, unique=False)


@PACK.move("kill", ANOTHER, step=Step.PACK, compulsory=True, aim=Aim.HARMS)
def kill(act: Act, target: Seat) -> None:
    attack(act, target, KNIFE)


@PACK.on(Reached, clause="T27")
def spare_one_of_ours(reached: Reached, seat: Seat) -> None:
    if reached.attacker in PACK and not reached.named:
        reached.spare("own-pack")
