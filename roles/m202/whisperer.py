"""耳语者: a leader who converts a seat each dusk (M42)."""

from phases import Act, Aim, Briefing, Role, Rule, Scene, Seat, Shifted, Target, Window
from roles.m202.leader import CHAT, convertible, turn
from roles.m202.rules import LEADER, WOLVES, Step

whisperer = Role("whisperer", camp=WOLVES, clause="M42", traits={LEADER}, team=CHAT)
converts = Rule("converts", clause="M42")


def most_conversions(scene: Scene, seat: Seat) -> int | None:
    most = scene.option("max_conversions")
    return None if most is None else int(most)


@whisperer.move(
    "convert",
    Target(among=convertible),
    window=Window.DUSK,
    step=Step.CONVERSION,
    uses=most_conversions,
    aim=Aim.RECRUITS,
)
def convert(act: Act, target: Seat) -> None:
    earlier = [wolf for wolf in act.of_camp(WOLVES) if wolf is not act.actor]
    turn(act, target)
    act.tell(target, "wolves-are", seats=act.of_camp(WOLVES), leader=act.actor)
    act.tell(earlier, "wolves-grow", seat=target)
    act.fire(Shifted())


@converts.on(Briefing)
def know_the_wolves(briefing: Briefing) -> None:
    wolves = [seat for seat in briefing.seats if seat.camp == WOLVES and seat.seems_alive]
    for leader in wolves:
        if leader in whisperer and briefing.seat in wolves and len(wolves) > 1:
            briefing.add("wolves-are", seats=wolves, leader=leader)
