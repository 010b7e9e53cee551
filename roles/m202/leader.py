"""What whisperer and sorcerer share: the attack, conversion, and wolves who follow (M16, M41)."""

from phases import (
    ANYONE,
    Act,
    Afflicted,
    Aim,
    Audit,
    Briefing,
    Followed,
    Mark,
    NightEnds,
    Refusal,
    Review,
    Rule,
    Scene,
    Seat,
    Team,
)
from phases.resolve.steps import attempt
from roles.m202.debuffs import FROZEN
from roles.m202.rules import CONVERTIBLE, LEADER, VILLAGE, WOLVES, Step

ATTACK = "attack"
ATTACKED = Mark("attacked", clause="M11", until=NightEnds)
CHAT = Team("wolves", clause="M41")
wolves = Rule("wolves", clause="M41")


def attacked(scene: Scene) -> Seat | None:
    """The seat on which tonight's attack is made, if one is. Known from the penguin's step on."""
    if any(seat in CHAT and seat in FROZEN for seat in scene.living):
        return None
    for order in scene.game.orders:
        if order.key == kill.key and not (trial := attempt(scene, order)).voided_by:
            return trial.targets[0]
    return None


def convertible(scene: Scene, leader: Seat | None = None) -> list[Seat]:
    village = [seat for seat in scene.seats if seat.camp == VILLAGE and seat.seems_alive]
    return [seat for seat in village if scene.has_trait(seat, CONVERTIBLE)]


def turn(act: Act, seat: Seat) -> None:
    seat.camp = WOLVES
    act.tell(seat, "converted")
    act.tell(act.actor, "convert-made", seat=seat)


@LEADER.move("kill", ANYONE, step=Step.ATTACK, aim=Aim.HARMS)
def kill(act: Act, target: Seat) -> None:
    if attacked(act):
        act.mark(target, ATTACKED)
        act.strike(target, ATTACK)
    else:
        act.note("attack-frozen")


@LEADER.on(Afflicted, clause="M14")
def shrug_off(afflicted: Afflicted, seat: Seat) -> None:
    if not (afflicted.debuff is FROZEN and afflicted.option("ice_stops_leader")):
        afflicted.fail()


@LEADER.on(Followed, clause="M16", always=True)
def take_the_wolves(followed: Followed, seat: Seat) -> None:
    followed.take([wolf for wolf in followed.of_camp(WOLVES) if wolf is not seat])


@LEADER.on(Briefing)
def see_who_can_be_turned(briefing: Briefing, seat: Seat) -> None:
    briefing.add("convertible", seats=convertible(briefing))


@wolves.on(Review)
def count_convertible(review: Review) -> None:
    review.note("convertible-count", count=len(convertible(review)))


@wolves.on(Audit)
def no_wolves_without_leader(audit: Audit) -> None:
    leaders = audit.holding(LEADER)
    if any(seat.camp != WOLVES for seat in leaders) or (audit.of_camp(WOLVES) and not leaders):
        raise Refusal("wolves-need-leader")
