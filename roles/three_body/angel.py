"""天使: one purifying, and a knife when every other knife is gone (T14, T20)."""

from phases import ANOTHER, Act, Aim, Choice, Mark, Muster, Role, Scene, Seat
from roles.three_body.meetings import KNIFE, Purified, attack, may_be_told_of_a_knife
from roles.three_body.rules import KILLERS, Step

angel = Role("angel", camp=KILLERS, clause="T14")
ARMED = Mark("armed", clause="T14")


def roles_in_play(scene: Scene, seat: Seat) -> list[str]:
    """For all that the table knows."""
    dealt = {other.role for other in (scene.living if scene.option("reveal") else scene.seats)}
    return [role for role in ("butterfly", "doctor", "sniper") if role in dealt]


@angel.move(
    "purify",
    Choice("role", among=roles_in_play),
    step=Step.ANGEL,
    uses=1,
    when=lambda _, seat: seat not in ARMED,
    clause="T20",
)
def purify(act: Act, role: str) -> None:
    for seat in act.living:
        if seat.role == role and (named := act.fire(Purified(seat)).learned):
            act.tell(act.actor, "learned", seat=named)


@angel.move(
    "kill",
    ANOTHER,
    step=Step.PACK,
    compulsory=True,
    when=lambda _, seat: seat in ARMED,
    aim=Aim.HARMS,
)
def kill(act: Act, target: Seat) -> None:
    attack(act, target, KNIFE)


@angel.on(Muster)
def take_up_the_knife(muster: Muster, seat: Seat) -> None:
    if any(other.role in ("killer", "loner") for other in muster.living):
        muster.unmark(seat, ARMED)
    elif seat not in ARMED and may_be_told_of_a_knife(muster):
        muster.mark(seat, ARMED)
        muster.tell(seat, "armed")
