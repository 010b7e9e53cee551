"""乌鸦: one more vote against a seat on the next day (M31)."""

from phases import ANYONE, Act, DayCloses, DayOpens, Mark, Role, Seat, Tally
from roles.m202.rules import CONVERTIBLE, VILLAGE, Step

crow = Role("crow", camp=VILLAGE, clause="M31", traits={CONVERTIBLE})
SLANDERED = Mark("slandered", clause="M31", until=DayCloses, public="by-day")


@crow.move("slander", ANYONE, step=Step.CROW)
def slander(act: Act, target: Seat) -> None:
    act.mark(target, SLANDERED)


@SLANDERED.on(DayOpens)
def announce(day: DayOpens, seat: Seat) -> None:
    day.announce("slandered", seat=seat)


@SLANDERED.on(Tally)
def add_a_vote(tally: Tally, seat: Seat) -> None:
    tally.add(seat, 1)
