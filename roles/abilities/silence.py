"""禁言: a seat may not talk on the next day, and still votes (W26)."""

from phases import Act, DayCloses, DayOpens, Mark, Seat

SILENCED = Mark("silenced", clause="W26", until=DayCloses, public="by-day", no_voice=True)


def silence(act: Act, target: Seat) -> None:
    act.mark(target, SILENCED)


@SILENCED.on(DayOpens)
def announce(day: DayOpens, seat: Seat) -> None:
    day.announce("silenced", seat=seat)
