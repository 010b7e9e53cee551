"""花蝴蝶: her hug voids a seat's move, and ties its fate to hers (T19, T21)."""

from phases import Act, Attempt, Mark, NightEnds, Role, Seat, Target
from roles.three_body.meetings import LINKED, Purified, Touched
from roles.three_body.rules import TOWN, Step

butterfly = Role("butterfly", camp=TOWN, clause="T21")
HUGGED = Mark("hugged", clause="T19", until=NightEnds)


@butterfly.move("hug", Target(repeat=False), step=Step.BUTTERFLY, compulsory=True)
def hug(act: Act, target: Seat) -> None:
    if not act.fire(Touched(target, by=act.actor, clause="T21")).answered:
        act.mark(target, HUGGED)
        act.mark(target, LINKED, act.actor.number)


@HUGGED.on(Attempt)
def hold_fast(attempt: Attempt, seat: Seat) -> None:
    attempt.void("hugged")


@butterfly.on(Purified, clause="T20")
def never_hugged(purified: Purified, seat: Seat) -> None:
    if named := purified.target_of(seat, "hug"):
        purified.learned = named
        hugged = next((one for one in purified.living if LINKED.value(one) == seat.number), named)
        purified.unmark(hugged, HUGGED)
        purified.unmark(hugged, LINKED)
        purified.lift(b for b in purified.game.blows if b.cause and b.cause.seat == seat.number)
        purified.note("hug-undone", seat=hugged)
