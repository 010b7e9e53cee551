"""隐狼: knows the pack, is unknown to it, and shows as one of the village (W2, W3)."""

from phases import Briefing, Looked, Role, Seat
from roles.classic.pack import LONE_WOLF, PACK
from roles.classic.rules import VILLAGE, WOLVES

hidden_wolf = Role("hidden-wolf", camp=WOLVES, clause="W3", traits={LONE_WOLF})


@hidden_wolf.on(Looked)
def pass_for_the_village(look: Looked, seat: Seat) -> None:
    look.camp = VILLAGE


@hidden_wolf.on(Briefing, clause="W2")
def know_the_pack(briefing: Briefing, seat: Seat) -> None:
    if seat not in PACK:
        known = [wolf for wolf in briefing.seats if wolf in PACK or wolf is seat]
        briefing.add("your-side", seats=known)
