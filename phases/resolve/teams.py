"""Who shares a team, or a team's move, with whom."""

from phases.declare.holders import team_name
from phases.declare.moves import Move
from phases.declare.scene import Scene
from phases.state import Seat


def members(scene: Scene, team: str) -> list[Seat]:
    """Of one of a seat's `teams`, as far as the table knows who is alive."""
    return [seat for seat in scene.seats if team in seat.teams and seat.seems_alive]


def teammates(scene: Scene, seat: Seat) -> list[Seat]:
    """Those of all its teams, itself included."""
    own = set(seat.teams)
    mates = [one for one in scene.seats if one.seems_alive and not own.isdisjoint(one.teams)]
    return mates if own else [seat]


def sharers(scene: Scene, seat: Seat, move: Move) -> list[Seat]:
    """Those who have this move between them: for any but a team's, the seat alone."""
    team = next((team for team in seat.teams if team_name(team) == move.team), None)
    return [seat] if team is None else members(scene, team)
