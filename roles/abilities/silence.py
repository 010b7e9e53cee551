"""禁言: a seat may not talk on the next day, and still votes (W26)."""

from phases import Act, Aim, DayCloses, DayOpens, Mark, Seat
from roles.abilities.declaring import Grant, Step

SILENCED = Mark("silenced", clause="W26", until=DayCloses, public="by-day", no_voice=True)


def declare(grant: Grant) -> None:
    grant.holder.brings(SILENCED)
    grant.night_move(silence, Step.LEARN, grant.target, aim=Aim.HINDERS)


def silence(act: Act, target: Seat) -> None:
    act.mark(target, SILENCED)


@SILENCED.on(DayOpens)
def announce(day: DayOpens, seat: Seat) -> None:
    day.announce("silenced", seat=seat)
