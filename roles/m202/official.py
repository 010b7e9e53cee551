"""官员: a seat's ballot weighs one more on the next day (M25)."""

from phases import Act, Aim, DayCloses, Mark, Role, Seat, Tally, Target
from roles.m202.rules import VILLAGE, Step

official = Role("official", camp=VILLAGE, clause="M25")
EMPOWERED = Mark("empowered", clause="M25", until=DayCloses)


@official.move("empower", Target(itself=True, repeat=False), step=Step.OFFICIAL, aim=Aim.HELPS)
def empower(act: Act, target: Seat) -> None:
    act.mark(target, EMPOWERED)


@EMPOWERED.on(Tally)
def weigh_more(tally: Tally, seat: Seat) -> None:
    tally.add_weight(seat, 1)
