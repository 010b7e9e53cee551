"""狙击手: one bullet in the game (T15)."""

from phases import ANOTHER, Act, Aim, Mark, NightEnds, Role, Seat
from roles.three_body.meetings import BULLET, Purified, attack, reach
from roles.three_body.rules import TOWN, Step

sniper = Role("sniper", camp=TOWN, clause="T15")
BLANK = Mark("blank", clause="T20", until=NightEnds)


@sniper.move("snipe", ANOTHER, step=Step.SNIPER, uses=1, aim=Aim.HARMS)
def snipe(act: Act, target: Seat) -> None:
    if act.actor in BLANK:
        reach(act, target)  # T29: it harms nobody, and still keeps a needle from being empty
        act.note("harmless", seat=target, why="purified")
    else:
        attack(act, target, BULLET)


@sniper.on(Purified, clause="T20")
def load_a_blank(purified: Purified, seat: Seat) -> None:
    purified.mark(seat, BLANK)
