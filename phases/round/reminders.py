"""Reminding each seat, once in a phase, of what it still owes."""

from phases.clock import deadlines
from phases.conduct import leave, lurking
from phases.declare.scene import Scene
from phases.resolve import ballots
from phases.resolve.offers import owed


def remind(scene: Scene) -> None:
    deadline = float(deadlines.of(scene).deadline)
    silent = ballots.not_voted(scene)
    for seat in scene.living:
        if scene.at_night:
            for move in {move.skill: move for move in reversed(owed(scene, seat))}.values():
                scene.notify(seat, "remind-move", move=move.name, at=deadline)
        elif lurking.posts_owed(scene, seat):
            ballot = "owed" if seat in silent else "in"
            owing = {"posts": seat.posts, "least": lurking.posts_asked(scene)}
            scene.notify(seat, "remind-posts", **owing, ballot=ballot, at=deadline)
        elif seat in silent and not leave.is_away(scene, seat):
            scene.notify(seat, "remind-ballot", at=deadline)
