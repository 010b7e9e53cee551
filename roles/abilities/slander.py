"""诽谤: one more vote against a seat in the next day's first vote (M31, W26)."""

from phases import Act, DayCloses, DayOpens, Mark, Seat, Tally
from roles.abilities.exile import has_ballot


class Slander(Mark):
    def __init__(self, *, clause: str) -> None:
        super().__init__("slandered", clause=clause, until=DayCloses, public="by-day")
        self.on(DayOpens)(announce)
        self.on(Tally)(add_a_vote)

    def put_on(self, act: Act, target: Seat) -> None:
        act.mark(target, self)


def announce(day: DayOpens, seat: Seat) -> None:
    day.announce("slandered", seat=seat)


def add_a_vote(tally: Tally, seat: Seat) -> None:
    if tally.phase.whole_day and has_ballot(tally, seat):
        tally.add(seat, 1)
