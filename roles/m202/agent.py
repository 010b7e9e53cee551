"""特工: safe from the wolves at night, until he has sprung his one ambush (M34)."""

from phases import ANOTHER, Act, Aim, DayOpens, Mark, Role, Seat, Struck
from roles.m202.rules import VILLAGE, WOLVES, Step

agent = Role("agent", camp=VILLAGE, clause="M34")
IN_AMBUSH = Mark("in-ambush", clause="M34", until=DayOpens)


@agent.move("ambush", ANOTHER, step=Step.AGENT, uses=1, aim=Aim.HARMS)
def ambush(act: Act, target: Seat) -> None:
    act.mark(act.actor, IN_AMBUSH)
    if target.camp == WOLVES:
        act.strike(target, "ambush")


@agent.on(Struck)
def stay_hidden(struck: Struck, seat: Seat) -> None:
    hidden = struck.uses_left(seat, ambush) or seat in IN_AMBUSH
    if hidden and struck.at_night and struck.blow.source == WOLVES:
        struck.fail()
