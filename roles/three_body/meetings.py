"""How this rule set's roles meet in the night: attacks, the link, a touch, a purifying."""

from dataclasses import dataclass

from phases import Act, Mark, NightEnds, Personal, Scene, Seat
from roles.abilities.declaring import is_ability

KNIFE, BULLET = "knife", "bullet"

LINKED = Mark("linked", clause="T21", until=NightEnds)
"""Its value is the seat whose fate this one shares tonight."""
REACHED = Mark("reached", clause="T24", until=NightEnds)


@dataclass
class Reached(Personal):
    """An attack has come to the seat, by name or through the link."""

    attacker: Seat
    weapon: str
    named: bool
    harmless: bool = False

    def spare(self, why: str) -> None:
        self.harmless = True
        self.note("harmless", seat=self.seat, why=why)


@dataclass
class Touched(Personal):
    """The seat has been hugged or needled."""

    by: Seat
    clause: str
    answered: bool = False


@dataclass
class Visited(Personal):
    """The sapper is at the seat's door."""


class Purified(Personal):
    """The angel has named the seat's role."""

    learned: Seat | None = None


def with_linked(scene: Scene, seat: Seat) -> list[Seat]:
    return [seat, *(other for other in scene.living if LINKED.value(other) == seat.number)]


def reach(act: Act, target: Seat) -> list[Seat]:
    reached = with_linked(act, target)
    for seat in reached:
        act.mark(seat, REACHED)
    return reached


def attack(act: Act, target: Seat, weapon: str) -> None:
    """T24 and T25."""
    named, *linked = [
        act.fire(Reached(seat, act.actor, weapon, named=seat is target))
        for seat in reach(act, target)
    ]
    if not named.harmless and act.strike(target, weapon, clause="T24"):
        for reached in linked:
            if not reached.harmless:
                act.strike(reached.seat, "link", clause="T25")


def may_be_told_of_a_knife(scene: Scene) -> bool:
    """Where roles stay hidden, a knife shows who is out, so it is kept back until it is needed."""
    return scene.at_night or bool(scene.option("reveal"))


def has_knife(scene: Scene, seat: Seat) -> bool:
    return any(move.name == "kill" and not is_ability(move) for move in scene.moves_of(seat))
