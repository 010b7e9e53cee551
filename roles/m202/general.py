"""将军: told after each night how the village compares with the wolves (M26)."""

from phases import DayOpens, Role, Seat
from roles.m202.debuffs import was_frozen
from roles.m202.rules import VILLAGE, WOLVES

general = Role("general", camp=VILLAGE, clause="M26")


@general.on(DayOpens)
def take_stock(day: DayOpens, seat: Seat) -> None:
    if day.game.day > 0 and not was_frozen(seat):
        lead = len(day.of_camp(VILLAGE)) - len(day.of_camp(WOLVES))
        day.tell(seat, "balance", result="ahead" if lead > 0 else "behind" if lead else "even")
