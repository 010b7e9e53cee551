"""情侣: two seats that know each other, share a chat, and go out together (W33)."""

from phases import Followed, Scene, Seat, Team

LOVERS = Team("lovers", clause="W33", lasting=True)


def lovers_of(scene: Scene, seat: Seat) -> list[Seat]:
    """A seat may have several, each pair with a team of its own."""
    pairs = {team for team in seat.teams if team.startswith(f"{LOVERS.name}.")}
    return [other for other in scene.seats if other is not seat and pairs & set(other.teams)]


def link(scene: Scene, one: Seat, other: Seat) -> None:
    if one is other:
        return
    if other not in lovers_of(scene, one):
        number = 1 + sum(len(lovers_of(scene, seat)) for seat in scene.seats) // 2
        scene.join(one, LOVERS, number)
        scene.join(other, LOVERS, number)
    scene.tell(one, "loves", seat=other)
    scene.tell(other, "loves", seat=one)


@LOVERS.on(Followed)
def die_of_love(followed: Followed, seat: Seat) -> None:
    followed.take(lovers_of(followed, seat))
