"""独杀: dormant until a killer is out, and one of the pack once their knives meet (T13, T27)."""

from phases import ANOTHER, Act, Aim, DawnOpens, Looked, Mark, Muster, Role, Rule, Scene, Seat
from roles.three_body.killer import PACK, killer
from roles.three_body.meetings import KNIFE, Reached, attack, has_knife, may_be_told_of_a_knife
from roles.three_body.rules import KILLERS, Step

loner = Role("loner", camp=KILLERS, clause="T13")
merging = Rule("merging", clause="T27")
AWAKE = Mark("awake", clause="T13")
MET = Mark("met", clause="T28", until=DawnOpens)


def hunts_alone(scene: Scene, seat: Seat) -> bool:
    return seat in AWAKE and seat not in PACK


@loner.move("kill", ANOTHER, step=Step.LONER, compulsory=True, when=hunts_alone, aim=Aim.HARMS)
def kill(act: Act, target: Seat) -> None:
    attack(act, target, KNIFE)


@loner.on(Muster)
def wake(muster: Muster, seat: Seat) -> None:
    if not any(other in killer and not other.alive for other in muster.seats):
        muster.unmark(seat, AWAKE)
    elif not has_knife(muster, seat) and may_be_told_of_a_knife(muster):
        muster.mark(seat, AWAKE)
        muster.tell(seat, "awakened")


@loner.on(Looked, clause="T22")
def pass_for_a_civilian(look: Looked, seat: Seat) -> None:
    if not has_knife(look, seat):
        look.role = "civilian"


@merging.on(Reached)
def knives_meet(reached: Reached) -> None:
    for him, other in (reached.seat, reached.attacker), (reached.attacker, reached.seat):
        if him in loner and him not in PACK and other in PACK:
            reached.spare("knives-meet")
            reached.mark(him, MET)


@MET.on(DawnOpens)
def join_the_pack(dawn: DawnOpens, seat: Seat) -> None:
    pack = [other for other in dawn.seats if other in PACK and other.seems_alive]
    dawn.join(seat, PACK)
    dawn.tell(seat, "joined")
    dawn.tell([other for other in pack if other.alive], "pack-grows", seat=seat)
