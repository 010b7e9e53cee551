"""巫师: a leader who sees the dying, and may raise one as a wolf (M43)."""

from phases import Act, Aim, LateOpens, Role, Scene, Seat, Target, Window
from roles.m202.leader import CHAT, convertible, turn
from roles.m202.rules import LEADER, WOLVES, Step

sorcerer = Role("sorcerer", camp=WOLVES, clause="M43", traits={LEADER}, team=CHAT)


@sorcerer.on(LateOpens)
def see_the_dying(late: LateOpens, seat: Seat) -> None:
    late.weigh_blows()
    for dying in sorted(late.dying, key=lambda dying: dying.number):
        late.tell(seat, "dying", seat=dying)


def revivable(scene: Scene, seat: Seat) -> list[Seat]:
    return [other for other in convertible(scene) if scene.blows_on(other)]


@sorcerer.move(
    "revive", Target(among=revivable), window=Window.LATE, step=Step.LATE, aim=Aim.RECRUITS
)
def revive(act: Act, target: Seat) -> None:
    act.lift(act.blows_on(target))
    act.tell([wolf for wolf in act.living if wolf in CHAT], "chat-grows", seat=target)
    turn(act, target)
    act.join(target, CHAT)
