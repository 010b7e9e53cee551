"""工兵: a visit finds the mine, or a knife (T15, T31)."""

from phases import ANOTHER, Act, Aim, Looked, Role, Scene, Seat
from roles.three_body.meetings import Visited, has_knife
from roles.three_body.rules import TOWN, Step

sapper = Role("sapper", camp=TOWN, clause="T31")


def mine_in_play(scene: Scene, seat: Seat) -> bool:
    return any(other.role == "mine" and other.seems_alive for other in scene.seats)


@sapper.move("visit", ANOTHER, step=Step.SAPPER, compulsory=True, when=mine_in_play, aim=Aim.RISKS)
def visit(act: Act, target: Seat) -> None:
    act.fire(Visited(target))
    if has_knife(act, target):
        act.strike(act.actor, "met-a-knife")


@sapper.on(Looked, clause="T22")
def pass_for_a_civilian(look: Looked, seat: Seat) -> None:
    look.role = "civilian"
